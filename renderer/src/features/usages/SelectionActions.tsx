import type { Named } from "@casewright/engine/analysis";
import { Hash, Trash2 } from "lucide-react";
import { askDelete, askRenameId } from "../../parts/records";
import { getSelection, useActions } from "../../workbench";
import { useT } from "./messages";

function withSelection(run: (target: Named) => unknown) {
  const target = (): Named | undefined => {
    const selection = getSelection();
    return selection && selection.table !== "head"
      ? { table: selection.table, index: selection.index }
      : undefined;
  };
  return {
    enabled: () => target() !== undefined,
    run() {
      const selected = target();
      if (selected) run(selected);
    },
  };
}

/** The commands on the selected record that reach whatever refers to it. */
export default function SelectionActions() {
  const t = useT();
  useActions([
    {
      id: "rename.id",
      group: "edit",
      label: t("renameId"),
      icon: Hash,
      keys: "shift+f2",
      ...withSelection(askRenameId),
    },
    {
      id: "delete.record",
      group: "edit",
      label: t("deleteSelection"),
      icon: Trash2,
      danger: true,
      ...withSelection((target) => askDelete([target])),
    },
  ]);
  return null;
}
