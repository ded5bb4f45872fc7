import { isObject } from "../files";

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

export const listOf = <Entry>(list: readonly Entry[] | undefined): readonly Entry[] =>
  Array.isArray(list) ? list : [];

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
