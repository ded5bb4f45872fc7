import { isObject } from "../draft";

const idOf = (value: unknown) =>
  isObject(value) && typeof value.id === "string" ? value.id : undefined;

/**
 * For each element of `after`, the position in `before` of the element that it is a version of.
 * Records are known by identity, id or content; failing those, by what they follow.
 */
export function pairUp(before: readonly unknown[], after: readonly unknown[]) {
  const pairs: (number | undefined)[] = after.map(() => undefined);
  const free = new Set(before.keys());

  for (const keyOf of [(value: unknown) => value, idOf, JSON.stringify]) {
    const waiting = new Map<unknown, number[]>();
    for (const position of [...free].reverse()) {
      const key = keyOf(before[position]);
      if (key === undefined) continue;
      const positions = waiting.get(key);
      if (positions) positions.push(position);
      else waiting.set(key, [position]);
    }
    after.forEach((value, index) => {
      if (pairs[index] !== undefined || free.size === 0) return;
      const position = waiting.get(keyOf(value))?.pop();
      pairs[index] = position;
      if (position !== undefined) free.delete(position);
    });
  }

  let next = 0;
  after.forEach((value, index) => {
    if (pairs[index] === undefined && free.has(next) && mayBeSame(before[next], value)) {
      pairs[index] = next;
      free.delete(next);
    }
    next = (pairs[index] ?? next - 1) + 1;
  });
  return pairs;
}

/** Records with different ids are one only if they still go by the same name. */
function mayBeSame(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b) || idOf(a) === undefined || idOf(b) === undefined) return true;
  return (a.name ?? a.title ?? a.verb ?? a.event) === (b.name ?? b.title ?? b.verb ?? b.event);
}
