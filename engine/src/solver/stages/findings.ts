/**
 * What is settled, and the two doors by which it comes in. `witness` takes a position that the
 * interpreter has played to, and the report has the real game replay it. `refute` is for what an
 * over-approximation of play cannot reach. A dead end needs both: a way there, and none onward.
 */
import type { Move, Op, Program } from "../../program";
import type { Budget } from "../model/budget";
import { type Content, contentOf } from "../model/goals";
import type { Survey } from "../model/survey";
import type { Position } from "../search/board";

/** An ending by its number, some content, or a kind of position or play. */
export type Question = number | Content | "stuck" | "doomed" | "luckless" | "another trap";

/** A witness, false if refuted, or undefined while open. */
export type Answer = Position | false | undefined;

/** The position that a step leads to when it springs a trap. */
export interface Sprung {
  kind: "stuck" | "doomed";
  position: Position;
}

export class Findings {
  readonly program: Program;
  readonly allEndings: number[];
  readonly wins: number[];
  readonly defeats: number[];
  readonly content: Content[];
  /** Refutes, if it can, a win on which all these checks fail. Set by the stage that refutes `luckless`. */
  needsOneOf: ((checks: Op[], budget: Budget) => boolean) | undefined;
  /** Whether the step to `doomed` is shown to be a trap, or shown not to be one. */
  cause: "trap" | "time" | undefined;

  /** Counts the changes to what is settled. */
  revision = 0;

  readonly #answers = new Map<Question, Position | false>();
  readonly #open: Set<Content>;
  readonly #traps = new Map<Move, Sprung>();
  #chance = { low: 0, high: 1 };

  constructor(readonly survey: Survey) {
    this.program = survey.program;
    this.allEndings = this.program.endings.map((_, position) => position + 1);
    this.wins = this.allEndings.filter(this.isWin);
    this.defeats = this.allEndings.filter((ending) => !this.isWin(ending));
    this.content = contentOf(survey);
    this.#open = new Set(this.content);
  }

  /** The first witness stays, but for an ending the shortest. Without one, nothing happens. */
  witness(question: Question, position: Position | undefined): void {
    const known = this.answer(question);
    if (!position) return;
    if (known && (typeof question !== "number" || known.depth <= position.depth)) return;
    if (position.imagined || known === false) throw new Error("The solver contradicts itself");
    this.#settle(question, position);
  }

  refute(question: Question): void {
    if (this.answer(question)) throw new Error("The solver contradicts itself");
    this.#settle(question, false);
  }

  /** A trap is the doomed position to show, where there is one. */
  witnessTrap(sprung: Sprung): void {
    const { kind, position } = sprung;
    const move = position.move as Move;
    if (!this.#traps.has(move)) this.revision++;
    if (kind === "stuck" || !this.#traps.has(move)) this.#traps.set(move, sprung);
    this.witness(kind, position);
    if (kind === "stuck" || this.cause === "trap") return;
    this.#settle(kind, position);
    this.cause = "trap";
  }

  /** `low` is the worth of some way to play, and `high` that of an over-approximation. */
  boundChance({ low = 0, high = 1 }: { low?: number; high?: number }): void {
    const known = this.#chance;
    this.#chance = { low: Math.max(low, known.low), high: Math.min(high, known.high) };
  }

  answer(question: Question): Answer {
    return this.#answers.get(question);
  }

  get stuck(): Answer {
    return this.answer("stuck");
  }

  get doomed(): Answer {
    return this.answer("doomed");
  }

  get luckless(): Answer {
    return this.answer("luckless");
  }

  get chance(): Readonly<{ low: number; high: number }> {
    return this.#chance;
  }

  /** One for each move shown to spring a trap. */
  get traps(): ReadonlyMap<Move, Sprung> {
    return this.#traps;
  }

  get allTraps(): boolean {
    return this.answer("another trap") === false;
  }

  /** Content neither reached nor refuted. */
  get open(): ReadonlySet<Content> {
    return this.#open;
  }

  get unreachable(): Content[] {
    return this.content.filter((content) => this.answer(content) === false);
  }

  get openEndings(): number[] {
    return this.allEndings.filter((ending) => !this.#answers.has(ending));
  }

  get complete(): boolean {
    return (
      this.openEndings.length === 0 &&
      ![this.stuck, this.doomed, this.luckless].includes(undefined) &&
      this.open.size === 0
    );
  }

  readonly isWin = (ending: number) => this.program.endings[ending - 1]?.win ?? false;

  witnessOf(endings: number[]): Position | undefined {
    return endings.flatMap((one) => this.answer(one) || []).sort((a, b) => a.depth - b.depth)[0];
  }

  /** Those of the endings that are not refuted. */
  possible(endings: number[]): number[] {
    return endings.filter((ending) => this.answer(ending) !== false);
  }

  ruledOut(endings: number[]): boolean {
    return this.possible(endings).length === 0;
  }

  #settle(question: Question, answer: Position | false): void {
    if (!this.#answers.has(question)) this.revision++;
    this.#answers.set(question, answer);
    if (typeof question === "object") this.#open.delete(question);
  }
}
