import { rowsOf } from "@casewright/engine/draft";
import type { Scenario } from "@casewright/schemas";
import { getLanguage } from "../../../i18n";
import { askRenameId } from "../../../parts/records";
import { getProject, reveal } from "../../../workbench";
import { writeCell } from "../cells/codec";
import { isCondition, isNested } from "../cells/columns";
import { Names } from "../cells/names";
import { cellValue } from "../cells/values";
import { t } from "../messages";
import { selectedIndexes } from "./blocks";
import type { GridModel } from "./useGrid";
import { writeRows } from "./write";

type Target = Pick<GridModel, "table" | "column" | "index">;

export const valueIn = (scenario: Scenario, { table, column, index }: Target) =>
  cellValue(scenario, table, rowsOf(scenario, table)[index ?? -1], column);

export const spell = ({ column }: Pick<Target, "column">, value: unknown) =>
  writeCell(column, value, { names: new Names(getProject().scenario), language: getLanguage() });

/** How a cell is edited. The last three do not take typing. */
export function mannerOf({ column }: Target, value: unknown) {
  if (column.kind === "id") return "Id";
  if (column.kind === "rest") return "Source";
  if (isNested(column) || (column.kind === "text" && Array.isArray(value))) return "Inspector";
  if (isCondition(column, value)) return "Inspector";
  if ("tables" in column || column.kind === "option") return "Pick";
  return column.kind === "flag" ? "Flag" : "Type";
}
export type Manner = ReturnType<typeof mannerOf>;

export const takesTyping = (manner: Manner) => ["Type", "Pick", "Flag"].includes(manner);

/** Sets the active column in every selected row to the opposite of the active cell. */
export function toggleFlags(grid: GridModel) {
  const text = spell(grid, valueIn(getProject().scenario, grid) !== true);
  const label = t("editCell", { column: grid.column.label[getLanguage()] });
  writeRows(
    label,
    grid.table,
    selectedIndexes(grid).map((index) => ({ row: 0, index, cells: [[grid.column, text]] })),
  );
}

export function openElsewhere({ table, column, index }: Target, manner: Manner) {
  if (index === undefined) return;
  if (manner === "Id") askRenameId({ table, index });
  if (manner === "Source") reveal({ table, index, path: [] }, { view: "source" });
  if (manner === "Inspector") reveal({ table, index, path: column.path }, { view: "database" });
}
