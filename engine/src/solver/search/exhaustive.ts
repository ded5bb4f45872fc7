import { allowedMoves, type State } from "../../play";
import { type Budget, OutOfBudget } from "../budget";
import type { Lens } from "../model/lens";
import type { Board, Position } from "./board";
import { type ForkingTable, forEachOutcome } from "./outcomes";

/** A position, or a point inside a commit where the player or the dice decide. */
export interface Junction {
  position?: Position;
  next: Junction[];
  /** Of each way on, where the dice decide. */
  chances?: number[];
  previous: Junction[];
}

export interface Listing {
  /** Nearest first. The first is the position that the listing began from. */
  junctions: Junction[];
  /** By ending: the nearest position where the game ends so. */
  endings: Map<number, Junction>;
}

export interface ListingOptions {
  from: Position;
  most: number;
  luckless?: boolean;
  /** Sees every position that a commit leads to, and stops the listing by returning true. */
  visit?(position: Position, state: State): boolean;
}

/** Lists every position that can follow, breadth first. The lens must be exact. */
export function listPositions(
  board: Board,
  lens: Lens,
  options: ListingOptions,
  budget: Budget,
): Listing | undefined {
  const { from, most, luckless, visit } = options;
  const junctions: Junction[] = [];
  const endings = new Map<number, Junction>();
  const known = new Map<string, Junction>();
  const add = (position?: Position) =>
    junctions[junctions.push({ position, next: [], previous: [] }) - 1] as Junction;

  let stopped = false;
  const arrive = (position: Position, state: State) => {
    stopped ||= visit?.(position, state) ?? false;
    const key = position.ending === 0 ? lens.keyOf(state.values) : `ending ${position.ending}`;
    const junction = known.get(key) ?? add(position);
    known.set(key, junction);
    if (position.ending !== 0) endings.set(position.ending, junction);
    return junction;
  };

  add(from);
  for (const junction of junctions) {
    const { position } = junction;
    if (position?.ending !== 0) continue;
    if (known.size > most || junctions.length > most * 10) throw new OutOfBudget();
    const state = board.goTo(position);
    for (const move of position.parent ? allowedMoves(state) : [undefined]) {
      if (move && !lens.matters(move)) continue;
      const way = junction.next.length;
      forEachOutcome(state, { lens, luckless }, move, budget, (table) => {
        if (junctions.length > most * 20) throw new OutOfBudget();
        graft(junction, way, table, arrive(board.capture(move, table.picks), state), add);
      });
      if (stopped) return undefined;
    }
  }
  return { junctions, endings };
}

/** Hangs an outcome under the forks that led to it, making those that are new. */
function graft(
  root: Junction,
  way: number,
  { forks }: ForkingTable,
  leaf: Junction,
  add: () => Junction,
): void {
  let [junction, branch] = [root, way];
  const join = (next: Junction) => {
    junction.next[branch] = next;
    next.previous.push(junction);
    return next;
  };
  for (const { options, taken } of forks) {
    if (options.length === 1) continue;
    junction = junction.next[branch] ?? join(add());
    if (options[0]?.chance !== undefined)
      junction.chances ??= options.map(({ chance = 0 }) => chance);
    branch = taken;
  }
  join(leaf);
}

/** The junctions from which one of the targets can be reached, passing only those that `allowed` lets by. */
export function leadingTo(
  targets: Junction[],
  allowed: (junction: Junction) => boolean = () => true,
): Set<Junction> {
  const found = new Set(targets);
  for (const { previous } of found) {
    for (const junction of previous)
      if (!found.has(junction) && allowed(junction)) found.add(junction);
  }
  return found;
}

const SETTLED = 1e-13;

/** The chance of reaching a target from the first junction with the best play. */
export function bestChance({ junctions }: Listing, targets: Junction[], budget: Budget) {
  const hopeful = leadingTo(targets);
  // Those that can get there without ever risking a way out are certain, however long it takes.
  let certain = hopeful;
  for (let size = Infinity; certain.size < size; ) {
    budget.check();
    const safe = certain;
    size = safe.size;
    certain = leadingTo(
      targets,
      (one) => safe.has(one) && (!one.chances || one.next.every((next) => safe.has(next))),
    );
  }

  const numbers = new Map(junctions.map((junction, number) => [junction, number]));
  const values = Float64Array.from(junctions, (junction) => (certain.has(junction) ? 1 : 0));
  const open = [...hopeful]
    .filter((junction) => !certain.has(junction))
    .map((junction) => ({
      number: numbers.get(junction) as number,
      next: junction.next.map((next) => numbers.get(next) as number),
      chances: junction.chances,
    }));
  let moving = true;
  while (moving && budget.left > 0) {
    moving = false;
    for (const { number, next, chances } of open) {
      let value = 0;
      for (let way = 0; way < next.length; way++) {
        const onward = values[next[way] as number] as number;
        value = chances ? value + onward * (chances[way] as number) : Math.max(value, onward);
      }
      moving ||= value - (values[number] as number) > value * SETTLED;
      values[number] = value;
    }
  }
  const low = Math.min(1, values[0] as number);
  return { low, high: moving ? 1 : low };
}
