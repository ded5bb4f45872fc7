import {
  type BeatStatus,
  BUILT_IN_TITLES,
  HERE,
  INVENTORY,
  type Language,
  type Localized,
  type Page,
  PLAYER,
  type Scenario,
  type TableName,
} from "@casewright/schemas";
import { fieldsOf, findRecord, isObject, recordAt } from "../draft";
import { phrase, type Sentence, shown, type Voice } from "./sentence";

const TABLE_WORDS: Record<TableName | "head", Localized & { many: string }> = {
  head: { zh: "剧本", en: "Scenario", many: "Scenario" },
  investigators: { zh: "调查员", en: "Investigator", many: "Investigators" },
  locations: { zh: "地点", en: "Location", many: "Locations" },
  regions: { zh: "区域", en: "Region", many: "Regions" },
  items: { zh: "道具", en: "Item", many: "Items" },
  npcs: { zh: "人物", en: "Person", many: "People" },
  facts: { zh: "线索", en: "Fact", many: "Facts" },
  switches: { zh: "开关", en: "Switch", many: "Switches" },
  variables: { zh: "变量", en: "Variable", many: "Variables" },
  events: { zh: "事件", en: "Event", many: "Events" },
  pages: { zh: "事件页", en: "Page", many: "Pages" },
  procedures: { zh: "公共事件", en: "Procedure", many: "Procedures" },
  rules: { zh: "规则", en: "Rule", many: "Rules" },
  beats: { zh: "情节", en: "Beat", many: "Beats" },
  endings: { zh: "结局", en: "Ending", many: "Endings" },
  chapters: { zh: "章节", en: "Chapter", many: "Chapters" },
};

/** What a whole table is called. */
export const tableName = (table: TableName | "head", language: Language) =>
  TABLE_WORDS[table][language === "en" ? "many" : language];

/** What one record of a table is called. */
export const kindName = (table: TableName | "head", language: Language) =>
  TABLE_WORDS[table][language];

/** The field that holds a record's name. Pages have none. */
export const nameField = (table: TableName | "head") =>
  table === "head" ||
  table === "locations" ||
  table === "beats" ||
  table === "endings" ||
  table === "chapters"
    ? "title"
    : "name";

/** The name as written, or "" if there is none. */
export function writtenName(table: TableName | "head", record: unknown): string {
  const name = isObject(record) ? record[nameField(table)] : undefined;
  return typeof name === "string" ? name : "";
}

export const BEAT_STATUS_NAMES: Record<BeatStatus, Localized> = {
  locked: { zh: "未开启", en: "locked" },
  available: { zh: "进行中", en: "available" },
  done: { zh: "已完成", en: "done" },
  failed: { zh: "已失败", en: "failed" },
};

/** What to call any record, even one with no name: never empty. */
export function recordName(voice: Voice, table: TableName | "head", index: number): string {
  const { scenario, language } = voice;
  const record = recordAt(scenario, { table, index });
  if (table === "pages") {
    const { event, page } = fieldsOf(record as Page);
    const owner = nameOf(scenario, shown(event));
    return { zh: `${owner} 第 ${shown(page)} 页`, en: `${owner}, page ${shown(page)}` }[language];
  }
  const id = table === "rules" ? "" : shown(fieldsOf(record).id);
  return writtenName(table, record) || id || `${kindName(table, language)} ${index + 1}`;
}

/** The name of the record with that id, or else the id. */
export function nameOf(scenario: Scenario, id: string): string {
  const found = findRecord(scenario, id);
  return (found && writtenName(found.table, found.record)) || id;
}

const BUILT_IN_NAMES = new Map<unknown, Localized>([
  [PLAYER, { zh: "调查员", en: "the investigator" }],
  [INVENTORY, { zh: "背包", en: "the inventory" }],
  [HERE, { zh: "当前地点", en: "the current location" }],
  [null, { zh: "场外", en: "nowhere" }],
  ...Object.entries(BUILT_IN_TITLES),
  ["", { zh: "（未选择）", en: "(not chosen)" }],
  [undefined, { zh: "（未选择）", en: "(not chosen)" }],
]);

/** A link to a record, or the words for `pc`, `inv.pc`, `here`, `null` and the built-in endings. */
export function mention(voice: Voice, id: string | null | undefined): Sentence {
  const found = id ? findRecord(voice.scenario, id) : undefined;
  if (id && found) {
    return [{ text: recordName(voice, found.table, found.index), ref: { id, table: found.table } }];
  }
  const builtIn = BUILT_IN_NAMES.get(id);
  return builtIn ? phrase(voice, builtIn) : [{ text: shown(id), ref: { id: shown(id) } }];
}
