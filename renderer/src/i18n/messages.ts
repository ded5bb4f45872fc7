import { type Matched, type Message, type Translate, translatorOf } from "@casewright/schemas";
import { getLanguage, useLanguage } from "./language";

/** A feature's own messages, in the window's language. Components take `useT`, to follow a change. */
export function defineMessages<const Table extends Record<string, Message>>(
  table: Table & { [Key in keyof Table]: Matched<Table[Key]> },
): { t: Translate<Table>; useT: () => Translate<Table> };
export function defineMessages<Key extends string>(
  feature: string,
  old: { zh: Record<Key, string>; en: Record<string, string> },
): { t: Old<Key>; useT: () => Old<Key> };
export function defineMessages(
  given: Record<string, Message> | string,
  old?: Record<"zh" | "en", Record<string, string>>,
) {
  const slotted = (text = "") => text.replace(/\{\{(\w+)\}\}/g, "{$1}");
  const pair = ([key, zh]: [string, string]) => [
    key,
    { zh: slotted(zh), en: slotted(old?.en[key]), one: slotted(old?.en[`${key}_one`]) },
  ];
  const table = old ? Object.fromEntries(Object.entries(old.zh).map(pair)) : given;
  const fixed = { zh: translatorOf(table, () => "zh"), en: translatorOf(table, () => "en") };
  return { t: translatorOf(table, getLanguage), useT: () => fixed[useLanguage()] };
}

type Old<Key> = (key: Key, values?: Record<string, string | number>) => string;
