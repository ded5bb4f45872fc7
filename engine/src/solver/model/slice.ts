import {
  ENDING,
  HP,
  isThing,
  LOCATION,
  type Move,
  type Op,
  type Reaction,
  SAN,
  type Test,
} from "../../program";
import type { Content } from "./goals";
import { lossOf } from "./losses";
import { entry, guardsOf, type Root, type Survey, shiftOf } from "./survey";

/**
 * The part of a program that can affect the endings and some content, and which values of each
 * slot differ in a way that matters. Through an `exact` slice, positions that look alike play alike.
 * A loose one also leaves out what only decides odds, or whether the player can pass the time.
 */
export class Slice {
  readonly slots = new Set<number>();
  readonly parts = new Set<Op | Root>();
  /** Resources that might reach 0. */
  readonly fatal: number[];
  /** Whether any commit, even of a move that does nothing, can set a reaction off. */
  readonly restless: boolean;
  readonly #cuts = new Map<number, Set<number>>();
  /** Slots whose very value is used, and not only compared with numbers. */
  readonly #measured = new Set<number>();
  readonly #canons: ((value: number) => number)[] = [];
  readonly #waiting: (Op | Root)[] = [];
  #starts: { slot: number; initial: number }[] | undefined;

  constructor(
    readonly survey: Survey,
    readonly content: Content[],
    readonly exact: boolean,
  ) {
    const { program } = survey;
    this.fatal = [HP, SAN].filter(
      (slot) => lossOf(survey, slot)(() => true) >= program.slots.at(slot).initial,
    );
    for (const slot of [ENDING, LOCATION, ...this.fatal]) this.#keepSlot(slot);
    for (const move of program.moves) if (move.hold) this.#keepTest(move.scope);
    for (const { ops, page } of content) {
      for (const op of ops) this.#keep(op);
      if (page) this.#keepTest(page.present);
    }
    for (let kept = -1; kept < this.parts.size; ) {
      kept = this.parts.size;
      for (let part = this.#waiting.pop(); part; part = this.#waiting.pop()) this.#follow(part);
      const restless = this.#isRestless();
      if (!exact) continue;
      for (const move of program.moves) if (restless || this.takesTime(move)) this.#keep(move);
    }
    this.restless = this.#isRestless();
  }

  get reactions(): Reaction[] {
    return this.survey.program.reactions.filter((reaction) => this.parts.has(reaction));
  }

  /** Whether winding the clock, HP and SAN back can leave the reaction due. */
  feelsRewinding({ due }: Reaction): boolean {
    return [...this.survey.slotsRead([due])].some((slot) => this.survey.isRewound(slot));
  }

  takesTime(move: Move): boolean {
    return move.timing.some((op) => this.parts.has(op));
  }

  /** Whether making the move can change anything in view. */
  matters(move: Move): boolean {
    return this.restless || this.parts.has(move) || this.takesTime(move);
  }

  /** The values at which some test on the slot changes its answer, in order. */
  cutsOf(slot: number): number[] {
    const { min, max } = this.survey.program.slots.at(slot);
    return [...(this.#cuts.get(slot) ?? [])]
      .filter((cut) => cut > min && cut <= max)
      .sort((a, b) => a - b);
  }

  /** Whether arithmetic changes it, or uses it. */
  isNumber(slot: number): boolean {
    const arithmetic = (op: Op) => op.op === "calc" || op.op === "resource" || op.op === "sanity";
    return this.#measured.has(slot) || this.survey.writersOf(slot).some(arithmetic);
  }

  /** 1 if sums only raise the variable, −1 if they only lower it. Being set outright is allowed. */
  trend(slot: number): 1 | -1 | undefined {
    if (this.#measured.has(slot) || slot === HP || slot === SAN) return undefined;
    const steps = this.survey.writersOf(slot).flatMap((op) => {
      if (op.op !== "calc" || op.operation === "set") return [];
      return shiftOf(op) ?? [-1, 1];
    });
    if (steps.every((step) => step >= 0)) return 1;
    return steps.every((step) => step <= 0) ? -1 : undefined;
  }

  /** One value for all those that play alike. */
  canon(slot: number, value: number): number {
    this.#canons[slot] ??= this.#canonFor(slot);
    return this.#canons[slot](value);
  }

  /** Equal for states that look alike. */
  keyOf(values: ArrayLike<number>): string {
    this.#starts ??= [...this.slots].map((slot) => ({
      slot,
      initial: this.survey.program.slots.at(slot).initial,
    }));
    let key = "";
    for (const { slot, initial } of this.#starts) {
      if (values[slot] === initial) continue;
      const canon = this.canon(slot, values[slot] as number);
      if (canon !== this.canon(slot, initial)) key += `${slot}:${canon} `;
    }
    return key;
  }

  #isRestless(): boolean {
    return this.reactions.some((reaction) => repeats(reaction) || this.feelsRewinding(reaction));
  }

  #canonFor(slot: number): (value: number) => number {
    const { kind, min, max } = this.survey.program.slots.at(slot);
    if (!this.slots.has(slot)) return () => 0;
    if (kind === "place" || kind === "location" || kind === "ending") return (value) => value;
    const cuts = this.cutsOf(slot);
    if (!this.isNumber(slot)) return (value) => cuts.findLast((cut) => cut <= value) ?? min;
    const trend = this.trend(slot);
    const top = trend === 1 ? (cuts.at(-1) ?? min) : max;
    const bottom = trend === -1 ? (cuts[0] ?? max + 1) - 1 : min;
    return (value) => Math.max(bottom, Math.min(top, value));
  }

  #keep(part: Op | Root): void {
    if (this.parts.has(part)) return;
    this.parts.add(part);
    this.#waiting.push(part);
  }

  #keepSlot(slot: number): void {
    if (this.slots.has(slot)) return;
    this.slots.add(slot);
    for (const op of this.survey.writersOf(slot)) this.#keep(op);
  }

  #measure(slot: number): void {
    this.#measured.add(slot);
    this.#keepSlot(slot);
  }

  #keepTest(test: Test): void {
    this.survey.leaves(test, (leaf) => {
      this.#keepSlot(leaf.slot);
      if (leaf.op === "range")
        entry(this.#cuts, leaf.slot, () => new Set())
          .add(leaf.low)
          .add(leaf.high + 1);
      if (leaf.op === "compare") for (const slot of [leaf.slot, leaf.other]) this.#measure(slot);
    });
  }

  /** Keeps whatever decides whether the part runs, and what it does. */
  #follow(part: Op | Root): void {
    if (!("op" in part)) {
      for (const guard of guardsOf(part)) this.#keepTest(guard);
      return;
    }
    for (const owner of this.survey.owners.get(part) ?? []) this.#keep(owner);
    for (const test of testsOf(part)) this.#keepTest(test);
    if (part.op === "check" && this.exact)
      for (const { test } of part.rolls[0].bonus) this.#keepTest(test);
    if (part.op === "sanity") this.#keepSlot(SAN);
    if ("amount" in part && "slot" in part.amount) this.#measure(part.amount.slot);
    const container = part.op === "move" ? this.survey.program.places[part.to] : undefined;
    if (isThing(container))
      for (const { slot } of this.survey.enclosing(container)) this.#keepSlot(slot);
  }
}

export function testsOf(op: Op): Test[] {
  if (op.op === "if") return [op.test];
  if (op.op === "ask") return [op.clue];
  return op.op === "choice" ? op.options.map(({ need }) => need) : [];
}

/** A note that was held back by its limit is due again in the next commit, like these others. */
const repeats = ({ kind, limit }: Reaction) => limit !== undefined && kind !== "enter";
