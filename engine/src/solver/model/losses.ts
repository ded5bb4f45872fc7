import { BEAT_STATUSES, bodiesOf, type Op, SAN, type Test } from "../../program";
import { diceRange } from "../../rules";
import { DEEPEST_CALL } from "./budget";
import { entry, guardsOf, type Survey, shiftOf } from "./survey";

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

/** The most that can be lost, given which ops may yet run. */
export type Loss = (mayRun: (op: Op) => boolean) => number;

const joined = (join: (a: number, b: number) => number) => (losses: (Loss | undefined)[]) => {
  const parts = losses.filter((loss) => loss !== undefined);
  if (parts.length <= 1) return parts[0];
  return ((mayRun) => parts.reduce((total, part) => join(total, part(mayRun)), 0)) satisfies Loss;
};
const sumOf = joined((a, b) => a + b);
const mostOf = joined(Math.max);

function ownLoss(op: Op, slot: number): number {
  if (op.op === "resource" && op.slot === slot)
    return "slot" in op.amount ? Infinity : -diceRange(op.amount.dice)[0];
  return op.op === "sanity" && slot === SAN
    ? Math.max(diceRange(op.pass)[1], diceRange(op.fail)[1])
    : 0;
}

/** The HP or SAN that the rest of a game can take; infinite while some loss can repeat. */
export function lossOf(survey: Survey, slot: number): Loss {
  const onceOnly: Loss[] = [];
  const called = new Map<Op[], Loss>();
  const NONE: Loss = () => 0;
  let depth = 0;

  // A list that runs once adds its loss to the total, and counts for nothing in its caller's.
  const listLoss = (list: Op[], guards: Test[]): Loss | undefined => {
    if (depth > DEEPEST_CALL) return () => Infinity;
    depth++;
    const loss = sumOf(list.map((op) => opLoss(op, guards)));
    depth--;
    if (!loss || !runsOnce(survey, guards, list)) return loss;
    onceOnly.push(loss);
    return undefined;
  };
  const callLoss = (list: Op[]) => {
    const loss = entry(called, list, () => {
      // Only beats lead back to themselves, and a beat is done before its list runs.
      called.set(list, () => Infinity);
      return listLoss(list, []) ?? NONE;
    });
    return loss === NONE ? undefined : loss;
  };
  const opLoss = (op: Op, guards: Test[]): Loss | undefined => {
    if (op.op === "call") return callLoss(op.body);
    if (op.op === "if")
      return mostOf([listLoss(op.then, [...guards, op.test]), listLoss(op.else, guards)]);
    if (op.op === "choice")
      return mostOf(op.options.map(({ need, then }) => listLoss(then, [...guards, need])));
    const own = ownLoss(op, slot);
    return sumOf([
      own > 0 ? (mayRun) => (mayRun(op) ? own : 0) : undefined,
      mostOf(bodiesOf(op).map((body) => listLoss(body, guards))),
    ]);
  };

  if (survey.writersOf(slot).length === 0) return NONE;
  const repeating = mostOf(survey.roots.map((root) => listLoss(root.body, guardsOf(root)))) ?? NONE;
  const once = sumOf(onceOnly) ?? NONE;
  return (mayRun) => (repeating(mayRun) > 0 ? Infinity : once(mayRun));
}
