/**
 * The relaxation on foot. Nothing gained is lost, but the party is in one place at a time, a move takes
 * at least its minutes, and a test on the clock holds only in its time. Each real line has such a route
 * that holds no less and is no later, yet past the same hours. So what no route gets to is out of reach.
 */
import FlatQueue from "flatqueue";
import { addTo, entry } from "../../collections";
import { LOCATION, type Move, type Op, PLAYERS_PLACE } from "../../program";
import type { Budget } from "./budget";
import { minutesOf } from "./lateness";
import { ALWAYS, type Literal, type RelaxedGraph } from "./relaxed-graph";

/** Nodes of the graph: one that counts at any moment of a commit, and one that counts only between commits. */
export interface Errand {
  during: number;
  after?: number;
}

interface Stop {
  room: number;
  /** A bit for each literal that has come to hold. */
  gained: bigint;
  time: number;
  last?: Stop;
  move?: Move;
}

/** How many inputs each node still lacks. Of those that lack none, the moves are only on offer. */
interface Spread {
  missing: Int32Array;
  reached: number[];
  offers: number[];
}

const BARRED = 2 ** 30;

/** Whether it holds of some value from `least` to `most`. */
const admits = ({ low, high, inside }: Literal, least: number, most = least) =>
  inside ? most >= low && least <= high : least < low || most > high;

const destinationsOf = (op: Op) => (op.op === "travel" && op.to !== PLAYERS_PLACE ? [op.to] : []);

const movesTo = ({ last, move }: Partial<Stop>): Move[] =>
  last ? movesTo(last).concat(move ?? []) : [];

/**
 * The moves of the earliest route, or undefined only if no game that starts with these values does
 * the errand. Where time does not bear on it, no moves are given. The clock must never fall.
 */
export function earliestRoute(
  graph: RelaxedGraph,
  start: ArrayLike<number>,
  { during, after = during }: Errand,
  budget: Budget,
): Move[] | undefined {
  const { inputs, outputs, literalAt, moveAt } = graph;
  const { clock = -1, deadlines, program } = graph.slice.survey;
  const { max } = program.slots.at(clock);
  const deadline = Math.min(max + 1, deadlines.get(clock) ?? Infinity);
  const canBeGained = (literal: Literal) =>
    ![LOCATION, clock].includes(literal.slot) && !admits(literal, start[literal.slot] as number);

  const arrivals = new Map<number, number[]>();
  for (const [op, node] of graph.runs)
    for (const room of destinationsOf(op)) addTo(arrivals, node, room);
  const relevant = new Set([during, after, ...arrivals.keys()]);
  for (const node of relevant) {
    const literal = literalAt.get(node);
    if (!literal || canBeGained(literal))
      for (const input of inputs[node] ?? []) relevant.add(input);
  }
  const literals = graph.literals.filter(({ node }) => relevant.has(node));
  const bits = new Map(
    literals.filter(canBeGained).map(({ node }, at) => [node, 1n << BigInt(at)]),
  );
  const needed = Int32Array.from(graph.needed, (count, node) =>
    relevant.has(node) ? count : BARRED,
  );
  const hours = [
    ...new Set(literals.flatMap(({ slot, low, high }) => (slot === clock ? [low, high + 1] : []))),
  ].filter((hour) => hour <= max);
  if (hours.length === 0 && deadline > max) return [];
  const hoursPast = (time: number) =>
    hours.reduce((count, hour) => count + Number(hour <= time), 0);

  function spread(missing: Int32Array, reached: number[]): Spread {
    const offers: number[] = [];
    // The list grows as it is walked.
    for (const node of reached)
      for (const next of outputs[node] ?? [])
        if (--(missing[next] as number) === 0) (moveAt.has(next) ? offers : reached).push(next);
    budget.spend(4 + reached.length / 4);
    return { missing, reached, offers };
  }

  /** All that can be so with these literals, at some time from `early` to `late`. */
  function standWith(held: ReadonlySet<number>, early: number, late = early): Spread {
    const [missing, first] = [needed.slice(), [ALWAYS]];
    for (const literal of literals) {
      const { node, slot } = literal;
      const holds = slot === clock ? admits(literal, early, late) : held.has(node);
      if (holds) first.push(node);
      if (holds || slot === clock) missing[node] = BARRED;
    }
    return spread(missing, first);
  }

  function heldAt({ room, gained }: Stop): Set<number> {
    const holds = (literal: Literal) => {
      const bit = bits.get(literal.node);
      return literal.slot === LOCATION ? admits(literal, room) : !bit || (gained & bit) > 0n;
    };
    return new Set(literals.filter(holds).map(({ node }) => node));
  }

  const endOf = (node: number | undefined, time: number) =>
    node === undefined ? time : Math.min(max, time + minutesOf(moveAt.get(node) as Move));

  /** Whether it could be done even by a party that splits up, and makes each move as soon as it can. */
  function isInSight(stop: Stop): boolean {
    const held = heldAt(stop);
    const underWay = new FlatQueue<number>();
    for (let time: number | undefined = stop.time; time !== undefined; ) {
      const [past, made] = [hoursPast(time), new Set<number>()];
      let now = standWith(held, time, max);
      for (;;) {
        if (now.reached.includes(during) || now.reached.includes(after)) return true;
        for (const node of now.reached) held.add(node);
        if (time < deadline) for (const node of now.offers) underWay.push(node, endOf(node, time));
        time = underWay.peekValue();
        if (time === undefined || hoursPast(time) > past) break;
        const node = underWay.pop() as number;
        now = spread(now.missing, made.has(node) ? [] : [node]);
        made.add(node);
      }
    }
    return false;
  }

  const queue = new FlatQueue<Stop>();
  const passed = new Map<string, bigint[]>();
  const passedLike = ({ room, time }: Stop) =>
    entry(passed, `${room} ${hoursPast(time)}`, () => []);
  const isNew = (stop: Stop) =>
    passedLike(stop).every((earlier) => (earlier | stop.gained) > earlier);
  queue.push({ room: start[LOCATION] as number, gained: 0n, time: start[clock] as number }, 0);
  for (let stop = queue.pop(); stop; stop = queue.pop()) {
    if (!isNew(stop)) continue;
    passedLike(stop).push(stop.gained);
    if (!isInSight(stop)) continue;
    const held = heldAt(stop);
    const here = standWith(held, stop.time);
    if (here.reached.includes(after)) return movesTo(stop);

    const spreads = new Map<string, Spread>();
    // No move stands for the start of the game, and for any that only passes the time.
    for (const node of [undefined, ...here.offers]) {
      const move = moveAt.get(node ?? -1);
      const early = endOf(node, stop.time);
      const stays = move?.body.flatMap(destinationsOf).length ? [] : [stop.room];
      for (const time of [early, ...hours.filter((hour) => hour > early)]) {
        const span = `${hoursPast(early)} ${hoursPast(time)}`;
        const around = entry(spreads, span, () => standWith(held, early, time));
        const reached = around.reached.concat(
          node ? spread(around.missing.slice(), [node]).reached : [],
        );
        if (reached.includes(during)) return movesTo({ last: stop, move });
        if (time >= deadline) continue;
        const gained = reached.reduce((all, each) => all | (bits.get(each) ?? 0n), stop.gained);
        for (const room of [...stays, ...reached.flatMap((each) => arrivals.get(each) ?? [])])
          if (isNew({ room, gained, time }))
            queue.push({ room, gained, time, last: stop, move }, time);
      }
    }
  }
  return undefined;
}
