import { DAY } from "../../format";
import { calculate, type Op } from "../../program";
import { diceRange } from "../../rules";
import { amountsOf } from "./rolls";
import type { Slice } from "./slice";
import { shiftOf } from "./survey";

/** Values of a slot that the diagrams do not tell apart, from one to the other. */
export type Cell = readonly [low: number, high: number];

const MOST_CELLS = 1500;
const MOST_TIMES = 6000;
/** How far beyond the numbers that a scenario names an unbounded counter is still followed exactly. */
const MARGIN = 12;
const WIDEST_WINDOW = 400;

export const upTo = (low: number, high: number) =>
  Array.from({ length: high - low + 1 }, (_, step) => low + step);
const single = (value: number): Cell => [value, value];

/** In order, and together holding every value that play can give the slot. If `coarse`, a long number has only those that conditions tell apart. */
export function cellsOf(slice: Slice, slot: number, coarse = false): Cell[] {
  const { survey } = slice;
  const { kind, initial, min, max } = survey.program.slots.at(slot);
  const split = (cuts: number[]) => {
    const starts = [...new Set([min, ...cuts.filter((cut) => cut > min && cut <= max)])].sort(
      (a, b) => a - b,
    );
    return starts.map((start, at): Cell => [start, (starts[at + 1] ?? max + 1) - 1]);
  };
  if (kind === "place") return survey.placesOf(slot).map(single);
  const cuts = slice.cutsOf(slot);
  if (!slice.isNumber(slot)) return split(cuts);

  const writers = survey.writersOf(slot);
  // A die that is only ever set and tested needs no more than its tests tell apart.
  const isDie = writers.every((op) => op.op === "calc" && op.operation === "set");
  if (isDie && slot !== survey.clock && slice.trend(slot)) return split(cuts);
  if (coarse && (survey.isRewound(slot) || kind !== "variable")) return split(cuts);
  if (survey.vitals.includes(slot) && max <= MOST_CELLS) {
    const gains = (op: Op) =>
      op.op === "resource" && ("slot" in op.amount || diceRange(op.amount.dice)[1] > 0);
    return upTo(0, writers.some(gains) ? max : initial).map(single);
  }
  const times = slot === survey.clock ? timeCuts(slice, slot) : undefined;
  if (times) return split(times);
  if (kind === "skill") return upTo(min, max).map(single);
  const values = slot === survey.clock ? undefined : closure(slice, slot);
  if (values) {
    const [bottom, top] = [slice.canon(slot, min), slice.canon(slot, max)];
    return values.map(
      (value): Cell => [value === bottom ? min : value, value === top ? max : value],
    );
  }

  const amounts = writers.flatMap((op) =>
    "amount" in op && "dice" in op.amount ? diceRange(op.amount.dice) : [],
  );
  const margin = MARGIN + Math.min(WIDEST_WINDOW / 8, Math.max(0, ...amounts.map(Math.abs)));
  const anchors = [initial, ...cuts];
  const [low, high] = [Math.min(...anchors) - margin, Math.max(...anchors) + margin];
  return split(high - low <= WIDEST_WINDOW ? upTo(low, high) : [...cuts, 1, initial, initial + 1]);
}

/**
 * For a clock that only runs on, by whole steps: where its times begin to play differently. It
 * covers the times that play skips, since the test for a trap can wind the clock back to any.
 */
function timeCuts(slice: Slice, clock: number): number[] | undefined {
  const { survey } = slice;
  const { initial } = survey.program.slots.at(clock);
  const sums = survey.writersOf(clock).map(shiftOf);
  if (slice.trend(clock) !== 1 || sums.includes(undefined)) return undefined;
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const isDaily = slice.hours.size > 0;
  const step = sums
    .map(([low = 0, high] = []) => (low === high ? low : 1))
    .reduce(divisor, isDaily ? DAY : 0);
  const named = slice.cutsOf(clock);
  const last = named.at(-1) ?? initial;
  // A clock that goes round must be followed for a whole day past its last deadline.
  if (isDaily && slice.canon(clock, last) === last) return undefined;
  const cuts = new Set<number>();
  for (const cut of [...named, ...slice.hours]) {
    for (
      let time = isDaily ? cut + Math.floor((last - cut) / step) * step : cut;
      time > initial && !cuts.has(time);
      time -= step
    )
      if (cuts.add(time).size > MOST_TIMES) return undefined;
  }
  return [...cuts];
}

/** The times from the start up to now, earliest first, but only one of those that play alike. */
export function* earlierTimes(slice: Slice, clock: number, now: number): Iterable<number> {
  const { initial } = slice.survey.program.slots.at(clock);
  const cuts = slice.slots.has(clock) ? timeCuts(slice, clock) : [];
  yield Math.min(initial, now);
  if (cuts) yield* cuts.filter((time) => time <= now).sort((a, b) => a - b);
  else for (let time = initial + 1; time <= now; time++) yield time;
}

/** The values that the slot's writers can lead to in any order, if those are few. */
function closure(slice: Slice, slot: number): number[] | undefined {
  const { slots } = slice.survey.program;
  const changes = new Map<string, (value: number) => number>();
  for (const op of slice.survey.writersOf(slot)) {
    if (op.op !== "calc") return undefined;
    const operand = "slot" in op.amount ? slots.at(op.amount.slot) : undefined;
    if (operand && operand.max - operand.min > WIDEST_WINDOW) return undefined;
    const amounts =
      "dice" in op.amount ? amountsOf(op.amount.dice) : upTo(operand?.min ?? 0, operand?.max ?? 0);
    if (amounts.length > WIDEST_WINDOW) return undefined;
    for (const amount of amounts) {
      changes.set(`${op.operation} ${amount}`, (value) => calculate[op.operation](value, amount));
    }
  }
  const values = new Set([slice.canon(slot, slots.at(slot).initial)]);
  for (const value of values) {
    if (values.size > MOST_CELLS) return undefined;
    for (const change of changes.values())
      values.add(slice.canon(slot, slots.clamp(slot, change(value))));
  }
  return [...values].sort((a, b) => a - b);
}
