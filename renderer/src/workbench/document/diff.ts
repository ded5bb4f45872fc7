import { changedRows, isObject, nextChange } from "@casewright/engine/draft";
import type { Patch } from "immer";

type Path = Patch["path"];

/**
 * The patches between two versions that share what did not change. Immer's own would rewrite
 * every later row of a table for one that was inserted or removed.
 */
export function diff(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (Object.is(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, path);
  if (isObject(before) && isObject(after)) return diffObjects(before, after, path);
  return [{ op: "replace", path, value: after }];
}

function diffObjects(before: Record<string, unknown>, after: typeof before, path: Path) {
  const patches: Patch[] = [];
  for (const key of Object.keys(after)) {
    if (!Object.hasOwn(before, key)) {
      patches.push({ op: "add", path: [...path, key], value: after[key] });
    } else if (before[key] !== after[key]) {
      for (const patch of diff(before[key], after[key], [...path, key])) patches.push(patch);
    }
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) patches.push({ op: "remove", path: [...path, key] });
  }
  return patches;
}

function diffLists(before: unknown[], after: unknown[], path: Path) {
  if (before.length === after.length) {
    return changedRows(before, after).flatMap((index) =>
      diff(before[index], after[index], [...path, index]),
    );
  }
  const shorter = Math.min(before.length, after.length);
  let sameAtEnd = 0;
  while (
    sameAtEnd < shorter &&
    before[before.length - 1 - sameAtEnd] === after[after.length - 1 - sameAtEnd]
  ) {
    sameAtEnd++;
  }

  const patches: Patch[] = [];
  const paired = shorter - sameAtEnd;
  const next = (from: number) => nextChange(before, after, from);
  for (let index = next(0); index < paired; index = next(index + 1)) {
    for (const patch of diff(before[index], after[index], [...path, index])) patches.push(patch);
  }
  for (let index = paired; index < after.length - sameAtEnd; index++) {
    patches.push({ op: "add", path: [...path, index], value: after[index] });
  }
  for (let index = before.length - sameAtEnd - 1; index >= paired; index--) {
    patches.push({ op: "remove", path: [...path, index] });
  }
  return patches;
}
