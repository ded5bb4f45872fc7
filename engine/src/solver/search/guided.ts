import FlatQueue from "flatqueue";
import { allowedMoves, type State } from "../../play";
import type { Move, Op } from "../../program";
import type { Budget } from "../model/budget";
import type { Relaxation } from "../model/relaxation";
import type { Board, Position } from "./board";
import { noveltyTest, scramble } from "./novelty";
import { type Fortune, forEachOutcome, type Manner } from "./outcomes";

export interface Query {
  from: Position;
  relaxation: Relaxation;
  /** The nodes of the relaxed graph to head for. */
  goals: ReadonlySet<number>;
  /** Nodes to pass on the way, while they can be reached. */
  errands?: number[];
  luckless?: boolean;
  fortune?: Fortune;
  /** Checks that must fail, and losses of HP or SAN not to head for. */
  failing?: Op[];
  /** Asked of each position as it is first met. */
  arrived(position: Position, state: State): boolean;
  /** False for a position that is not worth going on from. */
  viable?(position: Position, state: State): boolean;
}

/**
 * How much the steps already taken count against a line, and how much the numbers still to go.
 * No one weighing suits every story, so a search that fails is tried again with the next.
 */
const TEMPERS = [
  { thrift: 0.3, patience: 1, hurried: true },
  { thrift: 0, patience: 3, hurried: false },
  { thrift: 0.7, patience: 0.2, hurried: true },
  { thrift: 0.15, patience: 0.5, hurried: true },
] as const;

const MOST_POSITIONS = 400_000;
/** Added to the cost of going on from a position that shows nothing new. */
const STALE = 1000;

interface Lead {
  position: Position;
  /** Leaves out the clock. */
  hash: number;
}

/**
 * Best-first search over real positions, led by relaxed plans. It proves nothing by failing.
 * `round` picks the temper and how long it goes on: each round may try twice as much as the last.
 */
export function search(
  board: Board,
  query: Query,
  budget: Budget,
  round = 0,
): Position | undefined {
  const { relaxation, goals, luckless, fortune } = query;
  const { slice, successes } = relaxation.graph;
  const { clock } = slice.survey;
  const { thrift, patience, hurried } = TEMPERS[round % TEMPERS.length] ?? TEMPERS[0];
  const manner: Manner = {
    slice,
    luckless,
    failing: query.failing,
    fortune,
    sparse: round < TEMPERS.length,
  };
  const failing = luckless || fortune === "bad" ? [...successes.keys()] : query.failing;
  const cuts = clock === undefined ? [] : slice.cutsOf(clock);
  const seenAs = (slot: number, value: number) =>
    slot === clock ? cuts.findLastIndex((cut) => cut <= value) : slice.canon(slot, value);
  const timeOf = (state: State) => (clock === undefined ? 0 : slice.canon(clock, state.get(clock)));

  const frontier = new FlatQueue<Lead & { move?: Move }>();
  const met = new Set<number>();
  const earliest = new Map<string, number>();
  const isNovel = noveltyTest(slice);
  let allowance: number | undefined;
  let found: Position | undefined;

  // A move waits under the estimate of the position before it, so most are never played.
  const open = ({ position, hash }: Lead) => {
    const state = board.goTo(position);
    budget.tick();
    const estimate = relaxation.estimate(state, goals, { failing, hurried }, query.errands);
    if (!estimate && position.parent) return;
    const distance = (estimate?.moves ?? 0) + (estimate?.gap ?? 0) * patience;
    if (position.parent) {
      allowance ??= Math.min(
        MOST_POSITIONS,
        (300 + 30 * (estimate?.moves ?? 0) + 5 * (estimate?.gap ?? 0)) * 2 ** round,
      );
      // Coming back later to the same things, and no nearer, is only a loss of time.
      const key = `${hash} ${distance}`;
      if (round < TEMPERS.length && (earliest.get(key) ?? Infinity) <= timeOf(state)) return;
      earliest.set(key, timeOf(state));
      allowance--;
    }
    const staleness = isNovel(state, distance) ? 0 : STALE;
    for (const move of position.parent ? allowedMoves(state) : [undefined]) {
      if (move && !slice.matters(move)) continue;
      const helpful = !move || relaxation.planned(move);
      const cost = position.depth * thrift + distance + staleness + (helpful ? -1 : 1);
      frontier.push({ position, hash, move }, cost - position.depth * 1e-6);
    }
  };

  if (query.from.parent && query.arrived(query.from, board.goTo(query.from))) return query.from;
  open({ position: query.from, hash: 0 });
  for (let next = frontier.pop(); next && (allowance ?? 1) > 0; next = frontier.pop()) {
    const { position: parent, hash: parentHash, move } = next;
    const state = board.goTo(parent);
    const leads: Lead[] = [];
    forEachOutcome(state, manner, move, budget, (table) => {
      if (found) return;
      const position = board.capture(move, table);
      if (query.arrived(position, state)) found = position;
      let hash = parentHash;
      for (let at = 0; at < position.changes.length; at += 3) {
        const [slot = 0, former = 0, value = 0] = position.changes.slice(at, at + 3);
        hash ^= scramble(slot, seenAs(slot, former)) ^ scramble(slot, seenAs(slot, value));
      }
      const identity = hash + timeOf(state) * 2 ** 32;
      if (position.ending !== 0 || met.has(identity) || query.viable?.(position, state) === false)
        return;
      met.add(identity);
      leads.push({ position, hash });
    });
    if (found) return found;
    for (const lead of leads) open(lead);
  }
  return undefined;
}
