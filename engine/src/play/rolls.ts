/** The ops that roll skills: checks, alone, in a group or opposed, and blows. */
import { ACTOR, type Op, type Roll, rankOf, ranksMeeting } from "../program";
import { blowResult, clampBonus, isOk, type Odds, opposed, outcomeOf } from "../rules";
import { actorOf, holds } from "./evaluate";
import { rollNow, standing } from "./party";
import type { State } from "./state";
import { type OpOf, PUSH, type Rolling, type Table } from "./table";

export function oddsOf(state: State, { skillValue, difficulty, dc, bonus }: Roll): Odds {
  const dice = bonus.reduce((sum, { test, add }) => sum + (holds(state, test) ? add : 0), 0);
  return { skillValue, difficulty, dc, bonus: clampBonus(dice) };
}

function attempt(state: State, table: Table, op: Rolling, roll: Roll, odds = oddsOf(state, roll)) {
  const outcome = outcomeOf(table.percentile(odds, op, roll), odds);
  return { roll, odds, outcome, skillValue: roll.skillValue };
}

/** The rolls that a check calls for now, in order. */
export function rollsDue(state: State, { rolls, by }: Pick<OpOf<"check">, "rolls" | "by">): Roll[] {
  const members = by === "actor" ? [actorOf(state)] : standing(state);
  const due = members.map(({ index }) => rollNow(state, rolls[index] as Roll));
  if (by !== "lowest") return due;
  return [due.reduce((first, next) => (next.skillValue < first.skillValue ? next : first))];
}

/** Leaves whoever's roll counted as the actor. Returns what to run, and who is the actor after it. */
export function rollCheck(state: State, table: Table, op: OpOf<"check">) {
  if (!holds(state, actorOf(state).stands)) state.set(ACTOR, standing(state)[0]?.index ?? 0);
  const actor = state.get(ACTOR);
  const sign = op.by === "all" ? -1 : 1;
  const counted = rollsDue(state, op)
    .map((each) => attempt(state, table, op, each))
    .reduce((first, next) =>
      sign * (rankOf(next.outcome) - rankOf(first.outcome)) > 0 ? next : first,
    );
  const { roll, odds } = counted;
  let outcome = op.against
    ? opposed(counted, attempt(state, table, op, op.against))
    : counted.outcome;
  const remember = () => state.set(roll.slot as number, rankOf(outcome));
  state.set(ACTOR, roll.member as number);
  remember();
  table.counted?.(op, roll, outcome);

  let failure = op.else;
  if (op.push && roll.secret && outcome !== "failure") table.feint?.(op);
  if (op.push && outcome === "failure" && table.answer(op) === PUSH) {
    outcome = attempt(state, table, op, roll, odds).outcome;
    remember();
    failure = op.push;
  }
  let ops = isOk(outcome) ? op.then : failure;
  for (const { degree, body } of op.on) {
    const [low, high] = ranksMeeting(degree);
    if (rankOf(outcome) >= low && rankOf(outcome) <= high) ops = ops.concat(body);
  }
  return { ops, actor };
}

export function rollBlow(state: State, table: Table, op: OpOf<"blow">): Op[] | undefined {
  const outcomeFor = (roll: Roll) => attempt(state, table, op, rollNow(state, roll)).outcome;
  const attack = outcomeFor(op.attack);
  const result = blowResult(attack, op.defence && outcomeFor(op.defence), op.counter !== undefined);
  table.struck?.(op, result);
  return result === "miss" ? undefined : op[result];
}
