/**
 * Copied cells are not quite CSV: Excel quotes one only if it holds a tab or a line break, and
 * leaves a line of speech such as `"快跑！"` as it stands.
 */
import { cleanCell, guard } from "./guard";

const quote = (cell: string) => (/^"|[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

export const printClipboard = (rows: readonly (readonly string[])[]) =>
  rows.map((row) => row.map(guard).map(quote).join("\t")).join("\r\n") +
  // One cell is plain text, to paste into any field; a last row that is empty needs its line end.
  (rows.length > 1 ? "\r\n" : "");

const CELL = /(?:"([^"]*(?:""[^"]*)*)"|[^\t\n]*)([\t\n])/gy;

export function parseClipboard(text: string): string[][] {
  const rows: string[][] = [];
  let row: string[] = [];
  const lines = text.replace(/\r\n?/g, "\n");
  for (const [whole, inner = "", end] of (lines.endsWith("\n") ? lines : `${lines}\n`).matchAll(
    CELL,
  )) {
    row.push(cleanCell(/[\t\n"]/.test(inner) ? inner.replaceAll('""', '"') : whole.slice(0, -1)));
    if (end === "\t") continue;
    rows.push(row);
    row = [];
  }
  return rows;
}
