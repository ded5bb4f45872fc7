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
  "regions",
  "beats",
  "endings",
  "investigators",
] as const satisfies TableName[];
export type GridTable = (typeof GRID_TABLES)[number];

export const hasGrid = (table: string): table is GridTable =>
  (GRID_TABLES as readonly string[]).includes(table);

type CellType =
  | { kind: "id" | "name" | "text" | "integer" | "flag" | "skills" | "weapon" }
  /** Lists of text: short words on one line, or an entry a line. */
  | { kind: "words" | "lines" }
  | { kind: "option"; options: Record<string, Localized> }
  /** Where a thing starts, and the items that start in a place. Each is kept in step with the other. */
  | { kind: "place"; tables: readonly TableName[] }
  | { kind: "contents" }
  /** Any other reference. */
  | { kind: "record"; tables: readonly TableName[] }
  /** Nested values: a sentence in the grid, JSON in a spreadsheet. */
  | { kind: "condition" | "effects" | "actions" | "attacks" | "exits" | "related" }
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

type Header = Localized & { aliases?: string[] };

function column(
  key: string,
  { aliases = [], ...label }: Header,
  type: CellType,
  width: number,
): Column {
  return { ...type, key, path: key.split("."), label, aliases, width };
}

const NAME_WORDS = ["名称", "名字", "姓名", "标题", "名稱", "標題", "name", "title"];
const id = column("id", { zh: "编号", en: "Id", aliases: ["編號"] }, { kind: "id" }, 130);
const name = column("name", { zh: "名称", en: "Name", aliases: NAME_WORDS }, { kind: "name" }, 170);
const title = { ...name, key: "title", path: ["title"] };
const description = column(
  "description",
  { zh: "描述", en: "Description", aliases: ["说明"] },
  { kind: "text" },
  260,
);
const text = column(
  "text",
  { zh: "正文", en: "Text", aliases: ["内容", "文本", "描述"] },
  { kind: "text" },
  320,
);
const image = column(
  "image",
  { zh: "图片", en: "Picture", aliases: ["圖片"] },
  { kind: "text" },
  120,
);
const states = column(
  "states",
  { zh: "初始状态", en: "States", aliases: ["状态"] },
  { kind: "words" },
  110,
);
const actions = column(
  "actions",
  { zh: "行动", en: "Actions", aliases: ["动作"] },
  { kind: "actions" },
  170,
);

const flag = (key: string, header: Header) => column(key, header, { kind: "flag" }, 100);
const integer = (key: string, header: Header) => column(key, header, { kind: "integer" }, 96);
const prose = (key: string, header: Header, width = 190) =>
  column(key, header, { kind: "text" }, width);
const hp = integer("hp", { zh: "生命", en: "HP", aliases: ["生命值"] });
const skills = column("skills", { zh: "技能", en: "Skills" }, { kind: "skills" }, 320);
const condition = (key: string, header: Header) => column(key, header, { kind: "condition" }, 190);
const place = (...tables: TableName[]) =>
  column(
    "at",
    { zh: "位置", en: "Place", aliases: ["所在", "地点", "location"] },
    { kind: "place", tables },
    130,
  );
const contents = (key: string, header: Header) => column(key, header, { kind: "contents" }, 170);

const status = column(
  "status",
  { zh: "初始状态", en: "Status", aliases: ["状态"] },
  { kind: "option", options: BEAT_STATUS_NAMES },
  100,
);

