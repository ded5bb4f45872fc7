import { type Address, type Project, TABLES } from "@casewright/schemas";
import type { Patch } from "immer";
import { addressOf, findRecord, tableOf, textField } from "./records";

/** Where the record at an address stands after a change, or null if it is gone. */
export function followRecord(address: Address, before: Project, after: Project): Address | null {
  if (address.table === "head") return address;
  const oldRows: readonly unknown[] = tableOf(before, address.table);
  const rows: readonly unknown[] = tableOf(after, address.table);
  const record = oldRows[address.index];
  if (rows[address.index] === record) return address;

  const id = textField(record, "id");
  if (id !== undefined && textField(rows[address.index], "id") === id) return address;
  const isSame = (row: unknown) =>
    row === record || (id !== undefined && textField(row, "id") === id);
  const index = id !== undefined && !findRecord(id, after) ? -1 : rows.findIndex(isSame);
  if (index >= 0) return { ...address, index };
  const editedInPlace = rows.length === oldRows.length && !oldRows.includes(rows[address.index]);
  return editedInPlace ? address : null;
}

/** What a patch touched, in the document as it now stands. Nothing for a record that it removed. */
export function patchAddress({ op, path: [root, ...path] }: Patch): Address | undefined {
  if (root !== "scenario") return undefined;
  const [key, index, ...inner] = path;
  if (key === "layout") return inner.length > 0 ? addressOf(String(inner[0])) : undefined;
  const table = TABLES.find((name) => name === key);
  if (!table) return { table: "head", index: 0, path };
  if (op === "remove" && inner.length === 0) return undefined;
  return { table, index: Number(index ?? 0), path: inner };
}

export const sameRecord = (a: Address | null | undefined, b: Address | null | undefined) =>
  a?.table === b?.table && a?.index === b?.index;
