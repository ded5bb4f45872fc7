import type { BeatStatus, Outcome } from "@casewright/schemas";
import { addTo } from "../collections";

/** The state of a game is a row of numbers. A slot is one position in it. */
export type SlotKind =
  | "location"
  | "actor"
  | "hp"
  | "san"
  | "mp"
  /** A member's value in a skill that some effect changes. */
  | "skill"
  | "npc_hp"
  /** The member or person has had a turn in this round of a fight. */
  | "turn"
  | "sighted"
  | "ending"
  | "fact"
  | "switch"
  | "variable"
  | "place"
  | "state"
  | "self_switch"
  | "beat"
  | "visited"
  | "check"
  | "tried"
  | "fired"
  | "begun"
  | "noted"
  /** Is 0 again when a commit ends. */
  | "transient";

export interface SlotInfo {
  kind: SlotKind;
  /** The record, or for a check the skill, that it belongs to. */
  id: string;
  /** A state word, a self switch's letter, a skill or an action's id. */
  word: string;
  initial: number;
  min: number;
  max: number;
}

export const LOCATION = 0;
export const HP = 1;
export const SAN = 2;
/** 0 while the game goes on, then one more than the ending's position. */
export const ENDING = 3;
export const ARRIVED = 4;
/** The index of the member by whom a command is judged, run and settled. */
export const ACTOR = 5;
/** The facts come next, in table order. */
export const FIRST_FACT = 6;

/** Places are numbers: these two, then the locations, then the things. */
export const NOWHERE = 0;
export const HELD = 1;

/** What a beat's slot holds, by position. */
export const BEAT_STATUSES: readonly BeatStatus[] = ["locked", "available", "done", "failed"];

/** What a check's slot holds, by position; so ordered, every `check` condition is a range. */
export const RANKED_OUTCOMES: readonly (Outcome | undefined)[] = [
  undefined,
  "fumble",
  "failure",
  "success",
  "hard",
  "extreme",
  "critical",
];
export const rankOf = (outcome: Outcome) => RANKED_OUTCOMES.indexOf(outcome);

export class Slots {
  readonly info: SlotInfo[] = [];
  readonly #byName = new Map<string, number>();
  readonly #byOwner = new Map<string, number[]>();
  #sealed = false;

  /** `pace` is called for each new slot until they are sealed. */
  constructor(private readonly pace?: () => void) {}

  find(kind: SlotKind, id = "", word = ""): number | undefined {
    return this.#byName.get(`${kind}:${id}:${word}`);
  }

  /** The slot so named, added if it is new. */
  declare(kind: SlotKind, id = "", word = "", range?: Partial<SlotInfo>): number {
    const known = this.find(kind, id, word);
    if (known !== undefined) return known;
    if (!this.#sealed) this.pace?.();
    this.#byName.set(`${kind}:${id}:${word}`, this.info.length);
    addTo(this.#byOwner, id, this.info.length);
    return this.info.push({ kind, id, word, initial: 0, min: 0, max: 1, ...range }) - 1;
  }

  /** For a condition: once sealed, a slot that the scenario never mentions stays missing. */
  mention(kind: SlotKind, id: string, word = "", range?: Partial<SlotInfo>): number | undefined {
    return this.#sealed ? this.find(kind, id, word) : this.declare(kind, id, word, range);
  }

  ownedBy(id: string): readonly number[] {
    return this.#byOwner.get(id) ?? [];
  }

  /** The same slots, for a game that begins with these values. */
  startingAt(values: ArrayLike<number>): Slots {
    const slots = new Slots();
    this.info.forEach((info, slot) => {
      slots.declare(info.kind, info.id, info.word, { ...info, initial: values[slot] });
    });
    slots.seal();
    return slots;
  }

  get isSealed(): boolean {
    return this.#sealed;
  }

  seal(): void {
    this.#sealed = true;
  }

  at(slot: number): SlotInfo {
    return this.info[slot] as SlotInfo;
  }

  clamp(slot: number, value: number): number {
    const { min, max } = this.at(slot);
    // Adding 0 turns −0 into 0.
    return Math.max(min, Math.min(max, value)) + 0;
  }
}