const own: Record<GridTable, Column[]> = {
  items: [
    name,
    place("locations", "items", "npcs"),
    flag("takeable", { zh: "可以拿走", en: "Can be taken", aliases: ["可拿取", "可取走"] }),
    description,
    actions,
    states,
    contents("contains", { zh: "内含", en: "Contains" }),
    condition("when", { zh: "出现条件", en: "Appears when" }),
    image,
    column("weapon", { zh: "武器", en: "Weapon" }, { kind: "weapon" }, 190),
  ],
  npcs: [
    name,
    place("locations"),
    description,
    actions,
    states,
    image,
    hp,
    integer("armor", { zh: "护甲", en: "Armour", aliases: ["armor"] }),
    skills,
    column("attacks", { zh: "攻击", en: "Attacks" }, { kind: "attacks" }, 190),
    prose("sanity", { zh: "理智损失", en: "Sanity loss" }, 100),
  ],
  facts: [name, text, image],
  switches: [name, flag("on", { zh: "初始开启", en: "Starts on", aliases: ["开启", "初始值"] })],
  variables: [
    name,
    integer("value", { zh: "初始值", en: "Starts at", aliases: ["值"] }),
    integer("min", { zh: "最小值", en: "Minimum" }),
    integer("max", { zh: "最大值", en: "Maximum" }),
  ],
  locations: [
    title,
    description,
    column("exits", { zh: "出口", en: "Exits" }, { kind: "exits" }, 190),
    contents("contents", { zh: "道具", en: "Items" }),
    actions,
    image,
    column("region", { zh: "区域", en: "Region" }, { kind: "record", tables: ["regions"] }, 130),
    { ...flag("travel", { zh: "区域内往来", en: "Travel" }), width: 150 },
    prose("closed", { zh: "去不了时的提示", en: "When closed" }),
  ],
  regions: [name, { ...integer("time", { zh: "路上分钟", en: "Minutes of travel" }), width: 130 }],
  beats: [
    title,
    status,
    condition("ready", { zh: "开启条件", en: "Ready when" }),
    condition("done", { zh: "完成条件", en: "Done when" }),
    condition("fail", { zh: "失败条件", en: "Fails when" }),
    column("done_then", { zh: "完成效果", en: "When done" }, { kind: "effects" }, 190),
    column("ready_when", { zh: "开启说明", en: "Readiness note" }, { kind: "text" }, 170),
  ],
  endings: [
    title,
    flag("win", { zh: "胜利", en: "Win" }),
    condition("when", { zh: "达成条件", en: "Reached when" }),
    text,
    column("reward", { zh: "奖励", en: "Reward" }, { kind: "text" }, 190),
  ],
  investigators: [
    name,
    { ...hp, required: true },
    { ...integer("san", { zh: "理智", en: "SAN", aliases: ["理智值"] }), required: true },
    skills,
    integer("mp", { zh: "魔法", en: "MP", aliases: ["魔法值"] }),
    prose("background", { zh: "公开背景", en: "Public background", aliases: ["背景"] }),
    prose("handout", { zh: "秘密 HO", en: "Private handout", aliases: ["HO"] }),
  ],
};

const closing = [
  id,
  column(
    "keeper.notes",
    { zh: "守秘人备注", en: "Keeper notes", aliases: ["备注", "notes"] },
    { kind: "text" },
    190,
  ),
  column("keeper.secrets", { zh: "秘密", en: "Secrets" }, { kind: "lines" }, 170),
  column("keeper.enables", { zh: "作用", en: "Enables" }, { kind: "lines" }, 130),
  column("keeper.related", { zh: "相关", en: "Related" }, { kind: "related" }, 150),
  column("*", { zh: "其他字段", en: "Other fields" }, { kind: "rest" }, 130),
];

/** The name comes first in every table. */
export const COLUMNS = Object.fromEntries(
  GRID_TABLES.map((table) => [table, [...own[table], ...closing]]),
) as Record<GridTable, Column[]>;

/** Edited in the inspector or the source view, though a spreadsheet's JSON can be pasted in. */
export const isNested = ({ kind }: Column) =>
  ["condition", "effects", "actions", "attacks", "exits", "related", "rest"].includes(kind);

/** `travel` is a flag until it is given a condition. */
export const isCondition = ({ key }: Column, value: unknown) =>
  key === "travel" && value !== undefined && typeof value !== "boolean";

/** The position of the column that holds a place in a record. */
export function columnAt(table: GridTable, path: Path): number | undefined {
  const position = COLUMNS[table].findIndex((held) => startsWith(path, held.path));
  return position < 0 ? undefined : position;
}
