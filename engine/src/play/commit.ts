/** The one interpreter. Its dice and answers come from the caller, who may be a player or the solver. */

import { MAX_SAN } from "@casewright/schemas";
import { DAY, isAmong, roundTheDay } from "../format";
import {
  ACTOR,
  ARRIVED,
  calculate,
  ENDING,
  endingNumber,
  gain,
  LOCATION,
  MAX_SKILL,
  type Member,
  type Move,
  type Op,
  PLAYERS_PLACE,
  type Program,
  type Quantity,
  type Reaction,
  type Reserve,
  type Room,
  type Test,
} from "../program";
import { type Dice, diceRange, diceTotal, isOk, type Odds, outcomeOf } from "../rules";
import { holds, isWithin } from "./evaluate";
import { rollBlow, rollCheck } from "./rolls";
import type { State } from "./state";
import type { OpOf, Table } from "./table";

export const SHOCK_LOSS = 5;

/** Runs a move as whoever is the actor, or with none only arrives, and settles the world. */
export function commit(state: State, table: Table, move?: Pick<Move, "timing" | "body">): void {
  const { reactions, closing, slots } = state.program;
  const { journal } = state;
  const start = journal.length;
  state.noteClock();
  if (move) {
    run(state, table, move.timing);
    run(state, table, move.body);
  } else state.set(ARRIVED, 1);

  const isDue = (reaction: number) => holds(state, (reactions[reaction] as Reaction).due);
  while (state.get(ENDING) === 0) {
    const next = state.nextDue(isDue);
    const reaction = next === undefined ? undefined : reactions[next];
    if (!reaction || table.stopsBefore?.(reaction)) break;
    run(state, table, reaction.body);
  }
  run(state, table, closing);

  for (let at = journal.length - 3; at >= start; at -= 3) {
    const slot = journal[at] as number;
    if (slots.at(slot).kind === "transient") state.set(slot, 0);
  }
}

/** Names the actor between commands, after values were set from outside. */
export const appointActor = (state: State) => run(state, {} as Table, state.program.closing);

/** A list that is being run. */
interface Frame {
  ops: readonly Op[];
  next: number;
  /** Who is the actor once it is over. */
  actorAfter?: number;
  /** It is one member's run of an `each`. */
  member?: Member;
}

const frameOf = (ops: readonly Op[], actorAfter?: number, member?: Member): Frame => ({
  ops,
  next: 0,
  actorAfter,
  member,
});

/** Keeps its own stack, since a chain of calls may be deeper than the language's. */
function run(state: State, table: Table, ops: Op[]): void {
  if (ops.length === 0) return;
  const frames = [frameOf(ops)];
  /** The runs that have begun. Once the member of one is out, all inside it is passed over. */
  const runs: Test[] = [];
  for (let frame = frames.at(-1); frame && state.get(ENDING) === 0; frame = frames.at(-1)) {
    if (frame.member && frame.next === 0) {
      runs.push(frame.member.stands);
      state.set(ACTOR, frame.member.index);
    }
    const op = frame.ops[frame.next++];
    if (!op || (runs.length > 0 && !runs.every((stands) => holds(state, stands)))) {
      frames.pop();
      if (frame.member) runs.pop();
      if (frame.actorAfter !== undefined) state.set(ACTOR, frame.actorAfter);
    } else if (op.op === "each") {
      frames.push(frameOf([], state.get(ACTOR)));
      for (const member of state.program.members.toReversed())
        frames.push(frameOf(op.body, undefined, member));
    } else if (op.op === "check") {
      const { ops, actor } = rollCheck(state, table, op);
      frames.push(frameOf(ops, actor));
    } else {
      const inner = step(state, table, op);
      if (inner?.length) frames.push(frameOf(inner));
    }
  }
}

