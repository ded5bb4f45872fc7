/** Any record, looked up without moving the party. */

import type { Address, Condition, Effect, Keeper, TableName } from "@casewright/schemas";
import { type Standing, verdictsOn } from "../debug";
import { recordAt, rowsOf } from "../draft";
import { foldCaseAndWidth } from "../format";
import { type Game, render } from "../play";
import { recordName, type Voice } from "../prose";
import { whereNow } from "./missing-clues";
import { locationPresence, lookingAt, type Presence, thingPresence, thingsWithin } from "./scene";

export type RecordAt = Pick<Address, "table" | "index">;

/** A page, rule, beat or procedure: when it runs, and what it does. */
export interface Mechanism {
  at: RecordAt;
  standing?: Standing;
  conditions: { field: string; condition: Condition }[];
  effects: Effect[];
}

export interface Dossier {
  /** For a location, item or person; then those of whatever is at or in it. */
  presences: Presence[];
  /** The id of the location where it is now, or null if it is off the stage. */
  location?: string | null;
  /** A clue's text, an ending's or the introduction, as the players would get it now. */
  aloud?: string;
  image?: string;
  /** A chapter's Markdown. */
  prose?: string;
  keeper?: Keeper;
  reward?: string;
  mechanisms: Mechanism[];
}

const CONDITION_FIELDS = ["when", "ready", "done", "fail"];
const MECHANISM_TABLES = ["pages", "rules", "beats", "procedures", "endings"];

function mechanismOf(game: Game, at: RecordAt): Mechanism {
  const record = recordAt(game.program.scenario, at) as Record<string, unknown>;
  const isOwn = ({ table, index }: Address) => table === at.table && index === at.index;
  return {
    at,
    standing: verdictsOn(game, at).find((verdict) => isOwn(verdict.at))?.standing,
    conditions: CONDITION_FIELDS.flatMap((field) =>
      record[field] === undefined ? [] : { field, condition: record[field] as Condition },
    ),
    effects: (record.then ?? record.done_then ?? []) as Effect[],
  };
}

export function dossierOf(game: Game, at: RecordAt): Dossier {
  const { program, state } = game;
  const record = recordAt(program.scenario, at) as {
    id?: string;
    text?: string;
    intro?: string;
    image?: string;
    keeper?: Keeper;
    reward?: string;
  };
  const id = at.table === "head" ? "" : (record.id ?? "");
  const [room, thing] = [program.rooms.get(id), program.things.get(id)];
  const owner = room ?? thing;
  const scenes = owner?.events ?? [program.scenes.get(id) ?? []].flat();
  const mechanisms = [
    ...(MECHANISM_TABLES.includes(at.table) ? [at] : []),
    ...scenes.flatMap(({ pages }) =>
      pages.toReversed().map(({ index }): RecordAt => ({ table: "pages", index })),
    ),
  ].map((each) => mechanismOf(game, each));
  if (owner) {
    const looking = lookingAt(game);
    const things = [...(thing ? [thing] : []), ...thingsWithin(state, owner.place)];
    return {
      presences: [
        ...(room ? [locationPresence(looking, room)] : []),
        ...things.map((each) => thingPresence(looking, each)),
      ],
      location: thing && whereNow(state, at),
      mechanisms,
    };
  }
  const { text = record.intro, image, keeper, reward } = record;
  if (at.table === "chapters") return { presences: [], prose: text, keeper, mechanisms };
  return { presences: [], aloud: text && render(state, text), image, keeper, reward, mechanisms };
}

const LISTED: TableName[] = [
  "chapters",
  "locations",
  "regions",
  "npcs",
  "items",
  "facts",
  "investigators",
  "beats",
  "endings",
  "events",
  "rules",
  "procedures",
];

const textsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : Object.values(typeof value === "object" ? (value ?? {}) : {}).flatMap(textsIn);

/** The records that have every word of the query: first those that have them in their name. */
export function lookUp(voice: Voice, query: string): (RecordAt & { name: string })[] {
  const words = foldCaseAndWidth(query).split(/\s+/).filter(Boolean);
  const matches = (text: string) => words.every((word) => foldCaseAndWidth(text).includes(word));
  const all = LISTED.flatMap((table) =>
    rowsOf(voice.scenario, table).map((_, index) => ({
      table,
      index,
      name: recordName(voice, table, index),
    })),
  );
  const mentions = (at: RecordAt) => matches(textsIn(recordAt(voice.scenario, at)).join("\n"));
  return [
    ...all.filter(({ name }) => matches(name)),
    ...all.filter((each) => !matches(each.name) && mentions(each)),
  ];
}
