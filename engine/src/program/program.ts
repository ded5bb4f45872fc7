import type {
  Address,
  Command,
  Ending,
  GameEvent,
  Investigator,
  Item,
  Language,
  Location,
  Npc,
  Page,
  Scenario,
  TableName,
} from "@casewright/schemas";
import type { Op, Roll, Test, Wording } from "./logic";
import type { Slots } from "./slots";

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

/** What ids stand for. Conditions and effects compile against this. */
export interface Symbols {
  scenario: Scenario;
  investigator: Investigator;
  language: Language;
  slots: Slots;
  records: Map<string, { table: TableName; index: number }>;
  rooms: Map<string, Room>;
  things: Map<string, Thing>;
  /** By place number; undefined for nowhere and the inventory. */
  places: (Room | Thing | undefined)[];
  /** The author's, then any built-in one that is not declared. */
  endings: Ending[];
  /** The lists of procedures and beats, by id. */
  bodies: Map<string, Op[]>;
  /** The `skillKey` of each skill that the scenario names. */
  skills: Set<string>;
}

/** A scenario, compiled for one investigator. It never changes, and games share it. */
export interface Program extends Symbols {
  scenes: Map<string, Scene>;
  /** The events that are everywhere on some page. */
  everywhere: Scene[];
  moves: Move[];
  /** In the order in which settling tries them. */
  reactions: Reaction[];
}

export const isThing = (place: Room | Thing | undefined): place is Thing =>
  place !== undefined && "slot" in place;

export class UnknownReference extends Error {
  constructor(readonly id: string) {
    super(`The scenario has no "${id}"`);
  }
}

/** For lookups that `check` has vouched for: a scenario with errors does not compile. */
export function known<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new UnknownReference(name);
  return value;
}