/** Does one op, and returns the list that runs next inside it, if any. */
function step(
  state: State,
  table: Table,
  op: Exclude<Op, OpOf<"each" | "check">>,
): Op[] | undefined {
  switch (op.op) {
    case "set":
      return change(state, table, op, op.slot, op.value);
    case "calc": {
      const result = calculate[op.operation](
        state.get(op.slot),
        measure(state, table, op, op.amount),
      );
      return change(state, table, op, op.slot, result);
    }
    case "resource":
      return addResource(state, table, op, measure(state, table, op, op.amount));
    case "skill":
      return addSkill(state, table, op);
    case "wait": {
      const now = state.get(op.slot);
      return change(state, table, op, op.slot, now + (roundTheDay(op.minute - now) || DAY));
    }
    case "sanity":
      return rollSanity(state, table, op);
    case "move": {
      const to = op.to === PLAYERS_PLACE ? state.get(LOCATION) : op.to;
      return isWithin(state, to, op.thing)
        ? undefined
        : change(state, table, op, op.thing.slot, to);
    }
    case "travel":
      state.set(ARRIVED, 1);
      if (op.to === PLAYERS_PLACE) return undefined;
      state.set((state.program.places[op.to] as Room).visited, 1);
      return change(state, table, op, LOCATION, op.to);
    case "if":
      return holds(state, op.test) ? op.then : op.else;
    case "blow":
      return rollBlow(state, table, op);
    case "random":
      return drawLot(state, table, op);
    case "choice": {
      if (!op.options.some(({ need }) => holds(state, need))) return undefined;
      const label = table.answer(op);
      return op.options.find((option) => option.label === label)?.then;
    }
    case "ask":
      return isAmong(op.answers, table.answer(op)) ? op.then : op.else;
    case "call":
      return op.body;
    case "tell":
      table.told?.(op);
      return undefined;
  }
}

function change(state: State, table: Table, op: Op, slot: number, value: number): undefined {
  const from = state.get(slot);
  const to = state.program.slots.clamp(slot, value);
  if (from === to) return;
  state.set(slot, to);
  table.changed?.(slot, from, to, op);
}

const throwDice = (table: Table, op: Op, dice: Dice) =>
  diceTotal(dice, (term) => table.sum(term, op, dice));

function measure(state: State, table: Table, op: Op, amount: Quantity): number {
  const total = "slot" in amount ? state.get(amount.slot) : throwDice(table, op, amount.dice);
  table.measured?.(total, op);
  return total;
}

function drawLot(state: State, table: Table, op: OpOf<"random">): Op[] | undefined {
  const rows = op.rows.filter(({ need }) => holds(state, need));
  if (rows.length === 0) return undefined;
  const sides = rows.reduce((sum, { weight }) => sum + weight, 0);
  let left = table.sum({ count: 1, sides, times: 1 }, op);
  return rows.find(({ weight }) => {
    left -= weight;
    return left <= 0;
  })?.then;
}

/** The ending that comes when the last who stands has none of that slot left. */
export const endingAtZero = (slot: number, { slots }: Pick<Program, "slots">) =>
  slots.at(slot).kind === "hp" ? "dead" : "insane";

function setReserve(
  state: State,
  table: Table,
  op: Op,
  { slot, fatal }: Reserve,
  value: number,
): undefined {
  change(state, table, op, slot, value);
  if (state.get(slot) > 0 || !holds(state, fatal)) return;
  change(state, table, op, ENDING, endingNumber(state.program, endingAtZero(slot, state.program)));
}

function addResource(state: State, table: Table, op: OpOf<"resource">, amount: number): undefined {
  const { slot, ceiling = Infinity, less, spill } = op;
  const value = gain(state.get(slot), amount, ceiling - (less === undefined ? 0 : state.get(less)));
  setReserve(state, table, op, op, value);
  if (spill && value < 0) setReserve(state, table, op, spill, state.get(spill.slot) + value);
}

function addSkill(state: State, table: Table, op: OpOf<"skill">): undefined {
  const before = state.get(op.slot);
  change(state, table, op, op.slot, gain(before, measure(state, table, op, op.amount), MAX_SKILL));
  const after = state.get(op.slot);
  if (op.san && after > before)
    setReserve(state, table, op, op.san, Math.min(state.get(op.san.slot), MAX_SAN - after));
}

function rollSanity(state: State, table: Table, op: OpOf<"sanity">): Op[] | undefined {
  const odds: Odds = { skillValue: state.get(op.slot), difficulty: "regular", bonus: 0 };
  const outcome = outcomeOf(table.percentile(odds, op), odds);
  const rolled =
    outcome === "fumble"
      ? diceRange(op.fail)[1]
      : throwDice(table, op, isOk(outcome) ? op.pass : op.fail);
  const loss = Math.max(0, rolled);
  setReserve(state, table, op, op, state.get(op.slot) - loss);
  return loss >= SHOCK_LOSS ? op.shock : undefined;
}
