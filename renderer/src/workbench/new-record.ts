import { kindName, nameField, writtenName } from "@casewright/engine/prose";
import type { TableName } from "@casewright/schemas";
import { getLanguage } from "../i18n";
import { createNamed } from "./document/create";
import { getSelection, reveal } from "./document/navigation";
import { addressOf, tableOf, textField } from "./document/records";
import { getProject } from "./document/store";
import { t } from "./messages";

const kind = (table: TableName) => ({ kind: kindName(table, getLanguage()).toLowerCase() });

export const newRecordLabel = (table: TableName) => t("create", kind(table));

export function unusedName(table: TableName) {
  const taken = new Set(tableOf(getProject(), table).map((row) => writtenName(table, row)));
  const stem = t("newName", kind(table));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** The selected location, or the one where the selected thing stands. */
export function selectedLocation() {
  const selection = getSelection();
  if (!selection || selection.table === "head") return undefined;
  const record = tableOf(getProject(), selection.table)[selection.index];
  const id = textField(record, selection.table === "locations" ? "id" : "at");
  return id !== undefined && addressOf(id)?.table === "locations" ? id : undefined;
}

export const PLACED_TABLES = ["items", "npcs", "events"] as const;

/** Adds a record and opens it; with no name given, its name is ready to be typed over. */
export function newRecord(table: TableName, { name, at }: { name?: string; at?: string } = {}) {
  const fields = at !== undefined && PLACED_TABLES.some((placed) => placed === table) ? { at } : {};
  const id = createNamed(newRecordLabel(table), table, name ?? unusedName(table), fields);
  const address = addressOf(id);
  if (address) reveal({ ...address, path: name === undefined ? [nameField(table)] : [] });
}
