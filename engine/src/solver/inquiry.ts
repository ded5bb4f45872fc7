import { presentEvents, type State } from "../play";
import { ENDING, type Move, type Op, type Program, type ScenePage } from "../program";
import type { Budget } from "./budget";
import { type Content, contentOf, endingsTest } from "./model/goals";
import { Lens } from "./model/lens";
import { Relaxation } from "./model/relaxed";
import { RelaxedGraph } from "./model/relaxed-graph";
import { entry, Survey } from "./model/survey";
import { Board, lineTo, type Position } from "./search/board";
import { type Quest, search } from "./search/guided";
import { forEachOutcome } from "./search/outcomes";
import { replay } from "./search/plans";

/** A position that shows it, false if proved impossible, or undefined while open. */
export type Answer = Position | false | undefined;

/** The position that a step leads to when it springs a trap. */
export interface Sprung {
  kind: "stuck" | "doomed";
  position: Position;
}

/** What is known so far about one program, and the tools that every method shares. */
export class Inquiry {
  readonly survey: Survey;
  readonly board: Board;
  /** Sees what can affect the endings. */
  readonly lens: Lens;
  readonly relaxation: Relaxation;
  readonly allEndings: number[];
  readonly wins: number[];
  readonly defeats: number[];

  readonly endings = new Map<number, Position | false>();
  readonly content: Content[];
  /** Content neither reached nor ruled out. */
  readonly open: Set<Content>;
  readonly unreachable = new Set<Content>();
  stuck: Answer;
  doomed: Answer;
  luckless: Answer;
  /** Proves, if it can, that no play wins on which all these checks fail. Set when `luckless` is refuted. */
  needsOneOf: ((checks: Op[], budget: Budget) => boolean) | undefined;
  /** One for each move shown to spring a trap. */
  readonly traps = new Map<Move, Sprung>();
  /** Whether it is proved that no other move does. */
  allTraps = false;
  /** Whether the step to `doomed` is shown to be a trap, or shown not to be one. */
  cause: "trap" | "time" | undefined;
  chance = { low: 0, high: 1 };

  readonly #byMark = new Map<Op | ScenePage, Content>();
  readonly #goals = new Map<string, Set<number>>();
  #exactLens: Lens | undefined;

  constructor(readonly program: Program) {
    this.survey = new Survey(program);
    this.board = new Board(program);
    this.lens = new Lens(this.survey, [], false);
    this.relaxation = new Relaxation(new RelaxedGraph(this.lens));
    this.allEndings = program.endings.map((_, position) => position + 1);
    this.wins = this.allEndings.filter(this.isWin);
    this.defeats = this.allEndings.filter((ending) => !this.isWin(ending));

    this.content = contentOf(this.survey);
    this.open = new Set(this.content);
    for (const each of this.content)
      for (const mark of [...each.ops, each.page ?? []].flat()) this.#byMark.set(mark, each);
  }

  readonly isWin = (ending: number) => this.program.endings[ending - 1]?.win ?? false;

  get exactLens(): Lens {
    this.#exactLens ??= new Lens(this.survey, [], true);
    return this.#exactLens;
  }

  get openEndings(): number[] {
    return this.allEndings.filter((ending) => !this.endings.has(ending));
  }

  get complete(): boolean {
    const answers = [this.stuck, this.doomed, this.luckless];
    return (
      this.openEndings.length === 0 &&
      !answers.includes(undefined) &&
      ![...this.open].some(({ name }) => name)
    );
  }

  witnessOf(endings: number[]): Position | undefined {
    return endings
      .flatMap((ending) => this.endings.get(ending) || [])
      .sort((a, b) => a.depth - b.depth)[0];
  }

  /** Those of the endings that are not ruled out. */
  possible(endings: number[]): number[] {
    return endings.filter((ending) => this.endings.get(ending) !== false);
  }

  ruledOut(endings: number[]): boolean {
    return this.possible(endings).length === 0;
  }

  /** Takes note of what a real position shows. Returns whether any open content was among it. */
  note(position: Position, state: State): boolean {
    const { ran, ending, imagined } = position;
    if (imagined) return false;
    if (
      ending !== 0 &&
      position.depth < ((this.endings.get(ending) || undefined)?.depth ?? Infinity)
    ) {
      this.endings.set(ending, position);
    }
    const { size } = this.open;
    if (size === 0) return false;
    for (const op of ran) this.open.delete(this.#byMark.get(op) as Content);
    if (state.get(ENDING) === 0)
      for (const { page } of presentEvents(state))
        this.open.delete(this.#byMark.get(page) as Content);
    return this.open.size < size;
  }

  ruleOut(content: Content): void {
    if (this.open.delete(content)) this.unreachable.add(content);
  }

  /** A trap is the doomed position to show, where there is one. */
  noteTrap(sprung: Sprung): void {
    const { kind, position } = sprung;
    const move = position.move as Move;
    if (kind === "stuck" || !this.traps.has(move)) this.traps.set(move, sprung);
    if (kind === "stuck") this.stuck ||= position;
    else if (this.cause !== "trap") [this.doomed, this.cause] = [position, "trap"];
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
    extra: Partial<Quest> = {},
  ): Position | undefined {
    const arrived = (position: Position, state: State) => {
      this.note(position, state);
      return endings.includes(position.ending);
    };
    const quest = {
      from,
      relaxation: this.relaxation,
      goals: this.goalFor(endings),
      arrived,
      ...extra,
    };
    return search(this.board, quest, budget, round);
  }

  /** Calls back with each position in which a game can begin, and the checks that succeeded. */
  forEachStart(
    lens: Lens,
    budget: Budget,
    visit: (position: Position, state: State, luck: Op[]) => void,
  ): void {
    const state = this.board.goTo(this.board.origin);
    forEachOutcome(state, { lens }, undefined, budget, (table) => {
      visit(this.board.capture(undefined, table), state, table.luck);
    });
  }

  /** Draws what follows from the answers so far. */
  infer(): void {
    const firstOf = (end: Position | undefined) =>
      lineTo(end ?? this.board.origin).find(({ ending }) => ending === 0);
    if (this.ruledOut(this.wins)) {
      this.luckless = false;
      this.chance = { low: 0, high: 0 };
      this.doomed ??= this.defeats.map((ending) => firstOf(this.witnessOf([ending]))).find(Boolean);
    }
    if (this.ruledOut(this.defeats)) this.doomed = false;
    // With no win in reach, none can be lost.
    const noDoom = this.doomed === false || this.ruledOut(this.wins);
    if ((noDoom && this.stuck === false) || this.ruledOut(this.allEndings)) this.allTraps = true;
    if (this.ruledOut(this.allEndings) && this.stuck === undefined) {
      this.stuck = replay(this.board, this.board.origin, this.board.origin)?.position;
    }
  }
}
