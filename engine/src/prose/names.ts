import {
  type BeatStatus,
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
import { type Phrasing, phrase, type Sentence, shown, type Voice } from "./sentence";

type Words = [zh: string, one: string, many: string];

const TABLE_WORDS: Record<TableName | "head", Words> = {
  head: ["剧本", "Scenario", "Scenario"],
  investigators: ["调查员", "Investigator", "Investigators"],
  locations: ["地点", "Location", "Locations"],
  items: ["道具", "Item", "Items"],
  npcs: ["人物", "Person", "People"],
  facts: ["线索", "Fact", "Facts"],
  switches: ["开关", "Switch", "Switches"],
  variables: ["变量", "Variable", "Variables"],
  events: ["事件", "Event", "Events"],
  pages: ["事件页", "Page", "Pages"],
  procedures: ["公共事件", "Procedure", "Procedures"],
  rules: ["规则", "Rule", "Rules"],
  beats: ["情节", "Beat", "Beats"],
  endings: ["结局", "Ending", "Endings"],
};

/** What a whole table is called. */
export const tableName = (table: TableName | "head", language: Language) =>
  TABLE_WORDS[table][language === "zh" ? 0 : 2];

/** What one record of a table is called. */
export const kindName = (table: TableName | "head", language: Language) =>
  TABLE_WORDS[table][language === "zh" ? 0 : 1];

/** The field that holds a record's name. Pages have none. */
export const nameField = (table: TableName | "head") =>
  table === "head" || table === "locations" || table === "beats" || table === "endings"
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
    return language === "zh" ? `${owner} 第 ${shown(page)} 页` : `${owner}, page ${shown(page)}`;
  }
  const id = table === "rules" ? "" : shown(fieldsOf(record).id);
  return writtenName(table, record) || id || `${kindName(table, language)} ${index + 1}`;
}

/** The name of the record with that id, or else the id. */
export function nameOf(scenario: Scenario, id: string): string {
  const found = findRecord(scenario, id);
  return (found && writtenName(found.table, found.record)) || id;
}

const BUILT_IN_NAMES = new Map<unknown, Phrasing>([
  [PLAYER, ["调查员", "the investigator"]],
  [INVENTORY, ["背包", "the inventory"]],
  [HERE, ["当前地点", "the current location"]],
  [null, ["场外", "nowhere"]],
  ["dead", ["死亡", "Dead"]],
  ["insane", ["永久疯狂", "Insane"]],
  ["", ["（未选择）", "(not chosen)"]],
  [undefined, ["（未选择）", "(not chosen)"]],
]);

/** A link to a record, or the words for `pc`, `inv.pc`, `here`, `null` and the built-in endings. */
export function mention(voice: Voice, id: string | null | undefined): Sentence {
  const found = id ? findRecord(voice.scenario, id) : undefined;
  if (id && found) {
    return [{ text: recordName(voice, found.table, found.index), ref: { id, table: found.table } }];
  }
  const builtIn = BUILT_IN_NAMES.get(id);
  return builtIn ? phrase(voice, ...builtIn) : [{ text: shown(id), ref: { id: shown(id) } }];
}
