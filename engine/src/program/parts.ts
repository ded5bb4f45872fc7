/** What a program is made of. Every spelling of a condition or effect compiles to a few `Test`s and `Op`s. */
import type {
  Address,
  Command,
  Comparator,
  Difficulty,
  GameEvent,
  Investigator,
  Item,
  Location,
  Npc,
  Operation,
  Page,
} from "@casewright/schemas";
import type { Dice } from "../rules";

export type Test =
  | { op: "const"; value: boolean }
  | { op: "range"; slot: number; low: number; high: number }
  | { op: "compare"; slot: number; comparator: Comparator; other: number }
  | { op: "count"; least: number; of: Test[] }
  | { op: "not"; test: Test }
  /** The place in `slot` is the player's location. */
  | { op: "beside"; slot: number }
  | { op: "reach"; thing: Thing };

export type Quantity = { dice: Dice } | { slot: number };

/** A slot that can run out. If `fatal` holds when it does, the game ends. */
export interface Reserve {
  slot: number;
  fatal: Test;
}

export interface Roll {
  /** The name of whoever rolls. */
  who: string;
  /** As the author wrote it. */
  skill: string;
  skillValue: number;
  difficulty: Difficulty;
  dc?: number;
  bonus: { test: Test; add: number }[];
  secret: boolean;
  /** Holds the latest outcome of this skill. */
  slot: number;
  /** The name of the thing tried. */
  target: string;
}

export interface Branch {
  label: string;
  need: Test;
  refusal?: string;
  then: Op[];
}

export type Wording = { test: Test; text: string }[];

/** Stands for the player's location at the time of a move. */
export const PLAYERS_PLACE = -1;

export type Op = { at: Address } & (
  | { op: "set"; slot: number; value: number }
  | { op: "calc"; slot: number; operation: Operation; amount: Quantity }
  /** A gain stops at `ceiling`, and does nothing above it. */
  | ({ op: "resource"; amount: Quantity; ceiling?: number } & Reserve)
  | ({ op: "sanity"; pass: Dice; fail: Dice; shock: Op[] } & Reserve)
  | { op: "move"; thing: Thing; to: number }
  | { op: "travel"; to: number; via?: string }
  | { op: "if"; test: Test; then: Op[]; else: Op[] }
  | { op: "check"; roll: Roll; then: Op[]; else: Op[]; push?: Op[] }
  | { op: "choice"; prompt?: string; options: Branch[] }
  | { op: "ask"; prompt: string; answers: string[]; clue: Test; then: Op[]; else: Op[] }
  /** `body` is shared between callers, and a beat's may lead back to itself. */
  | { op: "call"; body: Op[] }
  | { op: "tell"; telling: Telling }
);

/** What reaches the log and changes nothing. */
export type Telling =
  | { type: "say"; wording: Wording; who?: string; image?: string }
  | { type: "show"; asset: string }
  | { type: "act"; target: string; action?: string; verb: string }
  | { type: "page"; event: string; page: number }
  | { type: "rule"; rule: string };

/** An exit, an action or a page to act on: what one command can do. */
export interface Move {
  kind: "exit" | "action" | "event";
  command: Exclude<Command, { do: "check" }>;
  /** An exit's `via`, or a verb. */
  label: string;
  /** Its owner is in reach, or its page is active and present. */
  scope: Test;
  /** Not spent, and not hidden behind an earlier move with the same command. */
  fresh: Test;
  need: Test;
  refusal?: string;
  hold: boolean;
  /** The skills that its own check can use, as written. */
  skills: string[];
  roll?: Roll;
  /** Adds its time to the clock. */
  timing: Op[];
  body: Op[];
  at: Address;
}

/** One step of settling: a rule, a beat's change, an event's step or an ending. */
export interface Reaction {
  kind: "rule" | "beat" | "note" | "enter" | "auto" | "ending";
  due: Test;
  body: Op[];
  /** The slot that keeps it to once a commit. */
  limit?: number;
  at: Address;
}

export interface Room {
  record: Location;
  index: number;
  place: number;
  visited: number;
  description: Wording;
  moves: Move[];
  /** The events that stand here on some page. */
  events: Scene[];
}

export interface Thing {
  kind: "item" | "npc";
  record: Item | Npc;
  index: number;
  /** The place of what is inside it. */
  place: number;
  /** Holds the place where it is. */
  slot: number;
  when: Test;
  open: Test;
  description: Wording;
  /** Only its looking action shows the description. */
  needsLook: boolean;
  moves: Move[];
  events: Scene[];
}

export interface ScenePage {
  record: Page;
  index: number;
  /** Names it in saves. */
  key: string;
  active: Test;
  /** Active, and its event is where the player is. */
  present: Test;
  begun: number;
  description: Wording;
  move?: Move;
}

/** An event with its pages, highest first. */
export interface Scene {
  record: GameEvent;
  index: number;
  pages: ScenePage[];
}

/** One of the party. `hp` and `san` are slots. */
export interface Member {
  record: Investigator;
  /** Its place in the party, which is what `ACTOR` holds while it acts. */
  index: number;
  hp: number;
  san: number;
  stands: Test;
  acting: Test;
}

export const isThing = (place: Room | Thing | undefined): place is Thing =>
  place !== undefined && "slot" in place;
