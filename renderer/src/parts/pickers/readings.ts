import { pinyin } from "pinyin-pro";
import type { Readings } from "./match";

const known = new Map<string, string[]>();

/** By character, not by word, so that a name is found by whichever reading the author thinks of. */
export const readings: Readings = (character) => {
  let found = known.get(character);
  if (!found) {
    found = /\p{Script=Han}/u.test(character)
      ? pinyin(character, { multiple: true, toneType: "none", type: "array", v: true })
      : [];
    known.set(character, found);
  }
  return found;
};
