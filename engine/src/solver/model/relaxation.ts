import { DAY, roundTheDay } from "../../format";
import type { State } from "../../play";
import type { Move, Op } from "../../program";
import { ALWAYS, type Literal, type RelaxedGraph } from "./relaxed-graph";

/** Of a relaxed plan for the nearest goal. */
export interface Estimate {
  moves: number;
  /** How many smallest steps its numbers still have to go. */
  gap: number;
  /** The minutes that it must let pass, which `gap` leaves out. */
  wait: number;
  /** And those until a time of day that it needs. */
  lull: number;
}

const NOT_YET = -1;
const GIVEN = -1;
/** What puts a node off: a move until the next round, and a change of HP or SAN until nothing else is left. */
const [MOVE, WAIT, HARM] = [1, 2, 3];
/** Losses lie scattered and most happen once, so each point is worth a walk of this many moves. */
const WORTH_OF_A_POINT = 8;

/** What a spread does without. */
export interface Restraint {
  /** These checks never succeed, and these losses never end the game. */
  failing?: Iterable<Op>;
  /** Waiting for a later hour comes only after all else. */
  hurried?: boolean;
  /** A node that is never reached, unless the position gives it. */
  barred?: number;
}

/** Lists of nodes laid end to end: those of node n run from `starts[n]` to `starts[n + 1]`. */
function packed(lists: number[][]) {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach(({ length }, node) => {
    starts[node + 1] = (starts[node] as number) + length;
  });
  const nodes = new Int32Array(starts.at(-1) as number);
  let end = 0;
  for (const list of lists) for (const node of list) nodes[end++] = node;
  return { starts, nodes };
}

/** The graph and the state of one spread in flat arrays, since a search spreads at every step. */
function layOut({ needed, inputs, outputs, moveAt, literals, hours, steps, slice }: RelaxedGraph) {
  const ints = () => new Int32Array(needed.length);
  const { clock, vitals } = slice.survey;
  const delays = new Uint8Array(needed.length);
  for (const node of moveAt.keys()) delays[node] = MOVE;
  for (const { node } of hours) delays[node] = WAIT;
  for (const { node, slot } of literals)
    delays[node] = slot === clock ? WAIT : vitals.includes(slot) ? HARM : 0;
  return {
    needed: Int32Array.from(needed),
    inputs: packed(inputs),
    outputs: packed(outputs),
    delays,
    counted: literals.filter(({ slot }) => steps.has(slot)),
    missing: ints(),
    /** The order in which nodes were reached. */
    order: ints(),
    /** The input that reached each node last, or `GIVEN` if the position itself did. */
    cause: ints(),
    queue: ints(),
    laterMoves: ints(),
    planned: new Uint8Array(needed.length),
  };
}

/** Spreads through a relaxed graph from a position, one move further in each round. */
export class Relaxation {
  #flat: ReturnType<typeof layOut>;
  readonly #nodeOf: Map<Move, number>;

  constructor(readonly graph: RelaxedGraph) {
    this.#flat = layOut(graph);
    this.#nodeOf = new Map([...graph.moveAt].map(([node, move]) => [move, node]));
  }

