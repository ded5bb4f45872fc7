import { VARIABLE_BOUND } from "@casewright/schemas";
import { entry } from "../../collections";
import { DAY, roundTheDay } from "../../format";
import {
  ACTOR,
  between,
  ENDING,
  isThing,
  LOCATION,
  type Move,
  type Op,
  type Reaction,
  type Test,
} from "../../program";
import type { Content } from "./goals";
import { outsetOf, surplusOf } from "./losses";
import { rollsOf } from "./rolls";
import { guardsOf, type Root, type Survey, shiftOf } from "./survey";

/** Past this many, the days of a clock are not told apart. */
const MOST_DAYS = 30;

interface Focus {
  /** Further tests to keep in view. */
  tests?: Test[];
  /** Ops that are taken to change nothing, so that play goes on past an ending or a loss. */
  spared?: ReadonlySet<Op>;
}

/**
 * The part of a program that can affect the endings and some content, and which values of each
 * slot differ in a way that matters. Through an `exact` slice, positions that look alike play alike.
 * A loose one also leaves out what only decides odds, or whether the player can pass the time.
 */
export class Slice {
  readonly slots = new Set<number>();
  readonly parts = new Set<Op | Root>();
  /** The slots of HP and SAN that might reach 0. */
  readonly fatal: number[];
  /** Whether any commit, even of a move that does nothing, can set a reaction off. */
  readonly restless: boolean;
  readonly #spared: ReadonlySet<Op>;
  readonly #cuts = new Map<number, Set<number>>();
  /** The times of day at which some test on the clock changes its answer. */
  readonly hours = new Set<number>();
  /** Slots whose very value is used, and not only compared with numbers. */
  readonly #measured = new Set<number>();
  readonly #canons: ((value: number) => number)[] = [];
  readonly #waiting: (Op | Root)[] = [];
  #starts: { slot: number; initial: number }[] | undefined;

