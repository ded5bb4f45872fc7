import type {
  Action,
  Effect,
  GameEvent,
  Language,
  Page,
  Project,
  RecordOf,
  Scenario,
  TableName,
} from "@casewright/schemas";
import { listOf, rowsOf } from "../draft";
import { kindName } from "../prose";
import { standInSkills } from "../sheet";
import { claimId, numberedId, takenIds } from "./ids";
import { temporaryMadness } from "./madness";
import { placeThing } from "./place";
import { snapshot } from "./snapshot";

const blanks: { [Table in TableName]: (id: string, name: string) => RecordOf<Table> } = {
  investigators: (id, name) => ({ id, name, hp: 10, san: 50, skills: {} }),
  locations: (id, title) => ({ id, title }),
  regions: (id, name) => ({ id, name }),
  items: (id, name) => ({ id, name }),
  npcs: (id, name) => ({ id, name }),
  facts: (id, name) => ({ id, name }),
  switches: (id, name) => ({ id, name }),
  variables: (id, name) => ({ id, name }),
  events: (id, name) => ({ id, name }),
  pages: (id) => ({ id, event: "", page: 1 }),
  procedures: (id, name) => ({ id, name, then: [] }),
  rules: (id, name) => ({ id, ...(name && { name }), when: { all: [] }, then: [] }),
  beats: (id, title) => ({ id, title }),
  endings: (id, title) => ({ id, title }),
  chapters: (id, title) => ({ id, title }),
};

/** A record with only the fields that its table requires. */
const blankRecord = <Table extends TableName>(table: Table, id: string, name: string) =>
  blanks[table](id, name);

export interface Created<Table extends TableName = TableName> {
  table: Table;
  index: number;
  id: string;
}

/** Appends a record, with an id made from its name. Share `taken` when making many at once. */
export function createRecord<Table extends TableName>(
  draft: Project,
  table: Table,
  name: string,
  fields: Partial<RecordOf<Table>> = {},
  taken = takenIds(draft.scenario),
): Created<Table> {
  const id = fields.id ?? claimId(taken, table, name);
  const tables: { [Name in TableName]?: unknown[] } = draft.scenario;
  // Whatever a hand-edited file has in place of the list is kept, as its first entry.
  const rows: unknown[] = Array.isArray(tables[table])
    ? tables[table]
    : [tables[table] ?? []].flat();
  const index = rows.push({ ...blankRecord(table, id, name), ...fields }) - 1;
  tables[table] = rows;
  if (table === "items" && "at" in fields && typeof fields.at === "string") {
    placeThing(draft, id, fields.at);
  }
  return { table, index, id };
}

/** Adds a page above the event's others. `fields` may be a page to copy: it gets a new id and number. */
export function createPage(draft: Project, event: string, fields: Partial<Page> = {}) {
  const highest = rowsOf(snapshot(draft.scenario), "pages")
    .filter((page) => page?.event === event && typeof page.page === "number")
    .reduce((most, { page }) => Math.max(most, page), 0);
  const { id, ...rest } = snapshot(fields);
  const stem = event.slice(event.indexOf(".") + 1);
  return createRecord(draft, "pages", stem, { ...rest, event, page: Math.floor(highest) + 1 });
}

/** An event with its first page. */
export function createEvent(draft: Project, name: string, fields: Partial<GameEvent> = {}) {
  const event = createRecord(draft, "events", name, fields);
  createPage(draft, event.id);
  return event;
}

/** An action with a permanent id that its `siblings` lack. `fields` may be an action to copy. */
export function newAction(
  siblings: readonly Action[] | undefined,
  verb: string,
  fields: Partial<Action> = {},
): Action {
  const taken = new Set(listOf(siblings).map((action) => action?.id ?? action?.verb));
  const { id, verb: copiedVerb, ...rest } = snapshot(fields);
  return { id: numberedId("act.", taken, taken.size + 1), verb, ...rest };
}

const HAS_VERB = /^(?:追?问(?!题)|打听|请教|告诉|(?:ask|tell) )/i;

/** A topic of conversation is one of the person's own actions. It may bring its own verb: `问她为什么抽烟`. */
export function newTopic(
  siblings: readonly Action[],
  topic: string,
  then: Effect[],
  language: Language,
) {
  const asked = { zh: `问起${topic}`, en: `ask about ${topic}` }[language];
  return newAction(siblings, HAS_VERB.test(topic) ? topic : asked, { once: true, then });
}

const FIRST_NAMES = {
  investigator: { zh: "调查员", en: "Investigator" },
  location: { zh: "起点", en: "Start" },
};

/** Whether a name only stands in until the author gives one, such as 起点 or "New item 2". */
export const isStandInName = (table: TableName, name: string) =>
  [
    `新${kindName(table, "zh")}`,
    `New ${kindName(table, "en").toLowerCase()}`,
    ...(table === "locations" ? Object.values(FIRST_NAMES.location) : []),
  ].includes(name.replace(/ \d+$/, ""));

/** The least that plays: one investigator in one location. Madness comes ready, since few write it first. */
export function blankScenario(title: string, language: Language): Scenario {
  const taken = new Set<string>();
  const start = claimId(taken, "locations", FIRST_NAMES.location[language]);
  const investigator = claimId(taken, "investigators", FIRST_NAMES.investigator[language]);
  const skills = standInSkills(language);
  return {
    format: 2,
    id: title.replace(/[\s:#{}]+/g, "_") || "scenario",
    title,
    language,
    start,
    shock: temporaryMadness(language),
    investigators: [
      { ...blankRecord("investigators", investigator, FIRST_NAMES.investigator[language]), skills },
    ],
    locations: [blankRecord("locations", start, FIRST_NAMES.location[language])],
  };
}
