import { entry } from "../../collections";
import { presentEvents, type State } from "../../play";
import type { Op, Program, ScenePage } from "../../program";
import { attempt, type Budget } from "../model/budget";
import { type Content, endingsTest } from "../model/goals";
import { Relaxation } from "../model/relaxation";
import { RelaxedGraph } from "../model/relaxed-graph";
import { rollsOf } from "../model/rolls";
import { Slice } from "../model/slice";
import { Survey } from "../model/survey";
import { Board, lineTo, type Position } from "../search/board";
import { search } from "../search/guided";
import { forEachOutcome } from "../search/outcomes";
import { replay } from "../search/plans";
import type { Query } from "../search/query";
import { Findings } from "./findings";

/** The findings on one program, and the tools that every stage shares. */
export class Inquiry extends Findings {
  readonly board: Board;
  /** Sees what can affect the endings. */
  readonly slice: Slice;
  readonly relaxation: Relaxation;
  readonly #byMark = new Map<Op | ScenePage, Content>();
  readonly #goals = new Map<string, Set<number>>();
  readonly #rollsSkills = [...this.survey.owners.keys()].some((op) => rollsOf(op).length > 0);
  #needed: Op[] | undefined;
  #exactSlice: Slice | undefined;

  constructor(program: Program, limit?: Budget) {
    super(new Survey(program, limit));
    this.slice = new Slice(this.survey, [], false);
    this.relaxation = new Relaxation(new RelaxedGraph(this.slice));
    this.board = new Board(program);
    for (const each of this.content)
      for (const mark of [...each.ops, each.page ?? []].flat()) this.#byMark.set(mark, each);
  }

  get exactSlice(): Slice {
    this.#exactSlice ??= new Slice(this.survey, [], true);
    return this.#exactSlice;
  }

  /** Takes note of what a position shows. Returns whether any open content was among it. */
  note(position: Position, state: State): boolean {
    const { ran, ending, imagined } = position;
    if (imagined) return false;
    if (ending !== 0) this.witness(ending, position);
    const { size } = this.open;
    if (size === 0) return false;
    const shown = ending === 0 ? presentEvents(state).map(({ page }) => page) : [];
    for (const mark of [...ran, ...shown]) {
      const content = this.#byMark.get(mark);
      if (content) this.witness(content, position);
    }
    return this.open.size < size;
  }

  /** The node of the relaxed graph for reaching any of the endings. */
  goalFor(endings: number[]): Set<number> {
    return entry(
      this.#goals,
      endings.join(),
      () => new Set([this.relaxation.graph.nodeFor(endingsTest(endings))]),
    );
  }

  /** A way from the position to one of the endings, if a guided search finds one. */
  seek(
    from: Position,
    endings: number[],
    budget: Budget,
    round = 0,
    extra: Partial<Query> = {},
  ): Position | undefined {
    return search(this.board, { ...this.queryFor(from, endings), ...extra }, budget, round);
  }

  /** Asks for a way to one of the endings, and takes note of whatever shows on the way. */
  queryFor(from: Position, endings: number[]): Query {
    const arrived = (position: Position, state: State) => {
      this.note(position, state);
      return endings.includes(position.ending);
    };
    return { from, relaxation: this.relaxation, goals: this.goalFor(endings), arrived };
  }

  /** Calls back with each position in which a game can begin, and the checks that succeeded. */
  forEachStart(
    slice: Slice,
    budget: Budget,
    visit: (position: Position, state: State, luck: Op[]) => void,
  ): void {
    const state = this.board.goTo(this.board.origin);
    forEachOutcome(state, { slice }, undefined, budget, (table) => {
      visit(this.board.capture(undefined, table), state, table.luck);
    });
  }

  /** Where a win takes luck: checks of which it needs one. It drops as many at a time as it can prove are not needed. */
  checksNeeded(budget: Budget): Op[] {
    this.#needed ??= [...this.relaxation.graph.successes.keys()];
    const drop = (some: Op[]) => {
      const others = (this.#needed as Op[]).filter((op) => !some.includes(op));
      if (budget.left <= 0 || some.length === 0) return;
      if (attempt(() => this.needsOneOf?.(others, budget))) this.#needed = others;
      else if (some.length > 1) {
        drop(some.slice(0, some.length >> 1));
        drop(some.slice(some.length >> 1));
      }
    };
    drop(this.#needed);
    return this.#needed;
  }

  /** Draws what follows from the answers so far. */
  infer(): void {
    const firstOf = (end: Position | undefined) =>
      lineTo(end ?? this.board.origin).find(({ ending }) => ending === 0);
    if (this.ruledOut(this.wins)) {
      this.refute("luckless");
      this.boundChance({ high: 0 });
      for (const ending of this.defeats) this.witness("doomed", firstOf(this.witnessOf([ending])));
    }
    if (!this.#rollsSkills) this.witness("luckless", this.witnessOf(this.wins));
    if (this.ruledOut(this.defeats)) this.refute("doomed");
    // With no win in reach, none can be lost.
    const noDoom = this.doomed === false || this.ruledOut(this.wins);
    if ((noDoom && this.stuck === false) || this.ruledOut(this.allEndings))
      this.refute("another trap");
    if (this.ruledOut(this.allEndings) && this.stuck === undefined)
      this.witness("stuck", replay(this.board, this.board.origin, this.board.origin)?.position);
  }
}
