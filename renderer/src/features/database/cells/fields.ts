import { isObject } from "@casewright/engine/draft";
import { entriesOf, type JsonObject, own } from "@casewright/engine/files";
import type { Column } from "./columns";

/** Undefined removes the field, and with it a block that it leaves empty. */
export function setField(record: JsonObject, [key, ...inner]: readonly string[], value: unknown) {
  if (key === undefined) return;
  if (inner.length === 0) {
    if (value === undefined) delete record[key];
    else record[key] = value;
    return;
  }
  const existing = own(record, key);
  if (!isObject(existing) && value === undefined) return;
  const block = isObject(existing) ? existing : {};
  setField(block, inner, value);
  setField(record, [key], entriesOf(block).length > 0 ? block : undefined);
}

const without = (object: JsonObject, keys: readonly unknown[]) =>
  entriesOf(object).filter(([key]) => !keys.includes(key));

const keeperKeys = (columns: readonly Column[]) =>
  columns.filter(({ path }) => path[0] === "keeper").map(({ path }) => path[1]);

/** The fields of a record that no column holds. */
export function restOf(record: unknown, columns: readonly Column[]): JsonObject | undefined {
  if (!isObject(record)) return undefined;
  const held = columns.filter(({ kind }) => kind !== "rest").map(({ path }) => path[0]);
  const rest = without(record, held);
  const { keeper } = record;
  if (isObject(keeper) && entriesOf(keeper).length > 0) {
    const unknown = without(keeper, keeperKeys(columns));
    if (unknown.length > 0) rest.push(["keeper", Object.fromEntries(unknown)]);
  } else if (keeper !== undefined) {
    rest.push(["keeper", keeper]);
  }
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}

/** A copy of the record with other unheld fields. The columns' own fields stay as they are. */
export function withRest(record: JsonObject, columns: readonly Column[], rest: JsonObject = {}) {
  const old = Object.keys(restOf(record, columns) ?? {});
  const fields = new Map(without(record, old));
  for (const [key, value] of entriesOf(restOf(rest, columns) ?? {})) fields.set(key, value);
  const keys = keeperKeys(columns);
  const held = isObject(record.keeper)
    ? entriesOf(record.keeper).filter(([key]) => keys.includes(key))
    : [];
  if (held.length > 0) {
    const added = isObject(rest.keeper) ? without(rest.keeper, keys) : [];
    fields.set("keeper", Object.fromEntries([...held, ...added]));
  }
  return Object.fromEntries(fields);
}
