import { isObject, valueAt } from "@casewright/engine/draft";
import {
  describeCondition,
  describeEffect,
  nameOf,
  plainText,
  type Voice,
} from "@casewright/engine/prose";
import type { Condition, Effect } from "@casewright/schemas";
import { listSeparator, writeCell } from "./codec";
import { type Column, isCondition } from "./columns";
import { Names, specialPlaces } from "./names";
import { spellWeapon } from "./weapon";

/** No cell is wide enough for more. */
const MOST_ENTRIES = 20;

/** What the grid shows for a value of any shape. */
export function displayText(voice: Voice, column: Column, value: unknown): string {
  if (value === undefined) return "";
  const { scenario, language } = voice;
  const raw = (shown: unknown) => (typeof shown === "string" ? shown : JSON.stringify(shown ?? ""));
  const named = (id: unknown) => nameOf(scenario, raw(id));
  const each = (describe: (entry: unknown) => string, separator = listSeparator(language)) =>
    Array.isArray(value) ? value.slice(0, MOST_ENTRIES).map(describe).join(separator) : raw(value);
  const field = (key: string) => (entry: unknown) => raw(valueAt(entry, [key]) ?? entry);
  switch (column.kind) {
    case "id":
    case "name":
    case "integer":
      return raw(value);
    case "text":
      return each(field("text"), " / ");
    case "words":
      return each(raw);
    case "lines":
      return each(raw, " / ");
    case "contents":
      return each(named);
    case "place":
      return (
        specialPlaces(column.tables).find(([id]) => id === value)?.[1][language] ?? named(value)
      );
    case "record":
      return named(value);
    case "weapon":
      return isObject(value) ? spellWeapon(value, language) : raw(value);
    case "actions":
      return each(field("verb"));
    case "attacks":
    case "related":
      return each(field("name"));
    case "exits":
      return each((exit) => named(valueAt(exit, ["to"])));
    case "condition":
      return plainText(describeCondition(voice, value as Condition));
    case "effects":
      return each((effect) => plainText(describeEffect(voice, effect as Effect)));
    case "rest":
      return Object.keys(isObject(value) ? value : {}).join(listSeparator(language));
    case "skills":
      if (isObject(value) && Object.keys(value).length === 0) return "";
      return writeCell(column, value, { names: new Names(scenario), language });
    case "flag":
      if (isCondition(column, value))
        return plainText(describeCondition(voice, value as Condition));
      return writeCell(column, value, { names: new Names(scenario), language });
    case "option":
      return writeCell(column, value, { names: new Names(scenario), language });
  }
}
