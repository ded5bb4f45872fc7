/**
 * Best-first width search, for puzzles whose relaxed plans mislead: where things must be carried,
 * put down and used up in the right order. It prefers positions that show an atom, or a pair of
 * them, not yet seen at the same progress. It proves nothing by failing.
 */
import FlatQueue from "flatqueue";
import { entry } from "../../collections";
import type { State } from "../../play";
import { ENDING, HELD, LOCATION, type Move, PLAYERS_PLACE } from "../../program";
import type { Budget } from "../model/budget";
import type { Literal } from "../model/relaxed-graph";
import { movesOnOffer } from "./actors";
import { Atoms, type Sight } from "./atoms";
import type { Board, Position } from "./board";
import { scramble } from "./novelty";
import { forEachOutcome, type Manner } from "./outcomes";
import { replay } from "./plans";
import { MOST_POSITIONS, mannerOf, type Query, Trail } from "./query";

interface Node {
  position: Position;
  hash: number;
  /** The milestones that have ever held on the way here, as bits, and how many they are. */
  passed: bigint;
  progress: number;
  /** How often on the way something was used up for nothing. */
  waste: number;
  expanded?: boolean;
}

/** The positions in which the same things are gone, or done for good. */
interface Cell {
  /** Undefined if the relaxation sees no goal from there. */
  waiting: FlatQueue<Node> | undefined;
  expansions: number;
}

const STALE = 3;
/** In items strewn. */
const COST_OF_WASTE = 2;
/** In moves of a relaxed plan. */
const COST_OF_STREWING = 3;
/** Atoms and pairs are remembered in a table of this many bits; a collision costs only some novelty. */
const SEEN_BITS = 25;
/** Past this many atoms, only pairs with one that play can undo are told apart. */
const MOST_PAIRED = 60;

/** Where the move puts a thing, if that is all that it does. */
function destinationOf({ body }: Move): number | undefined {
  const [only, ...others] = body.filter(({ op }) => op !== "tell");
  return only?.op === "move" && others.length === 0 ? only.to : undefined;
}

/** A search that goes astray tends to stay so: after this many positions it starts afresh, with half as many again. */
const FIRST_ALLOWANCE = 3000;

/** A later `run` goes on where the budget stopped the last. */
export class WidthSearch {
  #descent: Descent | undefined;
  #restarts = 0;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
  ) {}

  /** The next position that has arrived, or undefined once there is nowhere left to look. */
  run(budget: Budget): Position | undefined {
    for (; ; this.#restarts++, this.#descent = undefined) {
      const allowance = FIRST_ALLOWANCE * 1.5 ** this.#restarts;
      if (allowance > MOST_POSITIONS) return undefined;
      this.#descent ??= new Descent(this.board, this.query, this.#restarts);
      const found = this.#descent.run(budget, allowance);
      if (found || this.#descent.size < allowance) return found;
    }
  }
}

