import { findRecord, rowsOf } from "@casewright/engine/draft";
import { claimId, takenIds } from "@casewright/engine/edit";
import { Fault, sameJson } from "@casewright/engine/files";
import { recordName, writtenName } from "@casewright/engine/prose";
import { BUILT_IN_ENDINGS, Id, type Language, type Scenario } from "@casewright/schemas";
import { type CellContext, readCell, writeCell } from "../cells/codec";
import type { Column, GridTable } from "../cells/columns";
import { idOf, NameIndex, Names } from "../cells/names";
import { cellValue } from "../cells/values";
import type { CellChange, Refusal, RowChange } from "./change";
import { planMoves } from "./moves";

/** Text bound for a record's cells, from typing, a paste or a file. */
export interface RowInput {
  /** The row's number where the author sees it. */
  row: number;
  /** Undefined for a new record. */
  index?: number;
  cells: [Column, string][];
}

export interface Plan {
  table: GridTable;
  changes: RowChange[];
  /** Things that go to another place, by a change of their own row or of a list. */
  moves: Map<string, string | null>;
  /** Cells and rows that are left as they were. */
  refusals: Refusal[];
}

export const cellOfKind = (cells: RowInput["cells"], kind: Column["kind"]) =>
  cells.find(([column]) => column.kind === kind)?.[1].trim() ?? "";

const ID_IS_FIXED = {
  zh: "编号不能粘贴或清空。要改编号，请选中这一格按 Enter",
  en: "An id cannot be pasted over or cleared. To change it, select the cell and press Enter",
};
const NAME_IS_NEEDED = { zh: "名称不能留空", en: "A name cannot be empty" };
const GARBLED = {
  zh: "这一格有乱码。请换一种编码，或在表格软件里另存为“CSV UTF-8”",
  en: "This cell is garbled. Choose another encoding, or save the file as “CSV UTF-8”",
};

const EXCEL_CELL_LENGTH = 32_767;
const CUT_SHORT = {
  zh: "这一格太长，被表格软件截断了，所以保留原文",
  en: "This cell was too long for the spreadsheet, which cut it short, so the original stays",
};

function changeOf(column: Column, before: unknown, text: string, context: CellContext) {
  const written = writeCell(column, before, context);
  if (text === written) return undefined;
  if (Math.abs(text.length - EXCEL_CELL_LENGTH) <= 1 && written.startsWith(text))
    throw new Fault(CUT_SHORT);
  if (text.includes("\ufffd")) throw new Fault(GARBLED);
  const value = readCell(column, text, context);
  if (sameJson(value, before)) return undefined;
  if (column.kind === "id") throw new Fault(ID_IS_FIXED);
  if (column.kind === "name" && value === "") throw new Fault(NAME_IS_NEEDED);
  return { column, before, value, text };
}

/** `dead` and `insane` are there for an ending to take. */
export function idsInUse(scenario: Scenario, table: GridTable): Set<string> {
  const taken = takenIds(scenario);
  for (const id of table === "endings" ? BUILT_IN_ENDINGS : []) {
    if (!findRecord(scenario, id)) taken.delete(id);
  }
  return taken;
}

/** New records keep the ids that they bring, where those are free, and else get one from their name. */
function idsForNewRows(scenario: Scenario, table: GridTable, added: readonly RowInput[]) {
  const ids = new Map<RowInput, string>();
  if (added.length === 0) return ids;
  const taken = idsInUse(scenario, table);
  for (const input of added) {
    const id = cellOfKind(input.cells, "id");
    if (taken.has(id) || !Id.safeParse(id).success) continue;
    taken.add(id);
    ids.set(input, id);
  }
  for (const input of added) {
    if (!ids.has(input)) ids.set(input, claimId(taken, table, cellOfKind(input.cells, "name")));
  }
  return ids;
}

/** No record is renamed to what another will be called. Two may swap names. */
function refuseNamesakes(
  table: GridTable,
  records: readonly unknown[],
  changes: RowChange[],
  refusals: Refusal[],
) {
  const renamings = changes.flatMap((change) => {
    const cell = change.cells.find(({ column }) => column.kind === "name");
    return cell && change.index !== undefined ? [{ change, cell, index: change.index }] : [];
  });
  if (renamings.length === 0) return;
  const names: unknown[] = records.map((record) => writtenName(table, record));
  for (const { cell, index } of renamings) names[index] = cell.value;
  const bearers = new Map<unknown, number>();
  for (const name of names) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  for (const { change, cell } of renamings) {
    if (bearers.get(cell.value) === 1) continue;
    change.cells = change.cells.filter((other) => other !== cell);
    const cause = {
      zh: `已经有一条记录叫“${cell.text}”`,
      en: `Another record is called “${cell.text}”`,
    };
    refusals.push({ row: change.row, column: cell.column, cause });
  }
}

/** What would change. A cell that says what the record already holds changes nothing, however it is spelt. */
export function planRows(
  scenario: Scenario,
  table: GridTable,
  inputs: readonly RowInput[],
  language: Language,
): Plan {
  const records = rowsOf(scenario, table);
  const added = inputs.filter(({ index }) => index === undefined);
  const newIds = idsForNewRows(scenario, table, added);
  const idFor = (input: RowInput) => newIds.get(input) ?? idOf(records[input.index ?? -1]) ?? "";
  const arriving = new NameIndex();
  for (const input of inputs) {
    const name = cellOfKind(input.cells, "name");
    if (name || newIds.has(input)) arriving.add(idFor(input), name);
  }
  const context = { names: new Names(scenario, { table, index: arriving }), language };

  const changes: RowChange[] = [];
  const refusals: Refusal[] = [];
  for (const input of inputs) {
    const { row, index } = input;
    const cells: CellChange[] = [];
    for (const [column, text] of input.cells) {
      if (index === undefined && (column.kind === "id" || text === "")) continue;
      const before =
        index === undefined ? undefined : cellValue(scenario, table, records[index], column);
      try {
        const change = changeOf(column, before, text, context);
        if (change) cells.push(change);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        refusals.push({ row, column, cause: error.data.cause });
      }
    }
    const name =
      index === undefined
        ? cellOfKind(input.cells, "name")
        : recordName({ scenario, language }, table, index);
    changes.push({ row, index, id: idFor(input), name, cells });
  }
  refuseNamesakes(table, records, changes, refusals);
  const moves = planMoves(scenario, changes, refusals);
  return {
    table,
    changes: changes.filter(({ index, cells }) => index === undefined || cells.length > 0),
    moves,
    refusals,
  };
}
