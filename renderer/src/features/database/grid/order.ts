import { rowsOf } from "@casewright/engine/draft";
import { foldAnswer } from "@casewright/engine/format";
import { type Voice, writtenName } from "@casewright/engine/prose";
import { COLUMNS, type Column, type GridTable } from "../cells/columns";
import { displayText } from "../cells/display";
import { idOf } from "../cells/names";
import { cellValue } from "../cells/values";

export interface Arrangement {
  query: string;
  /** Only rows that show just this text in that column. */
  only: { column: Column; text: string }[];
  sort?: { column: Column; descending: boolean };
}

export const AS_WRITTEN: Arrangement = { query: "", only: [] };

/** A rank for each record as it stood when the rows were arranged; -1 hides it. */
export type Ranks = Map<unknown, number>;

const keyOf = (record: unknown) => idOf(record) ?? record;

let searched: (Voice & { table: GridTable; texts: string[] }) | undefined;

/** All that each row shows. The latest is kept, since a query comes a key at a time. */
function rowTexts(voice: Voice, table: GridTable): string[] {
  const { scenario, language } = voice;
  if (
    searched?.scenario !== scenario ||
    searched.language !== language ||
    searched.table !== table
  ) {
    const texts = rowsOf(scenario, table).map((record) =>
      foldAnswer(
        COLUMNS[table]
          .map((column) => displayText(voice, column, cellValue(scenario, table, record, column)))
          .join("\n"),
      ),
    );
    searched = { ...voice, table, texts };
  }
  return searched.texts;
}

/** `soundsLike` matches a name to the query by its pinyin. */
export function rankRows(
  voice: Voice,
  table: GridTable,
  { query, only, sort }: Arrangement,
  soundsLike: (name: string) => boolean,
): Ranks {
  const words = foldAnswer(query).split(/\s+/).filter(Boolean);
  if (words.length === 0 && only.length === 0 && !sort) return new Map();
  const records: readonly unknown[] = rowsOf(voice.scenario, table);
  const value = (record: unknown, column: Column) =>
    cellValue(voice.scenario, table, record, column);
  const text = (record: unknown, column: Column) =>
    displayText(voice, column, value(record, column));
  const matchesQuery = (record: unknown, index: number) =>
    words.every((word) => rowTexts(voice, table)[index]?.includes(word)) ||
    soundsLike(writtenName(table, record));
  let shown = records.filter(
    (record, index) =>
      only.every((wanted) => text(record, wanted.column) === wanted.text) &&
      (words.length === 0 || matchesQuery(record, index)),
  );
  if (sort) {
    const { compare } = new Intl.Collator(voice.language, { numeric: true });
    const sign = sort.descending ? -1 : 1;
    shown = shown
      .map((record) => ({
        record,
        value: value(record, sort.column),
        text: text(record, sort.column),
      }))
      .sort((a, b) => {
        if (a.text === "" || b.text === "") return Number(a.text === "") - Number(b.text === "");
        if (typeof a.value === "number" && typeof b.value === "number") {
          return sign * (a.value - b.value);
        }
        return sign * compare(a.text, b.text);
      })
      .map(({ record }) => record);
  }
  const ranks: Ranks = new Map(records.map((record) => [keyOf(record), -1]));
  for (const [rank, record] of shown.entries()) ranks.set(keyOf(record), rank);
  return ranks;
}

/** The records' positions, in the order shown. Those added since the ranking come last and are never hidden. */
export function orderRows(records: readonly unknown[], ranks: Ranks): number[] {
  const positions = [...records.keys()];
  if (ranks.size === 0) return positions;
  const rank = (index: number) => ranks.get(keyOf(records[index])) ?? ranks.size;
  return positions.filter((index) => rank(index) >= 0).sort((a, b) => rank(a) - rank(b));
}