  constructor(
    readonly survey: Survey,
    readonly content: Content[],
    readonly exact: boolean,
    { tests = [], spared = new Set() }: Focus = {},
  ) {
    this.#spared = spared;
    const { program } = survey;
    const outset = { ...outsetOf(survey), mayRun: (op: Op) => !spared.has(op) };
    this.fatal = program.members
      .flatMap(({ hp, san }) => [hp, san])
      .filter((slot) => surplusOf(survey, slot, outset) >= 0);
    this.#keepSlot(ENDING);
    this.#keepSlot(LOCATION);
    for (const slot of this.fatal) this.#keepTest(between(slot, 0, 0));
    if (program.members.length > 1) {
      // Who may give a command turns on who stands, and on whether there is a fight.
      for (const { stands, acting } of program.members)
        for (const test of [stands, acting]) this.#keepTest(test);
      for (const { isFoe } of program.fighters.values()) this.#keepTest(isFoe);
    }
    for (const test of tests) this.#keepTest(test);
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

  /** Whether winding the clock, HP and SAN back, or naming another actor, can leave the reaction due. */
  feelsRewinding({ due }: Reaction): boolean {
    return [...this.survey.slotsRead([due])].some(
      (slot) => this.survey.isRewound(slot) || slot === ACTOR,
    );
  }

  /** Whether all that the tests turn on is in view. */
  sees(tests: Test[]): boolean {
    let seen = true;
    for (const test of tests) {
      this.survey.leaves(test, (leaf) => {
        if (leaf.op === "range" && this.foregone(leaf) !== undefined) return;
        const { slot } = leaf;
        const cuts =
          leaf.op === "range" &&
          this.survey.program.slots.at(slot).kind !== "place" &&
          slot !== LOCATION
            ? [leaf.low, leaf.high + 1]
            : [];
        seen &&= this.slots.has(slot) && (leaf.op !== "compare" || this.slots.has(leaf.other));
        const { min, max } = this.survey.program.slots.at(slot);
        seen &&= cuts.every((cut) => cut <= min || cut > max || this.#cuts.get(slot)?.has(cut));
      });
    }
    return seen;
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
    const cuts = new Set(this.#cuts.get(slot));
    if (slot === this.survey.clock && this.hours.size > 0) {
      const { initial } = this.survey.program.slots.at(slot);
      const last = Math.min(this.#lastCut(slot), initial + MOST_DAYS * DAY) + DAY;
      cuts.add(initial).add(last);
      for (const minute of this.hours)
        for (let time = initial + roundTheDay(minute - initial); time < last; time += DAY)
          cuts.add(time);
    }
    return [...cuts].filter((cut) => cut > min && cut <= max).sort((a, b) => a - b);
  }

  /** The answer of a test that only asks whether HP or SAN has run out, where it never can. */
  foregone({ slot, low, high }: Extract<Test, { op: "range" }>): boolean | undefined {
    const { kind, max } = this.survey.program.slots.at(slot);
    if ((kind !== "hp" && kind !== "san") || this.fatal.includes(slot)) return undefined;
    return low <= 1 && high >= max ? true : high <= 0 ? false : undefined;
  }

  /** Whether its very value is used, and not only compared with numbers. */
  measures(slot: number): boolean {
    return this.#measured.has(slot);
  }

  /** Whether arithmetic changes it, or uses it. */
  isNumber(slot: number): boolean {
    const arithmetic = (op: Op) => "amount" in op || op.op === "sanity" || op.op === "wait";
    return this.#measured.has(slot) || this.survey.writersOf(slot).some(arithmetic);
  }

  /** 1 if sums only raise the variable, −1 if they only lower it. Being set outright is allowed. */
  trend(slot: number): 1 | -1 | undefined {
    const { kind } = this.survey.program.slots.at(slot);
    if (this.#measured.has(slot) || (kind !== "variable" && kind !== "npc_hp")) return undefined;
    const steps = this.survey.writersOf(slot).flatMap((op) => {
      if (op.op === "set" || (op.op === "calc" && op.operation === "set")) return [];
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

  #lastCut(slot: number): number {
    const { initial, max } = this.survey.program.slots.at(slot);
    return Math.max(initial, ...[...(this.#cuts.get(slot) ?? [])].filter((cut) => cut <= max));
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
    if (slot === this.survey.clock && this.hours.size > 0) {
      // Past the last time that is named, one day is like another, unless the clock can stop.
      const last = this.#lastCut(slot);
      const goesRound = trend === 1 && max >= VARIABLE_BOUND;
      return (value) => (goesRound && value > last ? last + roundTheDay(value - last) : value);
    }
    const top = trend === 1 ? (cuts.at(-1) ?? min) : max;
    const bottom = trend === -1 ? (cuts[0] ?? max + 1) - 1 : min;
    return (value) => Math.max(bottom, Math.min(top, value));
  }

  #keep(part: Op | Root): void {
    if (this.parts.has(part)) return;
    this.survey.limit.spend(2);
    this.parts.add(part);
    this.#waiting.push(part);
  }

  #keepSlot(slot: number): void {
    if (this.slots.has(slot)) return;
    this.slots.add(slot);
    for (const op of this.survey.writersOf(slot)) if (!this.#spared.has(op)) this.#keep(op);
  }

  #measure(slot: number): void {
    this.#measured.add(slot);
    this.#keepSlot(slot);
  }

  #keepTest(test: Test): void {
    this.survey.leaves(test, (leaf) => {
      if (leaf.op === "range" && this.foregone(leaf) !== undefined) return;
      this.#keepSlot(leaf.slot);
      if (leaf.op === "hours") this.hours.add(leaf.from).add(leaf.from + leaf.length);
      if (leaf.op === "passed") this.hours.add(leaf.minute);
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
    for (const { bonus, varies = [] } of this.exact ? rollsOf(part) : []) {
      for (const { test } of bonus) this.#keepTest(test);
      for (const { changing } of varies) if (changing !== undefined) this.#measure(changing);
    }
    if (part.op === "sanity") this.#keepSlot(part.slot);
    if (part.op === "skill") this.#measure(part.slot);
    if (part.op === "resource" && part.spill) this.#keepSlot(part.slot);
    if (part.op === "resource" && part.less !== undefined) this.#measure(part.less);
    if ("amount" in part && "slot" in part.amount) this.#measure(part.amount.slot);
    const container = part.op === "move" ? this.survey.program.places[part.to] : undefined;
    if (isThing(container))
      for (const { slot } of this.survey.enclosing(container)) this.#keepSlot(slot);
  }
}

export function testsOf(op: Op): Test[] {
  if (op.op === "if") return [op.test];
  if (op.op === "ask") return [op.clue];
  if (op.op === "random") return op.rows.map(({ need }) => need);
  return op.op === "choice" ? op.options.map(({ need }) => need) : [];
}

/** A note that was held back by its limit is due again in the next commit, like these others. */
const repeats = ({ kind, limit }: Reaction) => limit !== undefined && kind !== "enter";