/** One try. Its `salt` picks the order in which moves are tried. */
class Descent {
  size = 0;
  readonly #atoms: Atoms;
  readonly #manner: Manner;
  readonly #trail: Trail;
  readonly #wanted: Literal[];
  readonly #seen = new Int32Array(2 ** (SEEN_BITS - 5));
  readonly #byNovelty = new FlatQueue<Node>();
  readonly #byProgress = new FlatQueue<Node>();
  readonly #byEstimate = new FlatQueue<Node>();
  readonly #byCell = new FlatQueue<Cell>();
  readonly #cells = new Map<number, Cell>();
  #current: Node | undefined;
  #found: Position | undefined;
  #turns = 0;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
    private readonly salt: number,
  ) {
    const { graph } = query.relaxation;
    this.#atoms = new Atoms(graph.slice);
    this.#manner = mannerOf(query, true);
    this.#trail = new Trail(graph.slice);
    this.#current = { position: query.from, hash: 0, passed: 0n, progress: 0, waste: 0 };

    const behind = new Set(query.goals);
    this.#wanted = [];
    for (const node of behind) {
      const literal = graph.literalAt.get(node);
      if (!literal || literal.slot === ENDING)
        for (const input of graph.inputs[node] ?? []) behind.add(input);
      else if (literal.slot !== LOCATION && !this.#atoms.isAimless(literal.slot, literal.low))
        this.#wanted.push(literal);
    }
  }

  run(budget: Budget, allowance: number): Position | undefined {
    this.#found = undefined;
    while (!this.#found && this.size < allowance) {
      this.#current ??= this.#next();
      if (!this.#current) break;
      this.#expand(this.#current, budget);
      this.#current.expanded = true;
      this.#current = undefined;
    }
    return this.#found;
  }

  /** The queues take turns. All but the one by estimate hold every node. */
  #next(): Node | undefined {
    const turn = this.#turns++ % 4;
    const first = firstFresh([this.#byEstimate, this.#byNovelty, this.#byProgress][turn]);
    if (first) return first;
    for (let cell = this.#byCell.pop(); cell; cell = this.#byCell.pop()) {
      const node = firstFresh(cell.waiting);
      if (cell.waiting?.length) this.#byCell.push(cell, ++cell.expansions);
      if (node) return node;
    }
    return undefined;
  }

  #expand(node: Node, budget: Budget): void {
    const { board } = this;
    const { position } = node;
    const state = board.goTo(position);
    const { slice } = this.query.relaxation.graph;
    const moves = position.parent ? movesOnOffer(state).filter((one) => slice.matters(one)) : [];
    const lot = ({ at }: Move) =>
      scramble(at.index * 64 + this.salt, Number(at.path.at(-1)) || at.table.length);
    moves.sort((a, b) => lot(a) - lot(b));
    for (const move of position.parent ? moves : [undefined]) {
      forEachOutcome(state, this.#manner, move, budget, (table) =>
        this.#meet(this.#after(node, board.capture(move, table)), state),
      );
    }
    // Taking all and dropping all count as single moves.
    for (const place of [HELD, PLAYERS_PLACE]) {
      const all = moves.filter((move) => destinationOf(move) === place);
      if (all.length < 2) continue;
      let last = node;
      for (const move of all) {
        const next = replay(board, last.position, { move, picks: [] }, this.#manner)?.position;
        if (next) last = this.#after(last, next);
      }
      this.#meet(last, board.goTo(last.position));
    }
  }

  #after({ hash, passed, progress, waste }: Node, position: Position): Node {
    const node = { position, hash: this.#trail.hashOf(position, hash), passed, progress, waste };
    const { changes } = position;
    for (let at = 0; at < changes.length; at += 3) {
      const milestone = this.#atoms.milestone(changes[at] as number, changes[at + 2] as number);
      const bit = milestone === undefined ? 0n : 1n << BigInt(milestone);
      if ((node.passed | bit) === node.passed) continue;
      node.passed |= bit;
      node.progress++;
    }
    if (node.progress === progress && this.#atoms.onlyDestroys(changes)) node.waste++;
    return node;
  }

  #meet(node: Node, state: State): void {
    const { position, progress } = node;
    const { relaxation, goals, arrived, viable } = this.query;
    if (position.ending === 0 && !this.#trail.isEarliest(node.hash, state)) return;
    if (arrived(position, state)) this.#found ??= position;
    if (position.ending !== 0 || viable?.(position, state) === false) return;
    const sight = this.#atoms.sightOf(state);
    const cell = entry(this.#cells, sight.cell, () => ({
      waiting: relaxation.spread(state, goals) === undefined ? undefined : new FlatQueue<Node>(),
      expansions: 0,
    }));
    if (!cell.waiting) return;

    let unmet = 0;
    for (const { slot, low, high, inside } of this.#wanted) {
      const value = state.values[slot] as number;
      if ((value >= low && value <= high) !== inside) unmet++;
    }
    const setting = scramble(unmet, progress);
    let novelty = this.#noveltyOf(sight, setting);
    const here = scramble(setting, state.get(LOCATION));
    for (const count of sight.counts) if (this.#isNew(here, count)) novelty = Math.min(novelty, 2);
    const mess = sight.strewn + node.waste * COST_OF_WASTE;
    novelty += mess;
    const tie = position.depth * 1e-4;
    const byNovelty = novelty * 1e8 + unmet * 1e4 - progress + tie;
    this.size++;
    if (novelty < STALE) {
      const estimate = relaxation.estimate(state, goals);
      if (!estimate) return;
      this.#byEstimate.push(node, estimate.moves + mess * COST_OF_STREWING - progress + tie);
    }
    this.#byNovelty.push(node, byNovelty);
    this.#byProgress.push(node, Number(novelty >= STALE) * 1e8 - progress * 1e2 + novelty + tie);
    if (cell.waiting.length === 0) this.#byCell.push(cell, cell.expansions);
    cell.waiting.push(node, byNovelty);
  }

  /** The size of the smallest set of its atoms that is new in this setting. */
  #noveltyOf({ atoms, fluents }: Sight, setting: number): number {
    const paired = atoms.length > MOST_PAIRED ? Math.min(fluents, MOST_PAIRED) : atoms.length;
    let novelty = STALE;
    for (let first = 0; first < atoms.length; first++) {
      const base = Math.imul((atoms[first] as number) ^ setting, 0x2c1b3c6d);
      const last = first < paired ? atoms.length - 1 : first;
      for (let second = first; second <= last; second++) {
        if (this.#isNew(base, atoms[second] as number))
          novelty = Math.min(novelty, second === first ? 1 : 2);
      }
    }
    return novelty;
  }

  #isNew(base: number, atom: number): boolean {
    const bit = Math.imul(base + atom, 0x9e3779b1) >>> (32 - SEEN_BITS);
    const word = this.#seen[bit >> 5] as number;
    this.#seen[bit >> 5] = word | (1 << bit);
    return (word & (1 << bit)) === 0;
  }
}

function firstFresh(queue: FlatQueue<Node> | undefined): Node | undefined {
  let node = queue?.pop();
  while (node?.expanded) node = queue?.pop();
  return node;
}
