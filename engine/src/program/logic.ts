/** Builds tests and ops, folding what is constant, and says what the operators mean. */
import type { Address, Comparator, Operation, Outcome } from "@casewright/schemas";
import type { Op, Test } from "./parts";
import { RANKED_OUTCOMES } from "./slots";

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

export const HEAD: Address = { table: "head", index: 0, path: [] };

export const setOp = (at: Address, slot: number, value = 1): Op => ({ at, op: "set", slot, value });

export function when(at: Address, test: Test, then: Op[], otherwise: Op[] = []): Op[] {
  if (test.op === "const") return test.value ? then : otherwise;
  return then.length + otherwise.length > 0 ? [{ at, op: "if", test, then, else: otherwise }] : [];
}

/** Runs the first list whose test holds. */
export const firstOf = (at: Address, cases: [Test, Op[]][]) =>
  cases.reduceRight<Op[]>((others, [test, ops]) => when(at, test, ops, others), []);

/** The ranks of the outcomes that a `check` condition or a list of `on` takes for the one that it names. */
export function ranksMeeting(wanted: Outcome): [low: number, high: number] {
  const rank = RANKED_OUTCOMES.indexOf(wanted);
  return wanted === "fumble" || wanted === "failure"
    ? [1, rank]
    : [rank, RANKED_OUTCOMES.length - 1];
}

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
      return [op.then, op.else, op.push ?? [], ...op.on.map(({ body }) => body)];
    case "blow":
      return [op.hit, op.extreme, op.counter ?? []];
    case "random":
      return op.rows.map((row) => row.then);
    case "choice":
      return op.options.map((option) => option.then);
    case "sanity":
      return [op.shock];
    case "call":
    case "each":
      return [op.body];
    case "set":
    case "calc":
    case "resource":
    case "skill":
    case "wait":
    case "move":
    case "travel":
    case "tell":
      return [];
  }
}
