import { entry } from "../../collections";
import type { State } from "../../play";
import type { Move } from "../../program";
import { type Budget, OutOfBudget } from "../model/budget";
import type { Slice } from "../model/slice";
import { movesOnOffer } from "./actors";
import type { Board, Position } from "./board";
import { type ForkingTable, forEachOutcome, type Manner } from "./outcomes";

/** Where a game can still get to: bits of a junction's `reach`. */
export const ENDS = 1;
export const WINS = 2;
export type Aim = typeof ENDS | typeof WINS;

/** A position, or a point inside a commit where the player or the dice decide. */
export interface Junction {
  position?: Position;
  next: Junction[];
  /** Of each way on, where the dice decide. */
  chances?: number[];
  previous: Junction[];
  /** By the ways listed so far. */
  reach: number;
}

/** Positions listed one by one, breadth first, as far as the questions asked need. The slice must be exact. */
export class Listing {
  readonly junctions: Junction[] = [];
  readonly #known = new Map<string, Junction>();
  #expanded = 0;

  /** `visit` sees every position that a commit leads to. */
  constructor(
    private readonly board: Board,
    readonly manner: Manner & { slice: Slice; offers?: (state: State) => Move[] },
    private readonly most: number,
    private readonly visit?: (position: Position, state: State) => void,
  ) {}

  reaches(position: Position, aim: Aim, budget: Budget): boolean {
    const junction = this.#junctionOf(position, this.board.goTo(position));
    this.#expand(budget, () => (junction.reach & aim) !== 0);
    return (junction.reach & aim) !== 0;
  }

  /** Lists all that can follow the start. */
  finish(budget: Budget): void {
    this.#junctionOf(this.board.origin, this.board.state);
    this.#expand(budget, () => false);
  }

  #expand(budget: Budget, enough: () => boolean): void {
    const { board, junctions, manner, most } = this;
    for (; this.#expanded < junctions.length && !enough(); this.#expanded++) {
      const junction = junctions[this.#expanded] as Junction;
      const { position } = junction;
      if (position?.ending !== 0) continue;
      if (this.#known.size > most) throw new OutOfBudget();
      // An earlier try may have run out of budget half way through it.
      junction.next = [];
      const state = board.goTo(position);
      for (const move of position.parent ? (manner.offers ?? movesOnOffer)(state) : [undefined]) {
        if (move && !manner.slice.matters(move)) continue;
        const way = junction.next.length;
        forEachOutcome(state, manner, move, budget, (table) => {
          if (junctions.length > most * 20) throw new OutOfBudget();
          const next = board.capture(move, table);
          this.visit?.(next, state);
          this.#graft(junction, way, table, this.#junctionOf(next, state));
        });
      }
    }
  }

  #junctionOf(position: Position, { values, program }: State): Junction {
    const { ending, parent } = position;
    const key = !parent || ending !== 0 ? `ending ${ending}` : this.manner.slice.keyOf(values);
    const reach = ending === 0 ? 0 : program.endings[ending - 1]?.win ? ENDS | WINS : ENDS;
    return entry(this.#known, key, () => this.#add(position, reach));
  }

  #add(position?: Position, reach = 0): Junction {
    const junction = { position, next: [], previous: [], reach };
    this.junctions.push(junction);
    return junction;
  }

  /** Hangs an outcome under the forks that led to it, making those that are new. */
  #graft(root: Junction, way: number, { forks }: ForkingTable, leaf: Junction): void {
    let [junction, branch] = [root, way];
    const join = (next: Junction) => {
      junction.next[branch] = next;
      next.previous.push(junction);
      return next;
    };
    for (const { options, taken } of forks) {
      if (options.length === 1) continue;
      junction = junction.next[branch] ?? join(this.#add());
      if (options[0]?.chance !== undefined)
        junction.chances ??= options.map(({ chance = 0 }) => chance);
      branch = taken;
    }
    join(leaf);
    const waiting = [junction];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      if ((next.reach | leaf.reach) === next.reach) continue;
      next.reach |= leaf.reach;
      for (const before of next.previous) waiting.push(before);
    }
  }
}

/** The junctions from which one of the targets can be reached, passing only those that `allowed` lets by. */
function leadingTo(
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

/** The chance of winning from the first junction with the best play. The listing must be finished. */
export function bestChance({ junctions }: Listing, budget: Budget) {
  const targets = junctions.filter(({ position, reach }) => position?.ending && reach & WINS);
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