  /** Of the latest spread. */
  reached(node: number): boolean {
    return (this.#flat.order[node] ?? NOT_YET) !== NOT_YET;
  }

  /** Of the latest estimate. */
  planned(move: Move): boolean {
    return this.#flat.planned[this.#nodeOf.get(move) ?? NOT_YET] === 1;
  }

  /** Stops at the first of the goals that it reaches, and returns it. */
  spread(
    { values }: State,
    goals: ReadonlySet<number> = new Set(),
    { failing = [], hurried, barred = ALWAYS }: Restraint = {},
  ): number | undefined {
    const { graph } = this;
    graph.slice.survey.limit.spend(graph.needed.length / 16);
    if (this.#flat.needed.length !== graph.needed.length) this.#flat = layOut(graph);
    const { needed, missing, order, cause, delays, queue, laterMoves } = this.#flat;
    const { starts, nodes } = this.#flat.outputs;
    missing.set(needed);
    order.fill(NOT_YET);
    missing[barred] = 2 ** 30;
    for (const op of failing)
      missing[graph.successes.get(op) ?? graph.lastStraws.get(op) ?? ALWAYS] = 2 ** 30;

    let end = 0;
    queue[end++] = ALWAYS;
    cause[ALWAYS] = GIVEN;
    for (const { node, slot, low, high, inside } of graph.literals) {
      const value = values[slot] as number;
      if ((value >= low && value <= high) !== inside) continue;
      cause[node] = GIVEN;
      missing[node] = 0;
      queue[end++] = node;
    }
    const now = values[graph.slice.survey.clock ?? 0] as number;
    for (const { node, from, length } of graph.hours) {
      if (roundTheDay(now - from) >= length) continue;
      cause[node] = GIVEN;
      missing[node] = 0;
      queue[end++] = node;
    }
    const waits: number[] = [];
    const harms: number[] = [];
    for (let at = 0, later = 0; at < end; ) {
      const node = queue[at] as number;
      order[node] = at++;
      const first = starts[node] as number;
      const last = starts[node + 1] as number;
      if (first === last && goals.has(node)) return node;
      for (let edge = first; edge < last; edge++) {
        const output = nodes[edge] as number;
        if (--(missing[output] as number) !== 0) continue;
        cause[output] = node;
        const delay = delays[output];
        if (delay === MOVE) laterMoves[later++] = output;
        else if (delay === HARM) harms.push(output);
        else if (delay === WAIT && hurried) waits.push(output);
        else queue[end++] = output;
      }
      if (at < end) continue;
      for (let move = 0; move < later; move++) queue[end++] = laterMoves[move] as number;
      later = 0;
      if (at < end) continue;
      for (const next of (waits.length > 0 ? waits : harms).splice(0)) queue[end++] = next;
    }
    return undefined;
  }

  /** Undefined if none of the goals can be reached from here. */
  estimate(state: State, goals: ReadonlySet<number>, restraint?: Restraint): Estimate | undefined {
    const goal = this.spread(state, goals, restraint);
    const { needed, order, cause, delays, planned, counted, queue: waiting } = this.#flat;
    const { starts, nodes } = this.#flat.inputs;
    planned.fill(0);
    if (goal === undefined) return undefined;

    let moves = 0;
    let end = 0;
    const plan = (node: number) => {
      if (planned[node] || cause[node] === GIVEN) return;
      planned[node] = 1;
      waiting[end++] = node;
    };
    for (plan(goal); end > 0; ) {
      const node = waiting[--end] as number;
      const last = cause[node] as number;
      if (delays[node] === MOVE) moves++;
      if (needed[node] === 1) plan(last);
      else {
        for (let edge = starts[node] as number; edge < (starts[node + 1] as number); edge++) {
          const reached = order[nodes[edge] as number] as number;
          if (reached !== NOT_YET && reached <= (order[last] as number))
            plan(nodes[edge] as number);
        }
      }
    }

    const gaps = new Map<number, number>();
    for (const literal of counted) {
      if (!planned[literal.node]) continue;
      gaps.set(literal.slot, Math.max(gaps.get(literal.slot) ?? 0, this.#gap(state, literal)));
    }
    const { clock, vitals } = this.graph.slice.survey;
    let gap = 0;
    for (const [slot, way] of gaps) {
      const steps = slot === clock ? 0 : way / (this.graph.steps.get(slot) as number);
      gap += vitals.includes(slot) ? steps * WORTH_OF_A_POINT : steps;
    }
    let lull = 0;
    for (const { node, from } of this.graph.hours)
      if (planned[node]) lull = Math.max(lull, roundTheDay(from - state.get(clock ?? 0)) || DAY);
    return { moves, gap, wait: gaps.get(clock ?? -1) ?? 0, lull };
  }

  #gap(state: State, { slot, low, high, inside }: Literal): number {
    const value = state.get(slot);
    return inside ? Math.max(low - value, value - high) : Math.min(value - low, high - value) + 1;
  }
}
