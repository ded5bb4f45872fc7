import { Fault } from "@casewright/engine/files";
import { foldAnswer } from "@casewright/engine/format";
import { LIMITS } from "@casewright/schemas";
import { COLUMNS, type Column, type GridTable } from "../cells/columns";
import { parseCsv } from "./csv";

export interface Sheet {
  /** By position; undefined under a header that means nothing here. */
  columns: (Column | undefined)[];
  headers: string[];
  /** `number` is the row's as a spreadsheet shows it. */
  rows: { number: number; cells: string[] }[];
}

const DELIMITERS = [",", "\t", ";", "，", "|"];
/** Around a table copied from a chat. */
const CODE_FENCE = "```";
const TITLE_ROWS = 50;

const fold = (header: string) => foldAnswer(header).replace(/[\s_*:-]/g, "");

export function columnFor(table: GridTable, header: string): Column | undefined {
  const named = (word: string) =>
    COLUMNS[table].find(({ key, label, aliases }) =>
      [key, label.zh, label.en, ...aliases].some((known) => word !== "" && fold(known) === word),
    );
  // A header may carry a remark, as in `名称（必填）`.
  return named(fold(header)) ?? named(fold(header).replace(/\(.*\)$/, ""));
}

const identifies = (column?: Column) => column?.kind === "id" || column?.kind === "name";

/** The row that names the most columns, the id or the name among them. Titles may stand above it. */
export function findHeader(table: GridTable, rows: readonly string[][]) {
  let best: { at: number; known: number } | undefined;
  for (const [at, cells] of rows.slice(0, TITLE_ROWS).entries()) {
    const columns = new Set(cells.map((cell) => columnFor(table, cell)));
    columns.delete(undefined);
    if ([...columns].some(identifies) && columns.size > (best?.known ?? 0)) {
      best = { at, known: columns.size };
    }
  }
  return best;
}

/** A file is split by whichever separator gives the best header. */
export function readSheet(table: GridTable, source: string | string[][]): Sheet {
  const splittings: ReturnType<typeof parseCsv>[] =
    typeof source !== "string"
      ? [{ rows: source }]
      : DELIMITERS.filter((mark, order) => order === 0 || source.includes(mark)).map((delimiter) =>
          parseCsv(source, delimiter),
        );
  const [reading] = splittings
    .map((parsed) => ({ ...parsed, header: findHeader(table, parsed.rows) }))
    .sort((a, b) => (b.header?.known ?? 0) - (a.header?.known ?? 0));
  if (!reading?.header) {
    throw new Fault({
      zh: "找不到表头：需要有一行写着“名称”或“编号”。如果文字是乱码，请换一种编码",
      en: "No header row: one row must say “Name” or “Id”. If the text is garbled, choose another encoding",
    });
  }
  if (reading.fault) throw reading.fault;
  if (reading.rows.length > LIMITS.records) {
    throw new Fault({
      zh: `行数超过了 ${LIMITS.records} 的上限`,
      en: `There are more rows than the limit of ${LIMITS.records}`,
    });
  }
  const headers = reading.rows[reading.header.at] ?? [];
  const columns = headers.map((header) => columnFor(table, header));
  for (const [position, column] of columns.entries()) {
    const first = columns.indexOf(column);
    if (!column || first === position) continue;
    const [a, b] = [headers[first], headers[position]];
    throw new Fault({
      zh: `“${a}”和“${b}”两列都是${column.label.zh}。请删去其中一列，或改掉它的表头`,
      en: `The columns “${a}” and “${b}” both mean ${column.label.en}. Remove one, or change its header`,
    });
  }
  const isHeader = (cells: string[]) =>
    headers.length > 1 && headers.every((header, position) => cells[position] === header);
  const rows = reading.rows
    .map((cells, at) => ({ number: at + 1, cells }))
    .slice(reading.header.at + 1)
    .filter(
      ({ cells }) =>
        cells.some((cell) => !["", CODE_FENCE].includes(cell.trim())) && !isHeader(cells),
    );
  return { columns, headers, rows };
}
