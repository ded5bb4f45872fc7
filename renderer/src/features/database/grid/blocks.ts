/** What is done to a block of cells. */

import { getLanguage } from "../../../i18n";
import { toast } from "../../../ui";
import { getProject, tableOf } from "../../../workbench";
import type { RowInput } from "../changes/plan";
import { t } from "../messages";
import { parseClipboard, printClipboard } from "../sheet/clipboard";
import { cellTexts } from "../sheet/export";
import { columnFor, findHeader } from "../sheet/header";
import { useDatabase } from "../state";
import { type Bounds, span, tile } from "./range";
import type { GridModel } from "./useGrid";
import { reportRefusals, writeRows } from "./write";

export const selectedIndexes = ({ order, bounds }: GridModel) =>
  order.slice(bounds.top, bounds.bottom + 1);

function readBlock({ table, columns, order }: GridModel, { top, bottom, left, right }: Bounds) {
  const project = getProject();
  const records = order.slice(top, bottom + 1).map((index) => tableOf(project, table)[index]);
  return cellTexts(project.scenario, table, records, columns.slice(left, right + 1), getLanguage());
}

/** From the range's top left. Rows past the last become new records, unless they are empty. */
function writeBlock(label: string, grid: GridModel, block: readonly string[][], sparesIds = false) {
  const { top, left } = grid.bounds;
  const rows = block.map(
    (texts, offset): RowInput => ({
      row: top + offset + 1,
      index: grid.order[top + offset],
      cells: texts.flatMap((text, at): RowInput["cells"] => {
        const column = grid.columns[left + at];
        return column && !(sparesIds && column.kind === "id") ? [[column, text]] : [];
      }),
    }),
  );
  const kept = rows.filter(
    ({ index, cells }) => index !== undefined || cells.some(([, text]) => text.trim() !== ""),
  );
  const plan = writeRows(label, grid.table, kept);
  reportRefusals(plan);
  return {
    rows: kept.length,
    added: plan.changes.filter(({ index }) => index === undefined).length,
  };
}

export const copyBlock = (grid: GridModel) => printClipboard(readBlock(grid, grid.bounds));

export function clearBlock(grid: GridModel) {
  writeBlock(t("clear"), grid, tile([[""]], grid.bounds), true);
}

/** Repeats the range's first row, or in a range of one row, the row above. */
export function fillDown(grid: GridModel) {
  const { top, bottom } = grid.bounds;
  const source = top === bottom ? top - 1 : top;
  if (source < 0) return;
  const [texts = []] = readBlock(grid, { ...grid.bounds, top: source, bottom: source });
  const block = span(top, Math.min(bottom, grid.order.length - 1)).map(() => texts);
  writeBlock(t("fillDown"), grid, block, true);
}

/** A table that comes with its header goes to the import preview, which matches columns by name.
 * With no names to match rows by, a header over the columns that it lands in is passed over. */
export function pasteBlock(grid: GridModel, text: string) {
  const copied = parseClipboard(text);
  const header = findHeader(grid.table, copied);
  const [first = [], ...rest] = copied;
  const headsItsColumns =
    rest.length > 0 &&
    !(header && header.known > 1) &&
    first.every((cell, at) => columnFor(grid.table, cell) === grid.columns[grid.bounds.left + at]);
  if (header && !headsItsColumns && (header.known > 1 || (header.at === 0 && rest.length > 0))) {
    useDatabase.setState({
      incoming: { name: t("clipboard"), sheets: [{ name: "", rows: copied }] },
    });
    return;
  }
  const block = tile(headsItsColumns ? rest : copied, grid.bounds);
  const { rows, added } = writeBlock(t("paste"), grid, block);
  const { top, left } = grid.bounds;
  const width = block.reduce((widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1), 1);
  const overflow = left + width - grid.columns.length;
  if (overflow > 0) toast(t("overflow", { count: overflow }), { tone: "danger" });
  if (added > 0) toast(t("pastedRows", { count: added }));
  grid.setCursor({
    active: { row: top, column: left },
    far: { row: top + Math.max(rows - 1, 0), column: left + width - 1 },
  });
}
