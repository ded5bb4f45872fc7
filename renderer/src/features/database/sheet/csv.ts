import { Fault } from "@casewright/engine/files";
import Papa from "papaparse";
import { cleanCell, guard } from "./guard";

export const printCsv = (rows: readonly (readonly string[])[]) =>
  Papa.unparse(
    rows.map((row) => row.map(guard)),
    // Spreadsheets that split on several separators at once leave quoted cells whole.
    { quotes: (cell) => /[;\t]/.test(cell) },
  );

/** `fault` tells of a quotation mark that leaves the rows from there on in doubt. */
export function parseCsv(text: string, delimiter: string): { rows: string[][]; fault?: Fault } {
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
  const rows = data.map((row) => row.map(cleanCell));
  const [error] = errors;
  if (!error) return { rows };
  const row = (error.row ?? 0) + 1;
  const fault = new Fault({
    zh: `第 ${row} 行的引号没有配对，文件可能不完整。请用表格软件打开，重新另存为 CSV`,
    en: `A quotation mark in row ${row} has no partner; the file may be cut short. Open it in a spreadsheet and save it as CSV again`,
  });
  return { rows, fault };
}
