import { startsWith } from "@casewright/engine/draft";
import { BEAT_STATUS_NAMES } from "@casewright/engine/prose";
import type { Localized, Path, TableName } from "@casewright/schemas";

export const GRID_TABLES = [
  "items",
  "npcs",
  "facts",
  "switches",
  "variables",
  "locations",
  "beats",
  "endings",
  "investigators",
] as const satisfies TableName[];
export type GridTable = (typeof GRID_TABLES)[number];

export const hasGrid = (table: string): table is GridTable =>
  (GRID_TABLES as readonly string[]).includes(table);

type CellType =
  | { kind: "id" | "name" | "text" | "integer" | "flag" | "skills" }
  /** Lists of text: short words on one line, or an entry a line. */
  | { kind: "words" | "lines" }
  | { kind: "option"; options: Record<string, Localized> }
  /** Where a thing starts, and the items that start in a place. Each is kept in step with the other. */
  | { kind: "place"; tables: readonly TableName[] }
  | { kind: "contents" }
  /** Nested values: a sentence in the grid, JSON in a spreadsheet. */
  | { kind: "condition" | "effects" | "actions" | "exits" | "related" }
  /** Whatever no other column holds. */
  | { kind: "rest" };

export type Column = CellType & {
  /** The field's path, joined by dots. */
  key: string;
  path: readonly string[];
  label: Localized;
  /** Other headers that mean this column. */
  aliases: readonly string[];
  width: number;
  /** It cannot be left empty. */
  required?: boolean;
};

function column(
  key: string,
  [zh, en, ...aliases]: [string, string, ...string[]],
  type: CellType,
  width: number,
): Column {
  return { ...type, key, path: key.split("."), label: { zh, en }, aliases, width };
}

const NAME_WORDS = ["名称", "名字", "姓名", "标题", "名稱", "標題", "name", "title"];
const id = column("id", ["编号", "Id", "編號"], { kind: "id" }, 130);
const name = column("name", ["名称", "Name", ...NAME_WORDS], { kind: "name" }, 170);
const title = { ...name, key: "title", path: ["title"] };
const description = column("description", ["描述", "Description", "说明"], { kind: "text" }, 260);
const text = column("text", ["正文", "Text", "内容", "文本", "描述"], { kind: "text" }, 320);
const image = column("image", ["图片", "Picture", "圖片"], { kind: "text" }, 120);
const states = column("states", ["初始状态", "States", "状态"], { kind: "words" }, 110);
const actions = column("actions", ["行动", "Actions", "动作"], { kind: "actions" }, 170);

const flag = (key: string, ...words: [string, string, ...string[]]) =>
  column(key, words, { kind: "flag" }, 100);
const integer = (key: string, ...words: [string, string, ...string[]]) =>
  column(key, words, { kind: "integer" }, 96);
const condition = (key: string, zh: string, en: string) =>
  column(key, [zh, en], { kind: "condition" }, 190);
const place = (...tables: TableName[]) =>
  column("at", ["位置", "Place", "所在", "地点", "location"], { kind: "place", tables }, 130);
const contents = (key: string, zh: string, en: string) =>
  column(key, [zh, en], { kind: "contents" }, 170);

const status = column(
  "status",
  ["初始状态", "Status", "状态"],
  { kind: "option", options: BEAT_STATUS_NAMES },
  100,
);

const own: Record<GridTable, Column[]> = {
  items: [
    name,
    place("locations", "items", "npcs"),
    flag("takeable", "可以拿走", "Can be taken", "可拿取", "可取走"),
    description,
    actions,
    states,
    contents("contains", "内含", "Contains"),
    condition("when", "出现条件", "Appears when"),
    image,
  ],
  npcs: [name, place("locations"), description, actions, states, image],
  facts: [name, text, image],
  switches: [name, flag("on", "初始开启", "Starts on", "开启", "初始值")],
  variables: [
    name,
    integer("value", "初始值", "Starts at", "值"),
    integer("min", "最小值", "Minimum"),
    integer("max", "最大值", "Maximum"),
  ],
  locations: [
    title,
    description,
    column("exits", ["出口", "Exits"], { kind: "exits" }, 190),
    contents("contents", "道具", "Items"),
    actions,
    image,
  ],
  beats: [
    title,
    status,
    condition("ready", "开启条件", "Ready when"),
    condition("done", "完成条件", "Done when"),
    condition("fail", "失败条件", "Fails when"),
    column("done_then", ["完成效果", "When done"], { kind: "effects" }, 190),
    column("ready_when", ["开启说明", "Readiness note"], { kind: "text" }, 170),
  ],
  endings: [title, flag("win", "胜利", "Win"), condition("when", "达成条件", "Reached when"), text],
  investigators: [
    name,
    { ...integer("hp", "生命", "HP", "生命值"), required: true },
    { ...integer("san", "理智", "SAN", "理智值"), required: true },
    column("skills", ["技能", "Skills"], { kind: "skills" }, 320),
  ],
};

const closing = [
  id,
  column("keeper.notes", ["守秘人备注", "Keeper notes", "备注", "notes"], { kind: "text" }, 190),
  column("keeper.secrets", ["秘密", "Secrets"], { kind: "lines" }, 170),
  column("keeper.enables", ["作用", "Enables"], { kind: "lines" }, 130),
  column("keeper.related", ["相关", "Related"], { kind: "related" }, 150),
  column("*", ["其他字段", "Other fields"], { kind: "rest" }, 130),
];

/** The name comes first in every table. */
export const COLUMNS = Object.fromEntries(
  GRID_TABLES.map((table) => [table, [...own[table], ...closing]]),
) as Record<GridTable, Column[]>;

/** Edited in the inspector or the source view, though a spreadsheet's JSON can be pasted in. */
export const isNested = ({ kind }: Column) =>
  ["condition", "effects", "actions", "exits", "related", "rest"].includes(kind);

/** The position of the column that holds a place in a record. */
export function columnAt(table: GridTable, path: Path): number | undefined {
  const position = COLUMNS[table].findIndex((held) => startsWith(path, held.path));
  return position < 0 ? undefined : position;
}
