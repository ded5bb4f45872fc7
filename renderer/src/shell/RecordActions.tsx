import { nameField } from "@casewright/engine/prose";
import { TABLES, type TableName } from "@casewright/schemas";
import { Pencil } from "lucide-react";
import { getSelection, reveal } from "../document";
import { TABLE_ICONS } from "../ui";
import { type Action, useActions } from "./actions";
import { useT } from "./messages";
import { newRecord, newRecordLabel, selectedLocation } from "./new-record";

const NEW_KEYS: Partial<Record<TableName, string>> = {
  locations: "alt+shift+l",
  items: "alt+shift+i",
  npcs: "alt+shift+p",
  facts: "alt+shift+f",
  events: "alt+shift+e",
};

function renameSelection() {
  const selection = getSelection();
  if (selection) reveal({ ...selection, path: [nameField(selection.table)] });
}

export function RecordActions() {
  const t = useT();
  useActions([
    ...TABLES.filter((table) => table !== "pages").map(
      (table): Action => ({
        id: `new.${table}`,
        group: "create",
        label: newRecordLabel(table),
        icon: TABLE_ICONS[table],
        keys: NEW_KEYS[table],
        run: () => newRecord(table, { at: selectedLocation() }),
      }),
    ),
    {
      id: "rename",
      group: "edit",
      label: t("renameSelection"),
      icon: Pencil,
      keys: "f2",
      enabled: () => getSelection() !== null,
      run: renameSelection,
    },
  ]);
  return null;
}
