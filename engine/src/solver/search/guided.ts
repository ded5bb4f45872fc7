import FlatQueue from "flatqueue";
import { entry } from "../../collections";
import type { Move, Op, Program } from "../../program";
import type { Budget } from "../model/budget";
import { shiftOf } from "../model/survey";
import { movesOnOffer, within } from "./actors";
import type { Board, Position } from "./board";
import { noveltyTest, scramble } from "./novelty";
import { forEachOutcome } from "./outcomes";
import { MOST_POSITIONS, mannerOf, type Query, Trail } from "./query";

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

/** Added to the cost of going on from a position that shows nothing new. */
const STALE = 1000;

/** Little, or a search would never let the doors close and go on to the next day. */
const WORTH_OF_A_LULL = 1 / 360;

const AN_HOUR = 60;
const knownMinutes = new WeakMap<Move | Program, number>();

/** How long a move takes, up to an hour, if it can be made again and again. */
function minutesOf(move: Move | undefined): number {
  const minutes = (op: Op) => (op.op === "wait" ? AN_HOUR : 0);
  const count = ({ timing, body, fresh, kind }: Move) => {
    if (kind === "action" && fresh.op !== "const") return 0;
    const own = timing.flatMap((op) => shiftOf(op) ?? []);
    return Math.min(
      AN_HOUR,
      within(body).reduce((most, op) => Math.max(most, minutes(op)), Math.max(0, ...own)),
    );
  };
  return move ? entry(knownMinutes, move, () => count(move)) : 0;
}

const longestOf = (program: Program) =>
  entry(knownMinutes, program, () =>
    program.moves.reduce((most, move) => Math.max(most, minutesOf(move)), 0),
  );

interface Lead {
  position: Position;
  /** Leaves out the clock. */
  hash: number;
  /** The moves so far, but for those that only waited. */
  steps: number;
  /** The last of them only waited. */
  isIdle?: boolean;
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
  const { relaxation, goals, luckless } = query;
  const { slice, successes } = relaxation.graph;
  const { thrift, patience, hurried } = TEMPERS[round % TEMPERS.length] ?? TEMPERS[0];
  const manner = mannerOf(query, round < TEMPERS.length);
  const failing = luckless ? [...successes.keys()] : query.failing;
  const trail = new Trail(slice);

  const shortest = relaxation.graph.steps.get(slice.survey.clock ?? -1) ?? 1;
  const longest = Math.max(shortest, longestOf(slice.survey.program));
  const pace = hurried && !query.waitsLast ? 1.5 * longest : shortest;

  const frontier = new FlatQueue<Lead & { move?: Move }>();
  const met = new Set<number>();
  const isNovel = noveltyTest(slice);
  let allowance: number | undefined;
  let longestWait = 0;
  let found: Position | undefined;

  // A move waits under the estimate of the position before it, so most are never played.
  const open = ({ position, hash, steps, isIdle }: Lead) => {
    const state = board.goTo(position);
    budget.tick();
    const estimate = relaxation.estimate(state, goals, { failing, hurried });
    if (!estimate && position.parent) return;
    const { moves = 0, wait = 0, lull = 0 } = estimate ?? {};
    const isEarly = query.waitsLast && moves > 1;
    longestWait = Math.max(longestWait, wait);
    const gap = (estimate?.gap ?? 0) + (isEarly ? longestWait : wait) / pace;
    const distance =
      moves + gap * patience + lull * WORTH_OF_A_LULL + (query.further?.(position, state) ?? 0);
    if (position.parent) {
      allowance ??= Math.min(
        MOST_POSITIONS,
        (300 + 30 * moves + 5 * gap + (wait + lull) / 2) * 2 ** round,
      );
      const isEarliest = trail.isEarliest(hash ^ scramble(-1, distance * 100), state);
      if (!isEarliest && round < TEMPERS.length) return;
      allowance--;
    }
    const staleness = isNovel(state, distance) || isIdle ? 0 : STALE;
    const offers = position.parent ? movesOnOffer(state) : [undefined];
    const longestHere = lull > 0 ? Math.max(1, ...offers.map(minutesOf)) : Infinity;
    for (const move of offers) {
      if (move && !slice.matters(move)) continue;
      const waits = minutesOf(move) === longestHere;
      const helpful = !move || relaxation.planned(move);
      // Errands come first, and then the longest way to pass the time.
      const idling =
        wait > 0 && !isEarly ? ((query.waitsLast ? 3 : 1.9) * minutesOf(move)) / longest : 0;
      const cost =
        steps * thrift + distance + staleness + (helpful ? -1 : waits ? -0.5 : 1 - idling);
      const lead = { position, hash, move, steps: steps + (waits ? 0 : 1), isIdle: waits };
      frontier.push(lead, cost - position.depth * 1e-6);
    }
  };

  if (query.from.parent && query.arrived(query.from, board.goTo(query.from))) return query.from;
  open({ position: query.from, hash: 0, steps: 0 });
  for (let next = frontier.pop(); next && (allowance ?? 1) > 0; next = frontier.pop()) {
    const { position: parent, hash: parentHash, move, steps, isIdle } = next;
    const state = board.goTo(parent);
    const leads: Lead[] = [];
    forEachOutcome(state, manner, move, budget, (table) => {
      if (found) return;
      const position = board.capture(move, table);
      if (query.arrived(position, state)) found = position;
      const hash = trail.hashOf(position, parentHash);
      const identity = trail.identityOf(hash, state);
      if (position.ending !== 0 || met.has(identity) || query.viable?.(position, state) === false)
        return;
      met.add(identity);
      leads.push({ position, hash, steps, isIdle });
    });
    if (found) return found;
    for (const lead of leads) open(lead);
  }
  return undefined;
}
