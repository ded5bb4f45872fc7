/** The small form that every spelling of a condition or effect compiles to. */
import type { Address, Comparator, Difficulty, Operation } from "@casewright/schemas";
import type { Dice } from "../rules";
import type { Thing } from "./program";

export type Test =
  | { op: "const"; value: boolean }
  | { op: "range"; slot: number; low: number; high: number }
  | { op: "compare"; slot: number; comparator: Comparator; other: number }
  | { op: "count"; least: number; of: Test[] }
  | { op: "not"; test: Test }
  /** The place in `slot` is the player's location. */
  | { op: "beside"; slot: number }
  | { op: "reach"; thing: Thing };

export type Quantity = { dice: Dice } | { slot: number };

export interface Roll {
  /** As the author wrote it. */
  skill: string;
  skillValue: number;
  difficulty: Difficulty;
  dc?: number;
  bonus: { test: Test; add: number }[];
  secret: boolean;
  /** Holds the latest outcome of this skill. */
  slot: number;
  /** The name of the thing tried. */
  target: string;
}

export interface Branch {
  label: string;
  need: Test;
  refusal?: string;
  then: Op[];
}

export type Wording = { test: Test; text: string }[];

/** Stands for the player's location at the time of a move. */
export const PLAYERS_PLACE = -1;

export type Op = { at: Address } & (
  | { op: "set"; slot: number; value: number }
  | { op: "calc"; slot: number; operation: Operation; amount: Quantity }
  /** A gain stops at `ceiling`, and does nothing above it. */
  | { op: "resource"; slot: number; amount: Quantity; ceiling?: number }
  | { op: "sanity"; pass: Dice; fail: Dice; shock: Op[] }
  | { op: "move"; thing: Thing; to: number }
  | { op: "travel"; to: number; via?: string }
  | { op: "if"; test: Test; then: Op[]; else: Op[] }
  | { op: "check"; roll: Roll; then: Op[]; else: Op[]; push?: Op[] }
  | { op: "choice"; prompt?: string; options: Branch[] }
  | { op: "ask"; prompt: string; answers: string[]; clue: Test; then: Op[]; else: Op[] }
  /** `body` is shared between callers, and a beat's may lead back to itself. */
  | { op: "call"; body: Op[] }
  | { op: "tell"; telling: Telling }
);

/** What reaches the log and changes nothing. */
export type Telling =
  | { type: "say"; wording: Wording; who?: string; image?: string }
  | { type: "show"; asset: string }
  | { type: "act"; target: string; action?: string; verb: string }
  | { type: "page"; event: string; page: number }
  | { type: "rule"; rule: string };

export const TRUE: Test = { op: "const", value: true };
export const FALSE: Test = { op: "const", value: false };

export const constant = (value: boolean) => (value ? TRUE : FALSE);
export const between = (slot: number, low: number, high: number): Test =>
  low > high ? FALSE : { op: "range", slot, low, high };
export const equals = (slot: number, value: number) => between(slot, value, value);

export function not(test: Test): Test {
  if (test.op === "const") return constant(!test.value);
  return test.op === "not" ? test.test : { op: "not", test };
}

export function atLeast(wanted: number, tests: readonly Test[]): Test {
  const of = tests.filter((test) => test.op !== "const");
  const least = wanted - tests.filter((test) => test === TRUE).length;
  if (least <= 0) return TRUE;
  if (least > of.length) return FALSE;
  return of.length === 1 ? (of[0] as Test) : { op: "count", least, of };
}

export const all = (tests: readonly Test[]) => atLeast(tests.length, tests);
export const any = (tests: readonly Test[]) => atLeast(1, tests);

export const compare: Record<Comparator, (left: number, right: number) => boolean> = {
  eq: (left, right) => left === right,
  ne: (left, right) => left !== right,
  gt: (left, right) => left > right,
  gte: (left, right) => left >= right,
  lt: (left, right) => left < right,
  lte: (left, right) => left <= right,
};

export const calculate: Record<Operation, (value: number, amount: number) => number> = {
  set: (_, amount) => amount,
  add: (value, amount) => value + amount,
  sub: (value, amount) => value - amount,
  mul: (value, amount) => value * amount,
  div: (value, amount) => (amount === 0 ? value : Math.floor(value / amount)),
  mod: (value, amount) => (amount === 0 ? value : value % amount),
};

export const gain = (value: number, amount: number, ceiling = Infinity) =>
  Math.min(value + amount, Math.max(value, ceiling));

/** The lists that run directly inside an op. */
export function bodiesOf(op: Op): Op[][] {
  switch (op.op) {
    case "if":
    case "ask":
      return [op.then, op.else];
    case "check":
      return [op.then, op.else, op.push ?? []];
    case "choice":
      return op.options.map((option) => option.then);
    case "sanity":
      return [op.shock];
    case "call":
      return [op.body];
    case "set":
    case "calc":
    case "resource":
    case "move":
    case "travel":
    case "tell":
      return [];
  }
}
