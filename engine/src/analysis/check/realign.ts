import { nextChange } from "../../draft";

/**
 * Moves what is known about each row of a table to where that row stands in another version of it.
 * New rows get `undefined`; `gone` is what was known about those that have left.
 */
export function realign<Known>(
  old: readonly unknown[],
  known: readonly (Known | undefined)[],
  rows: readonly unknown[],
): { aligned: (Known | undefined)[]; gone: Known[] } {
  const first = nextChange(old, rows, 0);
  let [oldEnd, end] = [old.length, rows.length];
  while (oldEnd > first && end > first && old[oldEnd - 1] === rows[end - 1]) {
    oldEnd--;
    end--;
  }

  const spare = new Map<unknown, Known>();
  const gone: Known[] = [];
  for (let index = first; index < oldEnd; index++) {
    const one = known[index];
    if (one === undefined) continue;
    if (spare.has(old[index])) gone.push(one);
    else spare.set(old[index], one);
  }
  const aligned = known.slice(0, first);
  for (let index = first; index < end; index++) {
    aligned.push(spare.get(rows[index]));
    spare.delete(rows[index]);
  }
  return { aligned: aligned.concat(known.slice(oldEnd)), gone: [...gone, ...spare.values()] };
}
