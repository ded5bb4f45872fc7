import { isObject } from "../draft";

/** A draft may hold anything where a list of records should be. Positions are kept. */
export function eachObject<Entry>(
  list: readonly Entry[] | undefined,
  visit: (entry: Entry, index: number) => void,
): void {
  if (!Array.isArray(list)) return;
  for (let index = 0; index < list.length; index++) {
    if (isObject(list[index])) visit(list[index], index);
  }
}
