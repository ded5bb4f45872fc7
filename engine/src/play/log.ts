import type { BeatStatus, CheckResult, Difficulty, Outcome } from "@casewright/schemas";
import { BEAT_STATUSES, type Program, placeId } from "../program";

export interface RollDetail {
  /** The units die and each tens die. Absent when the roll was forced. */
  faces?: { units: number; tens: number[] };
}

export interface CheckEntry extends CheckResult, RollDetail {
  type: "check";
  difficulty: Difficulty;
  bonus: number;
  /** The highest roll that succeeds. */
  needed: number;
  /** It failed because the skill is below the author's `dc`, whatever the die said. */
  belowDc?: true;
  secret?: true;
  pushed?: true;
  /** Asked for by the keeper, with no effect on play. */
  plain?: true;
}

export interface SanityEntry extends RollDetail {
  type: "sanity";
  roll: number;
  dc: number;
  ok: boolean;
  outcome: Outcome;
}

export type Happening =
  | { type: "move"; from: string; to: string; via?: string }
  | { type: "act"; target: string; action?: string; verb: string }
  | { type: "say"; text: string; who?: string; image?: string }
  | { type: "show"; asset: string }
  | CheckEntry
  | SanityEntry
  | { type: "dice"; dice: string; total: number; private?: true }
  | {
      type: "answer";
      question: "choice" | "ask" | "push";
      prompt?: string;
      text: string;
      secret?: true;
    }
  | { type: "resource"; resource: "hp" | "san"; from: number; to: number }
  | { type: "fact"; fact: string; known: boolean }
  | { type: "place"; who: string; from: string | null; to: string | null; unseen?: true }
  | { type: "state"; who: string; word: string; on: boolean }
  | { type: "switch"; switch: string; on: boolean }
  | { type: "self_switch"; event: string; slot: string; on: boolean }
  | { type: "variable"; variable: string; from: number; to: number }
  | { type: "beat"; beat: string; status: BeatStatus }
  | { type: "page"; event: string; page: number }
  | { type: "rule"; rule: string }
  | { type: "ending"; ending: string };

/** An entry from a save written elsewhere may lack `turn` and other fields. */
export type Entry = { id: number; turn: number; forced?: true } & Happening;

/** What the log says when a slot changes; nothing, for those that only keep the books. */
export function changeOf(
  program: Program,
  slot: number,
  from: number,
  to: number,
): Happening | undefined {
  const { kind, id, word } = program.slots.at(slot);
  const on = to === 1;
  switch (kind) {
    case "location":
      return { type: "move", from: placeId(program, from) ?? "", to: placeId(program, to) ?? "" };
    case "hp":
    case "san":
      return { type: "resource", resource: kind, from, to };
    case "ending": {
      const ending = program.endings[to - 1];
      return ending && { type: "ending", ending: ending.id };
    }
    case "fact":
      return { type: "fact", fact: id, known: on };
    case "switch":
      return { type: "switch", switch: id, on };
    case "variable":
      return { type: "variable", variable: id, from, to };
    case "place":
      return { type: "place", who: id, from: placeId(program, from), to: placeId(program, to) };
    case "state":
      return { type: "state", who: id, word, on };
    case "self_switch":
      return { type: "self_switch", event: id, slot: word, on };
    case "beat":
      return { type: "beat", beat: id, status: BEAT_STATUSES[to] as BeatStatus };
    case "actor":
    case "visited":
    case "check":
    case "tried":
    case "fired":
    case "begun":
    case "noted":
    case "transient":
      return undefined;
  }
}
