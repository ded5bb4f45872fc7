import { rowsOf } from "@casewright/engine/draft";
import { writtenName } from "@casewright/engine/prose";
import { Id, type Language, type Localized, type Scenario } from "@casewright/schemas";
import type { GridTable } from "../cells/columns";
import { idOf, nameIndex } from "../cells/names";
import type { Refusal } from "../changes/change";
import { cellOfKind, idsInUse, type Plan, planRows, type RowInput } from "../changes/plan";
import type { Sheet } from "./header";

export interface ImportPlan extends Plan {
  /** What each row of the file calls its record, or else the name that its id has. */
  names: Map<number, string>;
  unchanged: number;
  /** Records that the file does not mention. None is deleted. */
  unmentioned: number;
  ignoredHeaders: string[];
}

const NAMELESS = { zh: "这一行既没有名称也没有编号", en: "This row has neither a name nor an id" };
const OVERLONG = {
  zh: "这一行的格子比表头多，也许有一段含分隔符的文字没加引号",
  en: "This row has more cells than the header; perhaps text with a separator in it lacks quotes",
};
const TOTAL_LABEL = /^(?:合\s*计|总\s*计|小\s*计|(?:grand |sub)?total)[:：]?$/i;
const TOTAL_ROW = {
  zh: "这像是合计行。如果它是一条记录，请给它填上编号",
  en: "This looks like a row of totals. If it is a record, give it an id",
};
const badId = (id: string) => ({
  zh: `编号“${id}”不能含空白、:、#、{ 或 }。留空可自动生成`,
  en: `The id “${id}” cannot hold spaces, :, #, { or }. Leave it empty to have one made`,
});
const foreignId = (id: string) => ({
  zh: `编号“${id}”已用在别处。这是不是另一张表的文件？`,
  en: `The id “${id}” is in use elsewhere. Is this another table's file?`,
});
const repeated = (what: string, row: number) => ({
  zh: `“${what}”在第 ${row} 行已经出现过。若是另一条记录，请给它不同的名称，并清空编号`,
  en: `“${what}” already stands in row ${row}. If this is another record, give it another name and clear its id`,
});
const ambiguous = (name: string) => ({
  zh: `叫“${name}”的记录不止一条，请填上编号`,
  en: `More than one record is called “${name}”; give its id`,
});

/** Rows find their records by id, or failing an id by name. The others are new. */
export function planImport(
  scenario: Scenario,
  table: GridTable,
  { columns, headers, rows }: Sheet,
  language: Language,
): ImportPlan {
  const records = rowsOf(scenario, table);
  const positions = new Map(
    records.map((record, index) => [idOf(record), index] as const).reverse(),
  );
  const inUse = idsInUse(scenario, table);
  const byName = nameIndex(scenario, table);
  const read = rows.map(({ number, cells }) => ({
    row: number,
    overlong: cells.slice(headers.length).some((cell) => cell !== ""),
    cells: columns.flatMap((column, at): RowInput["cells"] => {
      const text = cells[at];
      return column && text !== undefined ? [[column, text]] : [];
    }),
  }));
  const givenIds = new Set(read.map(({ cells }) => cellOfKind(cells, "id")));
  const firstRows = new Map<string, number>();

  function match({ row, cells, overlong }: (typeof read)[number]): RowInput | Localized {
    if (overlong) return OVERLONG;
    const [given, name] = [cellOfKind(cells, "id"), cellOfKind(cells, "name")];
    if (!given && !name) return NAMELESS;
    const [id, namesake] = given ? [given] : byName.idsNamed(name).filter((x) => !givenIds.has(x));
    if (namesake !== undefined) return ambiguous(name);
    const isTotal = (id === undefined || !positions.has(id)) && TOTAL_LABEL.test(given || name);
    if (isTotal) return TOTAL_ROW;
    if (id === undefined) return { row, cells };
    const first = firstRows.get(id);
    if (first !== undefined) return repeated(given || name, first);
    firstRows.set(id, row);
    const index = positions.get(id);
    if (index !== undefined)
      return { row, index, cells: cells.filter(([{ kind }]) => kind !== "id") };
    if (!Id.safeParse(id).success) return badId(id);
    return inUse.has(id) ? foreignId(id) : { row, cells };
  }

  const inputs: RowInput[] = [];
  const refusals: Refusal[] = [];
  for (const entry of read) {
    const matched = match(entry);
    if ("cells" in matched) inputs.push(matched);
    else refusals.push({ row: entry.row, cause: matched });
  }
  const plan = planRows(scenario, table, inputs, language);
  const touched = new Set([...plan.changes, ...plan.refusals].map(({ row }) => row));
  const hasText = (at: number) => rows.some(({ cells }) => cells[at]);
  const nameIn = (cells: RowInput["cells"]) => {
    const id = cellOfKind(cells, "id");
    return cellOfKind(cells, "name") || writtenName(table, records[positions.get(id) ?? -1]) || id;
  };
  return {
    ...plan,
    names: new Map(read.map(({ row, cells }) => [row, nameIn(cells)])),
    refusals: [...refusals, ...plan.refusals].sort((a, b) => a.row - b.row),
    unchanged: inputs.filter(({ row }) => !touched.has(row)).length,
    unmentioned: records.length - inputs.filter(({ index }) => index !== undefined).length,
    ignoredHeaders: headers
      .map((header, at) => (columns[at] || !hasText(at) ? "" : header || `#${at + 1}`))
      .filter(Boolean),
  };
}
