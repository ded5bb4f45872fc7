/** The one interpreter. Its dice and answers come from the caller, who may be a player or the solver. */

import { isAmong } from "../format";
import {
  ARRIVED,
  calculate,
  ENDING,
  endingNumber,
  gain,
  HP,
  LOCATION,
  type Move,
  type Op,
  PLAYERS_PLACE,
  type Quantity,
  RANKED_OUTCOMES,
  type Reaction,
  type Room,
} from "../program";
import { clampBonus, type Dice, diceRange, diceTotal, isOk, type Odds, outcomeOf } from "../rules";
import { holds, isWithin } from "./evaluate";
import type { State } from "./state";

export type OpOf<Name extends Op["op"]> = Extract<Op, { op: Name }>;
export type Asking = OpOf<"choice" | "ask" | "check">;

export const PUSH = "push";
export const ACCEPT = "accept";
export const SHOCK_LOSS = 5;

export interface Table {
  percentile(odds: Odds, op: OpOf<"check" | "sanity">): number;
  /** The plain sum of the faces. */
  sum(dice: Dice, op: Op): number;
  /** The label of an option on offer, typed text, or `push` or `accept`. */
  answer(op: Asking): string;
  /** Offers a push that can change nothing, lest the offer tell that a secret roll failed. */
  feint?(op: OpOf<"check">): void;
  changed?(slot: number, from: number, to: number, op: Op): void;
  told?(op: OpOf<"tell">): void;
}

/** Runs a move, or with none only arrives, and settles the world. */
export function commit(state: State, table: Table, move?: Pick<Move, "timing" | "body">): void {
  const { reactions, slots } = state.program;
  const { journal } = state;
  const start = journal.length;
  if (move) {
    run(state, table, move.timing);
    run(state, table, move.body);
  } else state.set(ARRIVED, 1);

  const isDue = (reaction: number) => holds(state, (reactions[reaction] as Reaction).due);
  while (state.get(ENDING) === 0) {
    const next = state.nextDue(isDue);
    if (next === undefined) break;
    run(state, table, (reactions[next] as Reaction).body);
  }

  for (let at = journal.length - 3; at >= start; at -= 3) {
    const slot = journal[at] as number;
    if (slots.at(slot).kind === "transient") state.set(slot, 0);
  }
}

/** Keeps its own stack, since a chain of calls may be deeper than the language's. */
function run(state: State, table: Table, ops: Op[]): void {
  const lists = [ops.values()];
  for (let list = lists.at(-1); list && state.get(ENDING) === 0; list = lists.at(-1)) {
    const op = list.next().value;
    if (!op) lists.pop();
    const inner = op && step(state, table, op);
    if (inner) lists.push(inner.values());
  }
}

/** Does one op, and returns the list that runs next inside it, if any. */
function step(state: State, table: Table, op: Op): Op[] | undefined {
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
    case "check":
      return rollCheck(state, table, op);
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
  diceTotal(dice, dice.count === 0 ? 0 : table.sum(dice, op));

const measure = (state: State, table: Table, op: Op, amount: Quantity) =>
  "slot" in amount ? state.get(amount.slot) : throwDice(table, op, amount.dice);

export const endingAtZero = (slot: number) => (slot === HP ? "dead" : "insane");

function addResource(
  state: State,
  table: Table,
  op: OpOf<"resource" | "sanity">,
  amount: number,
): undefined {
  const { slot, fatal } = op;
  const ceiling = op.op === "resource" ? op.ceiling : undefined;
  change(state, table, op, slot, gain(state.get(slot), amount, ceiling));
  if (state.get(slot) > 0 || !holds(state, fatal)) return;
  change(state, table, op, ENDING, endingNumber(state.program, endingAtZero(slot)));
}

function rollSanity(state: State, table: Table, op: OpOf<"sanity">): Op[] | undefined {
  const odds: Odds = { skillValue: state.get(op.slot), difficulty: "regular", bonus: 0 };
  const outcome = outcomeOf(table.percentile(odds, op), odds);
  const rolled =
    outcome === "fumble"
      ? diceRange(op.fail)[1]
      : throwDice(table, op, isOk(outcome) ? op.pass : op.fail);
  const loss = Math.max(0, rolled);
  addResource(state, table, op, -loss);
  return loss >= SHOCK_LOSS ? op.shock : undefined;
}

function rollCheck(state: State, table: Table, op: OpOf<"check">): Op[] | undefined {
  const { skillValue, difficulty, dc, slot } = op.roll;
  const bonus = op.roll.bonus.reduce(
    (sum, { test, add }) => sum + (holds(state, test) ? add : 0),
    0,
  );
  const odds: Odds = { skillValue, difficulty, dc, bonus: clampBonus(bonus) };
  const attempt = () => {
    const outcome = outcomeOf(table.percentile(odds, op), odds);
    state.set(slot, RANKED_OUTCOMES.indexOf(outcome));
    return outcome;
  };
  const outcome = attempt();
  if (op.push && op.roll.secret && outcome !== "failure") table.feint?.(op);
  if (isOk(outcome)) return op.then;
  if (!op.push || outcome === "fumble" || table.answer(op) !== PUSH) return op.else;
  return isOk(attempt()) ? op.then : op.push;
}
