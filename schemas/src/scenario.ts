import { z } from "zod";
import { AssetPath, fields, Id, Keeper, ref, TimeOfDay } from "./common";
import { FORMAT, type TableName } from "./constants";
import { Effects } from "./effect";

import { PlayerText, since2, Word, withheld } from "./holdings";
import { About, Chapter, MACHINERY, ReviewEntry } from "./manuscript";

import {
  Beat,
  Ending,
  Fact,
  GameEvent,
  Investigator,
  Item,
  Location,
  Npc,
  Page,
  Procedure,
  Region,
  Rule,
  Switch,
  Variable,
} from "./records";

export const THEMES = ["gaslight", "paper", "abyss", "plain"] as const;
export type Theme = (typeof THEMES)[number];

export const Head = fields({
  format: z.int().min(1).max(FORMAT).describe("The lowest format that has all that it uses"),
  id: Id,
  title: PlayerText,
  language: Word.optional(),
  author: Word.optional(),
  about: About.optional(),
  machinery: withheld(z.enum(MACHINERY))
    .optional()
    .describe(
      "What the book prints of actions and pages; `unsaid` is those of records with no notes",
    ),
  intro: PlayerText.optional(),
  cover: AssetPath.optional().describe("The picture on the cover of the game and the book"),
  theme: z.enum(THEMES).optional().describe("How the exported game looks; `gaslight` by default"),
  keeper: Keeper.optional(),
  start: ref("start").describe("The location where play begins"),
  clock: ref("variable", { access: "write" })
    .optional()
    .describe("The variable that counts minutes"),
  clock_start: TimeOfDay.optional().describe(
    "The time of day when the clock is 0, such as `19:00`",
  ),
  time: z.int().optional().describe("The minutes that a command costs unless it says otherwise"),
  party: since2(
    fields({ min: z.int().min(1), max: z.int().min(1) })
      .optional()
      .describe("The sizes of party that it is written for"),
  ),
  shock: since2(Effects.optional().describe("What a `sanity` with no `shock` of its own runs")),
  review: withheld(z.array(ReviewEntry))
    .optional()
    .describe("What an import found, and its author has yet to look at"),
});
export type Head = z.infer<typeof Head>;

export const recordSchemas = {
  investigators: Investigator,
  locations: Location,
  regions: Region,
  items: Item,
  npcs: Npc,
  facts: Fact,
  switches: Switch,
  variables: Variable,
  events: GameEvent,
  pages: Page,
  procedures: Procedure,
  rules: Rule,
  beats: Beat,
  endings: Ending,
  chapters: Chapter,
} satisfies Record<TableName, z.ZodType>;

export type RecordOf<Table extends TableName> = z.infer<(typeof recordSchemas)[Table]>;

export const Point = fields({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof Point>;

export const Layout = fields({ locations: z.record(z.string(), Point).optional() });
export type Layout = z.infer<typeof Layout>;

export type Scenario = Head & { [Table in TableName]?: RecordOf<Table>[] } & { layout?: Layout };

export const Scenario = fields({
  ...Head.shape,
  ...Object.fromEntries(
    Object.entries(recordSchemas).map(([table, record]) => [table, z.array(record).optional()]),
  ),
  layout: Layout.optional(),
}) as unknown as z.ZodType<Scenario>;

export const Manifest = fields({
  format: z.int(),
  id: z.string(),
  title: z.string(),
  files: z.record(z.string(), z.string()).describe("The SHA-256 of each file, by its path"),
});
export type Manifest = z.infer<typeof Manifest>;
