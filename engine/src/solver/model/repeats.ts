/** How often a list can run in one game, as far as that can be told without playing. */
import { DAY } from "../../format";
import { BEAT_STATUSES, ENDING, type Op, type Test } from "../../program";
import { diceRange } from "../../rules";
import { latestTime } from "./overtime";
import { partsOf, type Survey, shiftOf } from "./survey";

type Range = readonly [low: number, high: number];

/** The values that the op's slot keeps to for good once it has run, if that is known. */
function lastingRange(survey: Survey, op: Op): Range | undefined {
  if (op.op === "calc" && op.operation === "set" && "dice" in op.amount) {
    const reach = (other: Op, set: Range): Range => {
      if (other.op === "calc" && other.operation === "set" && "dice" in other.amount)
        return diceRange(other.amount.dice);
      const steps = shiftOf(other) ?? [-1, 1];
      return [
        Math.min(...steps) < 0 ? -Infinity : set[0],
        Math.max(...steps) > 0 ? Infinity : set[1],
      ];
    };
    const set = diceRange(op.amount.dice);
    const ends = survey
      .writersOf(op.slot)
      .flatMap((other) => reach(other, set))
      .map((end) => survey.program.slots.clamp(op.slot, end));
    return [Math.min(...ends), Math.max(...ends)];
  }
  if (op.op !== "set") return undefined;
  const { kind } = survey.program.slots.at(op.slot);
  const final = kind === "beat" && op.value >= BEAT_STATUSES.indexOf("done");
  const alone = survey
    .writersOf(op.slot)
    .every((other) => other.op === "set" && other.value === op.value);
  return final || (alone && kind !== "transient") ? [op.value, op.value] : undefined;
}

/** Whether running the list makes its guards false for good. */
export function runsOnce(survey: Survey, guards: Test[], list: Op[]): boolean {
  const lasting = new Map<number, Range>();
  for (const op of list) {
    const range = lastingRange(survey, op);
    if (range && "slot" in op) lasting.set(op.slot, range);
  }
  const truth = (test: Test): boolean | undefined => {
    if (test.op === "const") return test.value;
    if (test.op === "not") {
      const inner = truth(test.test);
      return inner === undefined ? undefined : !inner;
    }
    if (test.op === "count") {
      const parts = test.of.map(truth);
      if (parts.filter((part) => part === true).length >= test.least) return true;
      return parts.filter((part) => part !== false).length < test.least ? false : undefined;
    }
    if (test.op !== "range") return undefined;
    const [low, high] = lasting.get(test.slot) ?? [-Infinity, Infinity];
    if (low >= test.low && high <= test.high) return true;
    return high < test.low || low > test.high ? false : undefined;
  };
  return guards.some((guard) => truth(guard) === false);
}

/** The greatest value that the slot can have where all the guards hold. */
const mostUnder = (guards: Test[], slot: number) =>
  Math.min(
    ...guards.flatMap((guard) => (guard.op === "range" && guard.slot === slot ? guard.high : [])),
  );

/** The least value of the slot at which the game is sure to end with the commit. */
export const deadlineOf = ({ deadlines }: Survey, slot: number) => deadlines.get(slot) ?? Infinity;

/**
 * How many more times the list can run, from a position's values on. Unless it `isCommand`, and so
 * runs once a commit, it may run again before an ending is tested.
 */
export function runsLeft(
  survey: Survey,
  guards: Test[],
  list: Op[],
  isCommand: boolean,
): ((values: ArrayLike<number>) => number) | undefined {
  if (list.some((op) => op.op === "set" && op.slot === ENDING) || runsOnce(survey, guards, list))
    return () => 1;
  const parts = guards.flatMap(partsOf);
  const { slots } = survey.program;
  for (const daily of parts) {
    if (daily.op !== "passed" || survey.drift(daily.slot) !== 1) continue;
    const { slot, minute } = daily;
    const dayOf = (time: number) => Math.floor((time - minute) / DAY);
    // However many days the last commit takes, the rule fires once in it.
    const latest = Math.min(mostUnder(parts, slot), latestTime(survey, slot));
    const last = Math.min(dayOf(latest), dayOf(deadlineOf(survey, slot) - 1) + 1);
    if (last < Infinity) return (values) => Math.max(0, last - dayOf(values[slot] as number));
  }
  for (const op of list) {
    const steps = op.op === "calc" && op.slot !== survey.clock ? shiftOf(op) : undefined;
    if (op.op !== "calc" || !steps) continue;
    const { slot } = op;
    const way = survey.drift(slot);
    const step = Math.min(...steps.map((each) => each * (way ?? 0)));
    const lows = parts.flatMap((part) =>
      part.op === "range" && part.slot === slot ? part.low : [],
    );
    const last =
      way === 1
        ? Math.min(mostUnder(parts, slot), isCommand ? deadlineOf(survey, slot) - 1 : Infinity)
        : Math.max(...lows);
    // A counter that stops at its bound never gets past the last value.
    const passes = way === 1 ? last < slots.at(slot).max : last > slots.at(slot).min;
    if (way && step > 0 && passes)
      return (values) =>
        Math.max(0, Math.floor(((last - (values[slot] as number)) * way) / step) + 1);
  }
  return undefined;
}
