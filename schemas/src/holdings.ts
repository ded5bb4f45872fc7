/**
 * What each field holds, said once, on its schema. The walk over references, the exported game, the
 * map, the clue table and the book all follow from it. A string that says nothing here is not walked,
 * and never reaches a player's file.
 */
import { z } from "zod";
import type { Audience } from "./constants";

/** The job that an id does where it stands, which decides what it may name. */
export type Role =
  | "mark"
  | "switch"
  | "self_switch"
  | "variable"
  | "placeholder"
  | "reveal"
  /** An action's `take` or an item's `takeable`: it stands for `OWNER:held`, and holds no id. */
  | "take"
  | "start"
  | "exit"
  /** Where a person, event or page stands. */
  | "location"
  /** Where an item starts, or what an `at` condition asks about. */
  | "place"
  | "listed"
  | "speaker"
  | "person"
  | "event"
  /** Who is moved, or whose place is asked about. */
  | "subject"
  | "destination"
  | "call"
  | "ending"
  | "investigator"
  | "target"
  | "region"
  /** A person who has `hp`: whose `resource` is meant, or whom a command attacks. */
  | "fighter"
  | "weapon"
  /** A record's name, or else its id: `keeper.related`, and a `check` step's `who` and `target`. */
  | "name"
  /** `[name](#ID)` in keeper's prose. */
  | "link"
  /** Where a chapter stands, or what an entry of the review is about. It may name nothing. */
  | "bookmark"
  /** The id is the last key of the path. */
  | "layout";

export interface Holding {
  role?: Role;
  /** `use` reads in a condition and writes in an effect. An id is a mere mention by default. */
  access?: "read" | "write" | "use";
  /** What a flag is made, if that does not follow from an `on` beside it. */
  on?: boolean;
  /** The fields beside it that hold a mark's word, and the other end of a move. */
  word?: string;
  other?: string;
  text?: Audience;
  /** It is Markdown, which may link records and show pictures. */
  prose?: boolean;
  /** It repeats the scenario's own words, `{{…}}` and all. */
  quotes?: boolean;
  asset?: boolean;
  skill?: "rolled" | "result" | "value" | "changed";
  dice?: boolean;
  /** It is the two amounts of a sanity roll. */
  losses?: boolean;
  /** The format that brought it, if that is not the first. A scenario that uses it is stored in that format. */
  since?: number;
  /** Whether a player's file has it. By default all does but the keeper's text. */
  published?: boolean;
  /** Of a whole effect: apart from the lists inside it, it changes nothing. */
  passing?: boolean;
}

export const holdings = z.registry<Holding>();

export function holding<Schema extends z.ZodType>(schema: Schema, what: Holding): Schema {
  const copy = schema.clone();
  holdings.add(copy as z.ZodType, what);
  return copy;
}

export const PlayerText = holding(z.string(), { text: "player" });
export const KeeperText = holding(z.string(), { text: "keeper" });
export const Prose = holding(z.string(), { text: "keeper", prose: true });
/** A string that play needs, and that is neither prose nor a reference. */
export const Word = holding(z.string(), { published: true });
export const skillName = (skill: Holding["skill"]) => holding(z.string().min(1), { skill });
export const since2 = <Schema extends z.ZodType>(schema: Schema) =>
  holding(schema, { ...holdings.get(schema), since: 2 });
export const withheld = <Schema extends z.ZodType>(schema: Schema) =>
  holding(schema, { published: false });

/** These keys mean the same wherever they stand. */
export const KEYS = {
  /** Conditions on all that stands beside them. */
  guards: ["need", "when"],
  /** Conditions on the `then` beside them. */
  thenGuards: ["if", "clue"],
  /** Lists that run when a roll has gone badly. */
  failures: ["else", "push", "shock", "fumble"],
};
