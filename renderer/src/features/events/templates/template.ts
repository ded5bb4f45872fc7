import { rowsOf } from "@casewright/engine/draft";
import { type Created, createPage, createRecord, placeThing } from "@casewright/engine/edit";
import { writtenName } from "@casewright/engine/prose";
import type {
  GameEvent,
  Item,
  Localized,
  Page,
  Path,
  Project,
  RecordOf,
  Scenario,
  TableName,
  Translator,
} from "@casewright/schemas";

export type Fault = "behindDoor" | "isCompanion" | "isHostile" | "needsHp" | "needsAttack";

export interface Question {
  label: Localized;
  /** The suggested answer. A question without one asks for a location. */
  example?: Localized;
  /** A better suggestion, from the answers to the questions before it. */
  suggest?(scenario: Scenario, earlier: Record<string, string>): string | undefined;
  /** What the answer is, if not free text. */
  kind?: "block";
  /** It is not asked, after these answers. */
  isMoot?(scenario: Scenario, answers: Record<string, string>): boolean;
  /** The answer names a record of this table, which may be one that is there already. */
  table?: "items" | "npcs" | "facts";
  /** The answer names a new record of this table. */
  names?: "events";
  /** What else can be wrong with the answer. */
  fault?(scenario: Scenario, answers: Record<string, string>): Fault | undefined;
  /** The question that asks where that record is. */
  placedBy?: string;
  /** It asks for a location other than the event's own. */
  elsewhere?: boolean;
}

export interface Template<Key extends string = string> {
  title: Localized;
  summary: Localized;
  questions: Record<Key, Question>;
  /** Adds its records to the draft, in the scenario's language, and returns the one to show. */
  build(draft: Project, answers: Record<Key, string>, t: Translator): Created & { path?: Path };
}

export const defineTemplate = <Key extends string>(template: Template<Key>) => template;

export const WHERE: Question = { label: { zh: "在哪个地点", en: "In which location" } };

export const recordNamed = <Table extends TableName>(scenario: Scenario, table: Table, name = "") =>
  rowsOf(scenario, table).find((row) => writtenName(table, row) === name);

/** The id of the record of that name, which is made if there is none. Either way it gets `fields`. */
export function named<Table extends "items" | "npcs" | "facts">(
  draft: Project,
  table: Table,
  name: string,
  fields?: Partial<RecordOf<Table>>,
): string {
  const known = recordNamed(draft.scenario, table, name);
  if (!known) return createRecord(draft, table, name, fields).id;
  const { at, ...others }: Partial<Item> = fields ?? {};
  Object.assign(known, others);
  if (at !== undefined) placeThing(draft, known.id, at);
  return known.id;
}

/** `pages` is given the mark of the event's self switch A. */
export function addEvent(
  draft: Project,
  name: string,
  fields: Partial<GameEvent>,
  pages: (selfSwitch: string) => Partial<Page>[],
): Created<"events"> {
  const event = createRecord(draft, "events", name, fields);
  for (const page of pages(`${event.id}:A`)) createPage(draft, event.id, page);
  return event;
}
