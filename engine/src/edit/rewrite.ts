import type { TableName } from "@casewright/schemas";
import { type Reference, referencesIn } from "../analysis";
import { isObject, valueAt } from "../draft";
import { changeLinks, fillPlaceholders, linkTo } from "../format";
import { setAt } from "./paths";
import { snapshot } from "./snapshot";

/** What stands at a reference's path once its ids are changed. */
export function rewritten(
  written: unknown,
  { id, word, role }: Reference,
  ids: ReadonlyMap<string, string>,
): unknown {
  if (typeof written !== "string") return written;
  if (role === "placeholder") {
    return fillPlaceholders(written, (name) =>
      ids.has(name) ? `{{${ids.get(name)}}}` : undefined,
    );
  }
  if (role === "link")
    return changeLinks(written, ({ id = "", label }) =>
      ids.has(id) ? linkTo(ids.get(id) ?? id, label) : undefined,
    );
  const to = ids.get(id) ?? id;
  return role === "mark" && word !== undefined ? `${to}:${word}` : to;
}

/** A copy of a record in which its own id, and each reference, is replaced if `ids` has it. */
export function remapIds<Value>(
  table: TableName,
  record: Value,
  ids: ReadonlyMap<string, string>,
): Value {
  const original = snapshot(record);
  const copy: Value = JSON.parse(JSON.stringify(original));
  for (const reference of referencesIn(table, original)) {
    if (!ids.has(reference.id)) continue;
    setAt(copy, reference.path, rewritten(valueAt(original, reference.path), reference, ids));
  }
  if (isObject(copy) && typeof copy.id === "string")
    setAt(copy, ["id"], ids.get(copy.id) ?? copy.id);
  return copy;
}
