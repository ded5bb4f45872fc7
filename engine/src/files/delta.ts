import { isObject } from "../draft";
import { type JsonObject, own } from "./json-value";

/** What turns one JSON value into another. Its size follows the change, not the value. */
export type Delta =
  | { value: unknown }
  /** Fields that changed, and fields that are gone. */
  | { fields: [string, Delta][]; without: string[] }
  /** The new list, as runs `[start, end]` of the old one and as new elements. */
  | { elements: ([number, number] | { value: unknown })[] };

/** Compares by identity, so it is quick between two versions of an immutable document. */
export function deltaBetween(before: unknown, after: unknown): Delta {
  if (Array.isArray(before) && Array.isArray(after)) return listDelta(before, after);
  if (!isObject(before) || !isObject(after)) return { value: after };
  const fields: [string, Delta][] = [];
  for (const key of Object.keys(after)) {
    const [was, is] = [own(before, key), after[key]];
    if (is !== undefined && is !== was) fields.push([key, deltaBetween(was, is)]);
  }
  return { fields, without: Object.keys(before).filter((key) => own(after, key) === undefined) };
}

function listDelta(before: unknown[], after: unknown[]): Delta {
  const elements: ([number, number] | { value: unknown })[] = [];
  let positions: Map<unknown, number> | undefined;
  after.forEach((value, index) => {
    const run = elements.at(-1);
    if (Array.isArray(run) && run[1] < before.length && before[run[1]] === value) {
      run[1]++;
      return;
    }
    let from: number | undefined = index;
    if (index >= before.length || before[index] !== value) {
      positions ??= new Map(before.map((element, position) => [element, position]));
      from = positions.get(value);
    }
    elements.push(from === undefined ? { value } : [from, from + 1]);
  });
  return { elements };
}

/** Leaves `before` as it is, and shares with it all that did not change. */
export function applyDelta(before: unknown, delta: Delta): unknown {
  if ("elements" in delta) {
    const list = before as unknown[];
    return delta.elements.flatMap((part) =>
      Array.isArray(part) ? list.slice(...part) : [part.value ?? null],
    );
  }
  if (!("fields" in delta)) return delta.value;
  const fields = new Map(Object.entries(before as JsonObject));
  for (const key of delta.without) fields.delete(key);
  for (const [key, change] of delta.fields) fields.set(key, applyDelta(fields.get(key), change));
  return Object.fromEntries(fields);
}
