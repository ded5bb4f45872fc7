import type { State } from "../../play";
import { HP, type Move, type Op, SAN } from "../../program";
import { ALWAYS, type Literal, type RelaxedGraph } from "./relaxed-graph";

export interface Estimate {
  /** The goal that is nearest. */
  goal: number;
  /** The moves of a relaxed plan for it. */
  moves: Set<Move>;
  /** How many smallest steps the numbers in that plan still have to go. */
  gap: number;
}

const NOT_YET = -1;
/** Losses lie scattered and most happen once, so each point is worth a walk of this many moves. */
const WORTH_OF_A_POINT = 8;

/** Spreads through a relaxed graph from a position, one move further in each round. */
export class Relaxation {
  #missing = new Int32Array();
  #needed = new Int32Array();
  #isMove = new Uint8Array();
  /** The order in which nodes were reached. */
  #order = new Int32Array();
  #given = new Uint8Array();

  constructor(readonly graph: RelaxedGraph) {}

  /** Of the latest spread. */
  reached(node: number): boolean {
    return (this.#order[node] ?? NOT_YET) !== NOT_YET;
  }

  /** Stops at the first of the goals that it reaches, and returns it. The `failing` checks never succeed. */
  spread(
    state: State,
    goals: ReadonlySet<number> = new Set(),
    failing: Iterable<Op> = [],
  ): number | undefined {
    const { outputs, literals, successes } = this.graph;
    this.#reset();
    const [missing, order, isMove, given] = [this.#missing, this.#order, this.#isMove, this.#given];
    for (const op of failing) missing[successes.get(op) ?? ALWAYS] = 2 ** 30;

    let round = [ALWAYS];
    const { values } = state;
    for (const { node, slot, low, high, inside } of literals) {
      const value = values[slot] as number;
      if ((value >= low && value <= high) !== inside) continue;
      given[node] = 1;
      missing[node] = 0;
      round.push(node);
    }
    let count = 0;
    while (round.length > 0) {
      const next: number[] = [];
      for (let at = 0; at < round.length; at++) {
        const node = round[at] as number;
        order[node] = count++;
        const onward = outputs[node] as number[];
        if (onward.length === 0 && goals.has(node)) return node;
        for (const output of onward) {
          if (--(missing[output] as number) === 0) (isMove[output] ? next : round).push(output);
        }
      }
      round = next;
    }
    return undefined;
  }

  /** Undefined if none of the goals can be reached from here. */
  estimate(state: State, goals: ReadonlySet<number>, failing?: Iterable<Op>): Estimate | undefined {
    const goal = this.spread(state, goals, failing);
    if (goal === undefined) return undefined;
    const { inputs, moveAt, literalAt } = this.graph;
    const order = this.#order;
    const moves = new Set<Move>();
    const gaps = new Map<number, number>();
    const plan = new Set([goal]);
    for (const node of plan) {
      if (this.#given[node]) continue;
      if (this.#isMove[node]) moves.add(moveAt.get(node) as Move);
      const literal = literalAt.get(node);
      if (literal)
        gaps.set(literal.slot, Math.max(gaps.get(literal.slot) ?? 0, this.#gap(state, literal)));
      const used = (inputs[node] as number[]).filter((input) => order[input] !== NOT_YET);
      const needed = this.#needed[node] as number;
      if (used.length > needed) used.sort((a, b) => (order[a] as number) - (order[b] as number));
      for (let at = 0; at < needed; at++) plan.add(used[at] as number);
    }
    let gap = 0;
    for (const [slot, steps] of gaps)
      gap += slot === HP || slot === SAN ? steps * WORTH_OF_A_POINT : steps;
    return { goal, moves, gap };
  }

  #gap(state: State, { slot, low, high, inside }: Literal): number {
    const step = this.graph.steps.get(slot);
    if (step === undefined) return 0;
    const value = state.get(slot);
    return (
      (inside ? Math.max(low - value, value - high) : Math.min(value - low, high - value) + 1) /
      step
    );
  }

  #reset(): void {
    const { needed, moveAt } = this.graph;
    if (this.#needed.length !== needed.length) {
      this.#needed = Int32Array.from(needed);
      this.#missing = new Int32Array(needed.length);
      this.#order = new Int32Array(needed.length);
      this.#given = new Uint8Array(needed.length);
      this.#isMove = new Uint8Array(needed.length);
      for (const node of moveAt.keys()) this.#isMove[node] = 1;
    }
    this.#missing.set(this.#needed);
    this.#order.fill(NOT_YET);
    this.#given.fill(0);
  }
}
