import type {
  BeatStatus,
  CheckResult,
  Difficulty,
  Outcome,
  Resource,
  Rollers,
} from "@casewright/schemas";
import { BEAT_STATUSES, type Program, placeId } from "../program";
import type { BlowResult } from "../rules";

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
  /** It is one of the rolls of the `contest` or `blow` that follows. */
  part?: "member" | "opponent";
}

/** How a group or opposed roll came out. Its rolls come just before it. */
export interface ContestEntry {
  type: "contest";
  by: Rollers;
  /** The name of the member whose roll counted. */
  who: string;
  skill: string;
  outcome: Outcome;
  ok: boolean;
  secret?: true;
}

/** Its rolls and dice come just before it, and the loss of HP just after. */
export interface BlowEntry {
  type: "blow";
  attacker: string;
  defender: string;
  /** The name of the attack or weapon; empty for bare hands. */
  weapon: string;
  defence?: "dodge" | "fight_back";
  /** What the defender fought back with. */
  answer?: string;
  result: BlowResult;
  /** What got past any armour. */
  damage?: number;
  dice?: string;
  armor?: number;
}

export interface SanityEntry extends RollDetail {
  type: "sanity";
  /** In a party, the member. */
  who?: string;
  roll: number;
  dc: number;
  ok: boolean;
  outcome: Outcome;
}

export type Happening =
  | { type: "move"; from: string; to: string; via?: string }
  | { type: "act"; target: string; action?: string; verb: string; who?: string }
  | { type: "say"; text: string; who?: string; image?: string }
  | { type: "show"; asset: string }
  | CheckEntry
  | SanityEntry
  | ContestEntry
  | BlowEntry
  | { type: "sight"; who: string }
  | { type: "dice"; dice: string; total: number; private?: true }
  | {
      type: "answer";
      question: "choice" | "ask" | "push";
      prompt?: string;
      text: string;
      secret?: true;
    }
  /** `who` is a person, or in a party the member. */
  | { type: "resource"; resource: Resource; from: number; to: number; who?: string }
  | { type: "skill"; who: string; skill: string; from: number; to: number }
  | { type: "standing"; who: string; now: "down" | "mad" | "up"; unseen?: true }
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
    case "mp":
      return {
        type: "resource",
        resource: kind,
        from,
        to,
        ...(program.members.length > 1 && { who: id }),
      };
    case "npc_hp":
      return { type: "resource", resource: "hp", from, to, who: id };
    case "skill":
      return { type: "skill", who: id, skill: word, from, to };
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
    case "turn":
    case "sighted":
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
