/**
 * An id is often made from its name, so Replace All of a name in an exported file changes the id too.
 * The row then names no record, and the record that it came from has no row.
 */

import { rowsOf } from "@casewright/engine/draft";
import { writtenName } from "@casewright/engine/prose";
import type { Language, Scenario } from "@casewright/schemas";
import { COLUMNS, type GridTable } from "../cells/columns";
import { idOf } from "../cells/names";
import { cellTexts } from "./export";
import type { Sheet } from "./header";

/** The stretches in which two texts differ. */
function replaced(before: string, after: string): [from: string, to: string] {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [before.slice(start, before.length - end), after.slice(start, after.length - end)];
}

/** An id has no spaces, and may have lost its capitals. */
const plain = (text: string) => text.toLowerCase().replaceAll("_", " ");

/** Past this many rows and records to pair, the file is another table's rather than an edited export. */
const MOST_PAIRS = 100_000;

/** The new id of each record that such a replacement has reached, by its old one. */
export function renamedIds(
  scenario: Scenario,
  table: GridTable,
  { columns, rows }: Sheet,
  language: Language,
) {
  const renamed = new Map<string, string>();
  const [idAt = -1, nameAt = -1] = ["id", "name"].map((kind) =>
    columns.findIndex((column) => column?.kind === kind),
  );
  const records = rowsOf(scenario, table);
  const known = new Set(records.map(idOf));
  const given = new Set(rows.map(({ cells }) => cells[idAt]));
  const strays = rows.filter(
    ({ cells }) => cells[idAt] && cells[nameAt] && !known.has(cells[idAt]),
  );
  const missing = records.filter((record) => idOf(record) && !given.has(idOf(record)));
  // Only what looks like this table's own export: a row for every record, and most rows known or every column there.
  const isExport =
    strays.length >= missing.length &&
    (strays.length * 2 <= rows.length ||
      COLUMNS[table].every((column) => columns.includes(column)));
  if (!isExport || strays.length * missing.length > MOST_PAIRS) return renamed;

  const others = COLUMNS[table].filter(
    (column) => columns.includes(column) && column.kind !== "id" && column.kind !== "name",
  );
  const exported = cellTexts(scenario, table, missing, others, language);
  const pairs = missing.flatMap((record, position) =>
    strays.flatMap(({ cells }) => {
      const [id = "", name = "", formerId = ""] = [cells[idAt], cells[nameAt], idOf(record)];
      const [from, to] = replaced(writtenName(table, record), name);
      if (replaced(plain(formerId), plain(id)).join() !== [from, to].map(plain).join()) return [];
      const agreement = others.map((column, at): number => {
        const [was = "", is = ""] = [exported[position]?.[at], cells[columns.indexOf(column)]];
        return is === was ||
          replaced(was, is).join() === `${from},${to}` ||
          is === was.replaceAll(from, to)
          ? Number(is !== "")
          : -1;
      });
      const score = agreement.reduce((a, b) => a + b, 0);
      return score < 0 ? [] : { formerId, id, score, changed: from.length + to.length };
    }),
  );
  const taken = new Set<string>();
  for (const { formerId, id } of pairs.sort((a, b) => b.score - a.score || a.changed - b.changed)) {
    if (renamed.has(formerId) || taken.has(id)) continue;
    renamed.set(formerId, id);
    taken.add(id);
  }
  return renamed;
}
