import { INVENTORY } from "@casewright/schemas";
import { isObject, valueAt } from "../../draft";
import type { Row } from "../walk/collect";
import type { Reference } from "../walk/visitor";

type Owner = Pick<Row, "table" | "record">;

/** Such as `sw.alarm` or `item.box:open`. */
export const markOf = ({ id, word }: Pick<Reference, "id" | "word">) =>
  word === undefined ? id : `${id}:${word}`;

/** A bare mark directly in the `done_then` of a beat with no `done`: if a fact, the beat waits for it. */
export const isGoal = ({ table, record }: Owner, { role, word, path }: Reference) =>
  table === "beats" &&
  role === "mark" &&
  word === undefined &&
  path.length === 2 &&
  path[0] === "done_then" &&
  valueAt(record, ["done"]) === undefined;

/** The record's own marks that hold at the start, or that settling can make hold. */
function ownMarks({ table, record }: Owner): string[] {
  if (!isObject(record) || typeof record.id !== "string") return [];
  const { id, on, states, at, status = "available", ready, done, fail } = record;
  if (table === "switches") return on === true ? [id] : [];
  let words: unknown[] = [];
  if (table === "beats") words = [status, ready && "available", done && "done", fail && "failed"];
  if ((table === "items" || table === "npcs") && Array.isArray(states)) words = states;
  if (table === "items" && at === INVENTORY) words = [...words, "held"];
  return words.filter((word) => typeof word === "string").map((word) => `${id}:${word}`);
}

/** The marks that can come to hold because of a record. A beat's goals are left to the survey. */
export function marksRaised(owner: Owner, references: readonly Reference[]): string[] {
  const marks = ownMarks(owner);
  for (const reference of references) {
    const { id, access, on, role, other } = reference;
    if (access !== "write") continue;
    if (on && !isGoal(owner, reference)) marks.push(markOf(reference));
    if (role === "fighter") marks.push(`${id}:down`);
    if (role === "subject" && other === INVENTORY) marks.push(`${id}:held`);
  }
  return marks;
}
