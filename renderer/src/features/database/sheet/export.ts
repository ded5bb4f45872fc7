import { rowsOf } from "@casewright/engine/draft";
import type { Language, Scenario } from "@casewright/schemas";
import { writeCell } from "../cells/codec";
import { COLUMNS, type Column, type GridTable } from "../cells/columns";
import { Names } from "../cells/names";
import { cellValue } from "../cells/values";
import { printCsv } from "./csv";

export function cellTexts(
  scenario: Scenario,
  table: GridTable,
  records: readonly unknown[],
  columns: readonly Column[],
  language: Language,
): string[][] {
  const context = { names: new Names(scenario), language };
  return records.map((record) =>
    columns.map((column) => writeCell(column, cellValue(scenario, table, record, column), context)),
  );
}

/** Excel reads UTF-8 only after a byte order mark. */
export function exportCsv(scenario: Scenario, table: GridTable, language: Language): string {
  const columns = COLUMNS[table];
  const headers = columns.map(({ label }) => label[language]);
  const rows = cellTexts(scenario, table, rowsOf(scenario, table), columns, language);
  return `\ufeff${printCsv([headers, ...rows])}\r\n`;
}
