import { calculate, HP, type Op, SAN } from "../../program";
import { type Dice, diceRange } from "../../rules";
import type { Lens } from "../model/lens";

/** Values of a slot that the diagrams do not tell apart, from one to the other. */
export type Cell = readonly [low: number, high: number];

const MOST_CELLS = 1500;
/** How far beyond the numbers that a scenario names an unbounded counter is still followed exactly. */
const MARGIN = 12;
const WIDEST_WINDOW = 400;

export const upTo = (low: number, high: number) =>
  Array.from({ length: high - low + 1 }, (_, step) => low + step);
export const amountsOf = (dice: Dice) => upTo(...diceRange(dice));
const single = (value: number): Cell => [value, value];

/** In order, and together holding every value that play can give the slot. */
export function cellsOf(lens: Lens, slot: number): Cell[] {
  const { survey } = lens;
  const { kind, initial, min, max } = survey.program.slots.at(slot);
  const split = (cuts: number[]) => {
    const starts = [...new Set([min, ...cuts.filter((cut) => cut > min && cut <= max)])].sort(
      (a, b) => a - b,
    );
    return starts.map((start, at): Cell => [start, (starts[at + 1] ?? max + 1) - 1]);
  };
  if (kind === "place") return survey.placesOf(slot).map(single);
  const cuts = lens.cutsOf(slot);
  if (!lens.isNumber(slot)) return split(cuts);

  const writers = survey.writersOf(slot);
  if ((slot === HP || slot === SAN) && max <= MOST_CELLS) {
    const gains = (op: Op) =>
      op.op === "resource" && ("slot" in op.amount || diceRange(op.amount.dice)[1] > 0);
    return upTo(0, writers.some(gains) ? max : initial).map(single);
  }
  const values = closure(lens, slot);
  if (values) {
    const [bottom, top] = [lens.canon(slot, min), lens.canon(slot, max)];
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

/** The values that the slot's writers can lead to in any order, if those are few. */
function closure(lens: Lens, slot: number): number[] | undefined {
  const { slots } = lens.survey.program;
  const changes = new Map<string, (value: number) => number>();
  for (const op of lens.survey.writersOf(slot)) {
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
  const values = new Set([lens.canon(slot, slots.at(slot).initial)]);
  for (const value of values) {
    if (values.size > MOST_CELLS) return undefined;
    for (const change of changes.values())
      values.add(lens.canon(slot, slots.clamp(slot, change(value))));
  }
  return [...values].sort((a, b) => a - b);
}
