import { nameField } from "@casewright/engine/prose";
import { TABLES, type TableName } from "@casewright/schemas";
import { Pencil } from "lucide-react";
import { TABLE_ICONS } from "../ui";
import {
  type Action,
  getSelection,
  newRecord,
  newRecordLabel,
  reveal,
  selectedLocation,
  useActions,
} from "../workbench";
import { useT } from "./messages";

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
