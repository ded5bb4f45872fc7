import { presentEvents, type State } from "../play";
import { ENDING, type Program, pageName } from "../program";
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
  /** Content neither reached nor ruled out, by name. */
  readonly open: Map<string, Content>;
  readonly unreachable = new Map<string, Content>();
  stuck: Answer;
  doomed: Answer;
  luckless: Answer;
  /** Whether it is proved that the win can only be lost to the clock. */
  trapFree = false;
  /** Whether `doomed` is the kind of witness to keep, so that no better is sought. */
  trapShown = false;
  chance = { low: 0, high: 1 };

  readonly #bySlot = new Map<number, Content>();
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

    const content = contentOf(program).filter(
      ({ slot, value }) => program.slots.at(slot).initial !== value,
    );
    this.open = new Map(content.map((each) => [each.name, each]));
    for (const each of content) this.#bySlot.set(each.slot, each);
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
    return this.openEndings.length === 0 && this.open.size === 0 && !answers.includes(undefined);
  }

  /** Whether a doomed position is known, but a trap might still hide behind it. */
  get mayHideTrap(): boolean {
    return (
      !!this.doomed && this.doomed.depth > 1 && this.timed && !this.trapFree && !this.trapShown
    );
  }

  get timed(): boolean {
    return this.survey.clock !== undefined && this.lens.cutsOf(this.survey.clock).length > 0;
  }

  /** Whether the commit that led to the position took the clock past a time that something tests. */
  crossesTime({ changes }: Position): boolean {
    const { clock } = this.survey;
    const at = changes.findIndex((slot, index) => index % 3 === 0 && slot === clock);
    if (clock === undefined || at < 0) return false;
    return this.lens
      .cutsOf(clock)
      .some((cut) => (changes[at + 1] as number) < cut !== (changes[at + 2] as number) < cut);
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
    const { changes, ending } = position;
    if (
      ending !== 0 &&
      position.depth < ((this.endings.get(ending) || undefined)?.depth ?? Infinity)
    ) {
      this.endings.set(ending, position);
    }
    const { size } = this.open;
    if (size === 0) return false;
    for (let at = 0; at < changes.length; at += 3) {
      const content = this.#bySlot.get(changes[at] as number);
      if (content && content.value === changes[at + 2]) this.open.delete(content.name);
    }
    if (state.get(ENDING) === 0)
      for (const { page } of presentEvents(state)) this.open.delete(pageName(page.record));
    return this.open.size < size;
  }

  ruleOut(content: Content): void {
    if (this.open.delete(content.name)) this.unreachable.set(content.name, content);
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

  /** Calls back with each position in which a game can begin, and whether it took luck. */
  forEachStart(
    lens: Lens,
    budget: Budget,
    visit: (position: Position, state: State, lucky: boolean) => void,
  ): void {
    const state = this.board.goTo(this.board.origin);
    forEachOutcome(state, { lens }, undefined, budget, ({ picks, luck }) => {
      visit(this.board.capture(undefined, picks), state, luck.length > 0);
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
    if (this.ruledOut(this.allEndings) && this.stuck === undefined) {
      this.stuck = replay(this.board, this.board.origin, this.board.origin)?.position;
    }
  }
}
