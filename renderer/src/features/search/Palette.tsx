import { Plus, TextSearch } from "lucide-react";
import { useState } from "react";
import { type Choice, ChoiceList } from "../../parts/pickers";
import { Dialog } from "../../ui";
import { getVoice, newRecord, newRecordLabel, selectedLocation } from "../../workbench";
import { useT } from "./messages";
import { COMMANDS_ONLY, paletteSearch } from "./palette-choices";

const OFTEN_MADE = ["locations", "items", "npcs", "facts"] as const;

export function Palette({
  onClose,
  onFind,
}: {
  onClose: () => void;
  onFind: (text: string) => void;
}) {
  const t = useT();
  const [search] = useState(() => paletteSearch(getVoice()));
  const fallbacks = (name: string): Choice[] => [
    {
      key: "find",
      label: t("findAll", { text: name }),
      group: t("more"),
      icon: <TextSearch size={14} className="muted" />,
      run: () => onFind(name),
    },
    ...OFTEN_MADE.map((table) => ({
      key: `create/${table}`,
      label: t("createNamed", { action: newRecordLabel(table), name }),
      group: t("more"),
      icon: <Plus size={14} className="muted" />,
      run: () => newRecord(table, { name, at: selectedLocation() }),
    })),
  ];
  return (
    <Dialog bare className="palette" title={t("palette")} onClose={onClose}>
      <ChoiceList
        choices={search}
        fallbacks={(query) => (COMMANDS_ONLY.test(query) ? [] : fallbacks(query))}
        placeholder={t("placeholder")}
        onChosen={onClose}
      />
    </Dialog>
  );
}
