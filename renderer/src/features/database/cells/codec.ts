import { isObject } from "@casewright/engine/draft";
import { Fault, parseJson, sameJson } from "@casewright/engine/files";
import { foldAnswer } from "@casewright/engine/format";
import {
  Action,
  Attack,
  ConditionSchema,
  Effects,
  Exit,
  type Language,
  type Localized,
  Related,
} from "@casewright/schemas";
import { z } from "zod";
import type { Column } from "./columns";
import { type Names, specialPlaces } from "./names";
import { readFlag, readInteger, readSkills, splitList, WORD_BREAK } from "./scalars";
import { readWeapon, spellWeapon } from "./weapon";

export interface CellContext {
  names: Names;
  language: Language;
}

/** Spells any value that its column's usual spelling would change: an empty text or list, a wrong shape. */
const EXACT = "json:";
/** Characters that do not survive a spreadsheet or a text file. */
const FRAGILE = /[^\P{Cc}\n]|\p{Cs}|[\ufeff\ufffd-\uffff\u2028\u2029]/gu;

const exactJson = (value: unknown) =>
  JSON.stringify(value).replace(
    FRAGILE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const NESTED_SHAPES = {
  condition: ConditionSchema,
  effects: Effects,
  actions: z.array(Action),
  attacks: z.array(Attack),
  exits: z.array(Exit),
  related: z.array(Related),
  rest: z.looseObject({}),
};

export const listSeparator = (language: Language) => ({ zh: "、", en: ", " })[language];

const isLabel = (text: string, label: Localized) =>
  Object.values(label).some((word) => foldAnswer(word) === foldAnswer(text));

function readJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    throw new Fault({
      zh: "这一格应是导出时的 JSON，现在读不懂了。请改回原样，或在右侧面板里编辑",
      en: "This cell should hold JSON as exported. Restore it, or edit it in the inspector",
    });
  }
}

/** The value that a cell's text stands for; undefined for no field. Throws a `Fault` that gives the cause. */
export function readCell(column: Column, cell: string, { names }: CellContext): unknown {
  if (cell.startsWith(EXACT)) return readJson(cell.slice(EXACT.length));
  const text = cell.trim();
  if (text === "" && column.required) {
    throw new Fault({ zh: "这一格不能留空", en: "This cell cannot be empty" });
  }
  if (text === "") return column.kind === "name" ? "" : undefined;
  switch (column.kind) {
    case "id":
    case "name":
      return text;
    case "text":
      return cell;
    case "integer":
      return readInteger(text);
    case "flag":
      return readFlag(text);
    case "skills":
      return readSkills(text);
    case "weapon":
      return readWeapon(text);
    case "record":
      return names.read(text, column.tables);
    case "words":
      return splitList(text, WORD_BREAK);
    case "lines":
      return splitList(text, /\n/);
    case "contents":
      return splitList(text, WORD_BREAK).map((name) => names.read(name, ["items"]));
    case "place": {
      const word = names.has(text, column.tables) ? text : `(${text})`;
      const special = specialPlaces(column.tables).find(
        ([id, label]) => id === text || isLabel(text, label) || isLabel(word, label),
      );
      return special ? special[0] : names.read(text, column.tables);
    }
    case "option": {
      const options = Object.entries(column.options);
      const found = options.find(([key, label]) => key === text || isLabel(text, label));
      if (found) return found[0];
      const all = (language: Language) =>
        options.map(([, label]) => label[language]).join(listSeparator(language));
      throw new Fault({
        zh: `“${text}”不在可选之列：${all("zh")}`,
        en: `“${text}” is not one of: ${all("en")}`,
      });
    }
    default: {
      const value = readJson(text);
      if (NESTED_SHAPES[column.kind].safeParse(value).success) return value;
      throw new Fault({
        zh: `这一格的内容不是“${column.label.zh}”的格式`,
        en: `This is not in the form that “${column.label.en}” takes`,
      });
    }
  }
}

function usualSpelling(column: Column, value: unknown, { names, language }: CellContext): string {
  const list = Array.isArray(value) ? value.filter((entry) => typeof entry === "string") : [];
  const text = typeof value === "string" ? value : "";
  switch (column.kind) {
    case "id":
    case "name":
    case "text":
      return text;
    case "integer":
      return JSON.stringify(value);
    case "flag":
      return (value ? { zh: "是", en: "TRUE" } : { zh: "否", en: "FALSE" })[language];
    case "skills":
      return Object.entries(isObject(value) ? value : {})
        .map(([name, points]) => `${name} ${JSON.stringify(points)}`)
        .join(listSeparator(language));
    case "weapon":
      return spellWeapon(value, language);
    case "record":
      return names.write(text, column.tables);
    case "words":
      return list.join(listSeparator(language));
    case "lines":
      return list.join("\n");
    case "contents":
      return list
        .map((id) => {
          const name = names.write(id, ["items"]);
          return WORD_BREAK.test(name) ? `#${id}` : name;
        })
        .join(listSeparator(language));
    case "place": {
      const special = specialPlaces(column.tables).find(([id]) => id === value);
      return special ? special[1][language] : names.write(text, column.tables);
    }
    case "option":
      return new Map(Object.entries(column.options)).get(text)?.[language] ?? "";
    default:
      return exactJson(value);
  }
}

/** Text from which `readCell` gives back just this value, whatever it is. */
export function writeCell(column: Column, value: unknown, context: CellContext): string {
  if (value === undefined) return "";
  const text = usualSpelling(column, value, context);
  try {
    if (text.search(FRAGILE) < 0 && sameJson(readCell(column, text, context), value)) return text;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
  return EXACT + exactJson(value);
}
