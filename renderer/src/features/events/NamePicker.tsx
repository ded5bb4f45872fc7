import { kindName, writtenName } from "@casewright/engine/prose";
import type { TableName } from "@casewright/schemas";
import { Plus } from "lucide-react";
import { useLanguage } from "../../i18n";
import { creationLabel } from "../../parts/logic";
import { Combobox } from "../../parts/pickers";
import { Badge, TableIcon } from "../../ui";
import { useTable } from "../../workbench";
import { useT } from "./messages";

interface NamePickerProps {
  table: TableName;
  value: string;
  onChange(name: string): void;
}

/** Picks a record or names a new one, and creates nothing: a cancelled dialog leaves no trace. */
export function NamePicker({ table, value, onChange }: NamePickerProps) {
  const t = useT();
  const placeholder = t("searchOrCreate");
  const kind = kindName(table, useLanguage()).toLowerCase();
  const records = useTable(table);
  const exists = (name: string) => records.some((record) => writtenName(table, record) === name);
  const icon = <TableIcon table={table} />;

  const choices = () =>
    records.flatMap((record, index) => {
      const label = writtenName(table, record);
      const run = () => onChange(label);
      return label ? { key: String(index), label, icon, run, current: label === value } : [];
    });
  const creation = (name: string) => ({
    key: "new",
    label: creationLabel(table, name),
    icon: <Plus size={14} />,
    run: () => onChange(name),
  });

  return (
    <Combobox
      list={() => ({
        placeholder,
        choices: choices(),
        fallbacks: (name) => (exists(name) ? [] : [creation(name)]),
      })}
    >
      {icon}
      <span className="truncate">{value}</span>
      {!exists(value) && <Badge>{t("willBeMade", { kind })}</Badge>}
    </Combobox>
  );
}
