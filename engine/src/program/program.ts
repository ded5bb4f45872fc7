import type { Ending, Investigator, Language, Scenario, TableName } from "@casewright/schemas";
import type { Fighter, Member, Move, Op, Reaction, Room, Scene, Thing } from "./parts";
import type { Slots } from "./slots";

/** What ids stand for. Conditions and effects compile against this. */
export interface Symbols {
  scenario: Scenario;
  /** The first member. */
  investigator: Investigator;
  members: Member[];
  /** While a condition is compiled for one member, as inside `anyone`. */
  actor?: Member;
  /** By id, in table order. */
  fighters: Map<string, Fighter>;
  /** The head's `shock`. */
  shock: Op[];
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

/** A scenario, compiled for one party. It never changes, and games share it. */
export interface Program extends Symbols {
  scenes: Map<string, Scene>;
  /** The events that are everywhere on some page. */
  everywhere: Scene[];
  moves: Move[];
  /** In the order in which settling tries them. */
  reactions: Reaction[];
  /** Runs once a commit has settled, unless the game is over: it names the actor between commands. */
  closing: Op[];
}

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
