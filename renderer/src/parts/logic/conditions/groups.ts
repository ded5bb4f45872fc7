import { isObject, valueAt } from "@casewright/engine/draft";
import { type Path, tagCondition } from "@casewright/schemas";
import { listAt, withKeyRenamed } from "../../fields";

export const GROUP_KINDS = ["all", "any", "at_least"] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

export const groupKind = (condition: unknown) =>
  GROUP_KINDS.find((kind) => kind === tagCondition(condition)?.kind);

export const listKey = (kind: GroupKind) => (kind === "at_least" ? "of" : kind);

/** The way through any `not`s to the condition that they deny. */
export function throughNegations(condition: unknown): Path {
  const tagged = tagCondition(condition);
  return tagged?.kind === "not" ? ["not", ...throughNegations(tagged.value.not)] : [];
}

/** No condition at all, or what stands for none: an empty `all`, or the plain flag of `travel`. */
export const isAlways = (condition: unknown) =>
  condition === undefined ||
  typeof condition === "boolean" ||
  (groupKind(condition) === "all" && listAt(condition, ["all"]).length === 0);

/** The same members under another rule. */
export function regrouped(group: unknown, to: GroupKind): unknown {
  const kind = groupKind(group);
  if (!kind || kind === to || !isObject(group)) return group;
  const { at_least, ...rest } = withKeyRenamed(group, listKey(kind), listKey(to));
  const members = listAt(rest, [listKey(to)]).length;
  return to === "at_least" ? { at_least: Math.max(1, Math.min(2, members)), ...rest } : rest;
}

/** The condition with one more that must hold, and the path to that one. */
export function withCondition(condition: unknown, added: unknown): [unknown, Path] {
  if (isAlways(condition)) return [added, []];
  if (groupKind(condition) !== "all" || !isObject(condition)) {
    return [{ all: [condition, added] }, ["all", 1]];
  }
  const members = listAt(condition, ["all"]);
  return [{ ...condition, all: [...members, added] }, ["all", members.length]];
}

/** As much of `path` as leads to one row of the builder. `root` is a condition or a list of them. */
export function leafPath(root: unknown, path: Path): Path {
  const negations = throughNegations(root);
  const inner = valueAt(root, negations);
  if (tagCondition(inner)?.kind === "anyone" && path.length > negations.length) {
    const held = [...negations, "anyone"];
    return [...held, ...leafPath(valueAt(root, held), path.slice(held.length))];
  }
  const kind = groupKind(inner);
  const list = Array.isArray(root) ? [] : kind && [...negations, listKey(kind)];
  if (!list || path.length <= list.length) return [];
  const member = path.slice(0, list.length + 1);
  return [...member, ...leafPath(valueAt(root, member), path.slice(member.length))];
}
