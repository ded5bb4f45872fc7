import { BEAT_STATUSES, bodiesOf, type Op, SAN, type Test } from "../../program";
import { diceRange } from "../../rules";
import { entry, guardsOf, type Survey } from "./survey";

/** Whether running the list makes its guards false for good. */
export function runsOnce(survey: Survey, guards: Test[], list: Op[]): boolean {
  const lasting = new Map<number, number>();
  for (const op of list) {
    if (op.op !== "set") continue;
    const final =
      survey.program.slots.at(op.slot).kind === "beat" && op.value >= BEAT_STATUSES.indexOf("done");
    const alone = survey
      .writersOf(op.slot)
      .every((other) => other.op === "set" && other.value === op.value);
    if (final || (alone && survey.program.slots.at(op.slot).kind !== "transient"))
      lasting.set(op.slot, op.value);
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
    const value = lasting.get(test.slot);
    return value === undefined ? undefined : value >= test.low && value <= test.high;
  };
  return guards.some((guard) => truth(guard) === false);
}

/** The most HP or SAN that a whole game can take; infinite if some loss can repeat. */
export function mostLost(survey: Survey, slot: number): number {
  let fromOnceOnly = 0;
  const perRun = new Map<Op[], number>();

  // A list that runs once adds its loss to the total, and counts for nothing in its caller's.
  const guarded = (guards: Test[], list: Op[]) => {
    const loss = listLoss(list);
    if (loss === 0 || !runsOnce(survey, guards, list)) return loss;
    fromOnceOnly += loss;
    return 0;
  };
  const listLoss = (list: Op[]): number =>
    entry(perRun, list, () => {
      // Only beats lead back to themselves, and a beat is done before its list runs.
      perRun.set(list, Infinity);
      return list.reduce((sum, op) => sum + opLoss(op), 0);
    });
  const opLoss = (op: Op): number => {
    if (op.op === "if") return Math.max(guarded([op.test], op.then), listLoss(op.else));
    if (op.op === "choice")
      return Math.max(0, ...op.options.map(({ need, then }) => guarded([need], then)));
    if (op.op === "resource" && op.slot === slot) {
      return "slot" in op.amount ? Infinity : Math.max(0, -diceRange(op.amount.dice)[0]);
    }
    const own =
      op.op === "sanity" && slot === SAN
        ? Math.max(0, diceRange(op.pass)[1], diceRange(op.fail)[1])
        : 0;
    return own + Math.max(0, ...bodiesOf(op).map(listLoss));
  };

  if (survey.writersOf(slot).length === 0) return 0;
  const repeats = survey.roots.some((root) => guarded(guardsOf(root), root.body) > 0);
  return repeats ? Infinity : fromOnceOnly;
}
