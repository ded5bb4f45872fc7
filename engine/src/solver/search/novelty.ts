import { roundTheDay } from "../../format";
import type { State } from "../../play";
import { LOCATION } from "../../program";
import type { Slice } from "../model/slice";

/** 32 well-mixed bits for a slot's having a value. */
export function scramble(slot: number, value: number): number {
  let bits = Math.imul(slot + 1, 0x9e3779b1) ^ Math.imul(value, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return bits ^ (bits >>> 15);
}

/**
 * Makes a test of whether a state shows any one thing not yet seen at its location and distance.
 * Where no step brings a goal nearer, this tries each thing once, and not every mixture of them.
 */
export function noveltyTest(slice: Slice): (state: State, distance: number) => boolean {
  const { survey } = slice;
  const { program } = survey;
  const watched = [...slice.slots].filter((slot) => !survey.isRewound(slot));
  const initial = watched.map((slot) => program.slots.at(slot).initial);
  const hours = [...slice.hours].map(roundTheDay).sort((a, b) => a - b);
  const seen = new Set<number>();
  return ({ values }, distance) => {
    const { size } = seen;
    const setting = scramble(-1 - (values[LOCATION] as number), Math.round(distance));
    // Small integers are the cheapest to keep.
    seen.add(setting >> 2);
    const time = roundTheDay(values[survey.clock ?? 0] as number);
    if (hours.length > 0)
      seen.add(
        (setting ^
          scramble(
            -1,
            hours.findLastIndex((hour) => hour <= time),
          )) >>
          2,
      );
    watched.forEach((slot, position) => {
      const value = values[slot] as number;
      if (value !== initial[position]) seen.add((setting ^ scramble(slot, value)) >> 2);
    });
    return seen.size > size;
  };
}
