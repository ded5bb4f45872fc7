import { type Matched, type Message, type Translate, translatorOf } from "@casewright/schemas";
import { getLanguage, useLanguage } from "./language";

/** A feature's own messages, in the window's language. Components take `useT`, to follow a change. */
export function defineMessages<const Table extends Record<string, Message>>(
  table: Table & { [Key in keyof Table]: Matched<Table[Key]> },
): { t: Translate<Table>; useT: () => Translate<Table> } {
  const fixed = {
    zh: translatorOf<Table>(table, () => "zh"),
    en: translatorOf<Table>(table, () => "en"),
  };
  return { t: translatorOf<Table>(table, getLanguage), useT: () => fixed[useLanguage()] };
}
