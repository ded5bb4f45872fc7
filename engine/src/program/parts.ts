/** What a program is made of. Every spelling of a condition or effect compiles to a few `Test`s and `Op`s. */
import type {
  Address,
  Command,
  Comparator,
  Degree,
  Difficulty,
  GameEvent,
  Investigator,
  Item,
  Location,
  Npc,
  Operation,
  Page,
  Rollers,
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
  /** With `actor`, each `when` on the way is judged for that member. */
  | { op: "reach"; thing: Thing; actor?: number }
  /** Round the day, the clock in `slot` is less than `length` minutes past `from`. */
  | { op: "hours"; slot: number; from: number; length: number }
  /** Round the day, the clock in `slot` has reached `minute` since the commit began. */
  | { op: "passed"; slot: number; minute: number };

export type Quantity = { dice: Dice } | { slot: number };

/** A slot that can run out. If `fatal` holds when it does, the game ends. */
export interface Reserve {
  slot: number;
  fatal: Test;
}

/** A skill's value at the start, and the slot that holds it if effects change it. */
export interface Rating {
  value: number;
  changing?: number;
}

export interface Roll {
  /** The member who rolls, unless it is an opponent. */
  member?: number;
  /** The name of whoever rolls. */
  who: string;
  /** As the author wrote it. */
  skill: string;
  skillValue: number;
  difficulty: Difficulty;
  dc?: number;
  bonus: { test: Test; add: number }[];
  secret: boolean;
  /** Holds the latest outcome of this skill, if conditions can see it. */
  slot?: number;
  /** If effects change any of its skills, all of them: `skill`, `skillValue` and `slot` are then as at the start. */
  varies?: (Rating & Pick<Roll, "skill" | "slot">)[];
  /** The name of the thing tried. */
  target: string;
}

/** What is offered to the player. While its `need` fails, it is shown as blocked or else hidden. */
export interface Guarded {
  need: Test;
  refusal?: string;
  refusalWhen?: Test;
}

export interface Branch extends Guarded {
  label: string;
  then: Op[];
}

/** Who strikes whom, for the log. */
export interface Exchange {
  attacker: string;
  defender: string;
  /** The names of what each strikes with; empty for bare hands. */
  weapons: [attack: string, defence?: string];
  armor: [attacker: number, defender: number];
}

export type Wording = { test: Test; text: string }[];

/** Stands for the player's location at the time of a move. */
export const PLAYERS_PLACE = -1;

export type Op = { at: Address } & (
  | { op: "set"; slot: number; value: number }
  | { op: "calc"; slot: number; operation: Operation; amount: Quantity }
  /**
   * A gain stops at `ceiling`, less the value in the slot `less`, and does nothing above it.
   * What is lost past 0 comes off `spill`.
   */
  | ({
      op: "resource";
      amount: Quantity;
      ceiling?: number;
      less?: number;
      spill?: Reserve;
    } & Reserve)
  /** Adds, up to 99 or its present value. If that raises it, `san` falls to 99 less it. */
  | { op: "skill"; slot: number; amount: Quantity; san?: Reserve }
  /** Adds to the clock in `slot` until, round the day, it next stands at `minute`. */
  | { op: "wait"; slot: number; minute: number }
  | ({ op: "sanity"; pass: Dice; fail: Dice; shock: Op[] } & Reserve)
  | { op: "move"; thing: Thing; to: number }
  | { op: "travel"; to: number; via?: string }
  | { op: "if"; test: Test; then: Op[]; else: Op[] }
  /** An actor who is out hands over first. Whoever's roll counts is the actor for its lists, and no longer. */
  | {
      op: "check";
      /** By member. */
      rolls: [Roll, ...Roll[]];
      by: Rollers;
      against?: Roll;
      then: Op[];
      else: Op[];
      push?: Op[];
      on: { degree: Degree; body: Op[] }[];
    }
  /** With a `defence` and no `counter`, the defender dodges. */
  | {
      op: "blow";
      attack: Roll;
      defence?: Roll;
      hit: Op[];
      extreme: Op[];
      counter?: Op[];
      exchange: Exchange;
    }
  /** Runs for each member who stands, as the actor, until that member is out. Then the actor is as before. */
  | { op: "each"; body: Op[] }
  | { op: "random"; rows: { weight: number; need: Test; then: Op[] }[] }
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
  | { type: "rule"; rule: string }
  | { type: "sight"; who: string };

/** An exit, an action, a page to act on or an attack: what one command can do. */
export interface Move extends Guarded {
  kind: "exit" | "action" | "event" | "attack";
  command: Exclude<Command, { do: "check" }>;
  /** An exit's `via`, or a verb. */
  label: string;
  /** Its owner is in reach, or its page is active and present. */
  scope: Test;
  /** Not spent, and not hidden behind an earlier move with the same command. */
  fresh: Test;
  hold: boolean;
  /** The skills that its own check can use, as written. */
  skills: string[];
  /** That check's dice, or an attack's. */
  check?: { rolls: Roll[]; by: Rollers };
  /** Adds its time to the clock. */
  timing: Op[];
  body: Op[];
  at: Address;
}

/** One step of settling: a rule, a beat's change, an event's step, an ending, or the next in a fight. */
export interface Reaction {
  kind:
    | "handover"
    | "rule"
    | "beat"
    | "note"
    | "enter"
    | "auto"
    | "sight"
    | "ending"
    | "round"
    | "foe";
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
  /** `when`, with each member as the actor. */
  whenAs: Test[];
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

/** One of the party. `hp`, `san` and `mp` are slots. */
export interface Member {
  record: Investigator;
  /** Its place in the party, which is what `ACTOR` holds while it acts. */
  index: number;
  hp: number;
  san: number;
  mp: number;
  stands: Test;
  acting: Test;
}

/** A person who has HP. `hp` and `turn` are slots. */
export interface Fighter {
  thing: Thing;
  record: Npc;
  hp: number;
  turn: number;
  isFoe: Test;
  /** The attacks on them. */
  moves: Move[];
}

export const isThing = (place: Room | Thing | undefined): place is Thing =>
  place !== undefined && "slot" in place;
