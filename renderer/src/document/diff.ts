import { isObject } from "@casewright/engine/rules";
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
  const shorter = Math.min(before.length, after.length);
  let sameAtEnd = 0;
  while (sameAtEnd < shorter && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd++;

  const patches: Patch[] = [];
  const paired = shorter - sameAtEnd;
  for (let index = 0; index < paired; index++) {
    if (before[index] === after[index]) continue;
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
