import { isObject, startsWith, valueAt } from "@casewright/engine/draft";
import type { Path } from "@casewright/schemas";

export const pathKey = (path: Path) => JSON.stringify(path);

export const samePath = (a: Path, b: Path) => a.length === b.length && startsWith(a, b);

export function listAt(root: unknown, path: Path): readonly unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/**
 * A copy of `root` with `value` at `path`; undefined removes the field or list entry.
 * Whatever else it holds keeps its identity and its order of keys.
 */
export function withValue(root: unknown, path: Path, value: unknown): unknown {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  if (value === undefined && valueAt(root, path) === undefined) return root;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === "number") {
    return listAt(root, []).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  }
  const fields = isObject(root) ? root : {};
  if (inner !== undefined) return { ...fields, [step]: inner };
  const { [step]: removed, ...kept } = fields;
  return kept;
}

/** A copy of `fields` in which one key has another name, in the same position. */
export const withKeyRenamed = (fields: unknown, from: string, to: string) =>
  Object.fromEntries(
    Object.entries(isObject(fields) ? fields : {}).map(([key, value]) => [
      key === from ? to : key,
      value,
    ]),
  );

/** The list with the entry at `from` moved so that it stands at `to`. */
export const withEntryMoved = <Entry>(list: readonly Entry[], from: number, to: number) =>
  list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
