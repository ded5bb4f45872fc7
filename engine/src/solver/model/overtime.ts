/** How far the last commit of a game can run the clock past its deadline. */
import { entry } from "../../collections";
import { DAY, roundTheDay } from "../../format";
import { bodiesOf, type Op, type Test } from "../../program";
import { DEEPEST_CALL } from "./budget";
import { guardsOf, partsOf, type Survey, shiftOf } from "./survey";

/** Past this many ops it is not worked out. */
const MOST_OPS = 200_000;

function workOut({ program, deadlines }: Survey, clock: number): number {
  const { moves, reactions, members, slots } = program;
  const last = Math.max((deadlines.get(clock) ?? Infinity) - 1, slots.at(clock).initial);
  if (last === Infinity) return last;
  let count = 0;
  /** A later start never ends sooner, so it is enough to follow the latest. Unless that `isKnown`, a wait may take a day. */
  const after = (list: Op[], start: number, isKnown: boolean, depth = 0): number =>
    list.reduce((time, op) => {
      if (++count > MOST_OPS || depth > DEEPEST_CALL || time === Infinity) return Infinity;
      if (op.op === "wait") return time + ((isKnown && roundTheDay(op.minute - time)) || DAY);
      if (op.op === "calc" && op.slot === clock) return time + Math.max(...(shiftOf(op) ?? []));
      const inner = (from: number, body: Op[]) => after(body, from, isKnown, depth + 1);
      if (op.op === "each") return members.reduce((from) => inner(from, op.body), time);
      if (op.op === "check") return bodiesOf(op).reduce(inner, time);
      return Math.max(time, ...bodiesOf(op).map((body) => inner(time, body)));
    }, start);

  const sinceClosing = (test: Test) =>
    test.op === "hours" ? roundTheDay(last - test.from) - test.length + 1 : 0;
  let latest = last;
  for (const move of moves) {
    const start = last - Math.max(0, ...guardsOf(move).flatMap(partsOf).map(sinceClosing));
    latest = Math.max(latest, after([...move.timing, ...move.body], start, true));
  }
  // Each reaction that can take time runs at most once a commit, but they come in any order.
  return reactions.reduce((time, { body }) => after(body, time, false), latest);
}

const known = new WeakMap<Survey, number>();

/** No game gets to a later time. The clock must never fall. */
export const latestTime = (survey: Survey, clock: number) =>
  entry(known, survey, () => workOut(survey, clock));
