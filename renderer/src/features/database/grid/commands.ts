import {
  ArrowDownAZ,
  ArrowDownToLine,
  ArrowDownZA,
  CopyPlus,
  Eraser,
  Funnel,
  Plus,
  Trash2,
} from "lucide-react";
import { getLanguage } from "../../../i18n";
import { askDelete } from "../../../parts/records";
import type { Command } from "../../../ui";
import { edit, getProject, select, tableOf } from "../../../workbench";
import { displayText } from "../cells/display";
import { cellValue } from "../cells/values";
import { duplicateRecords } from "../changes/duplicate";
import { t } from "../messages";
import { arrange, resizeColumn, useDatabase } from "../state";
import { clearBlock, fillDown, selectedIndexes } from "./blocks";
import { cursorAt } from "./range";
import type { GridModel } from "./useGrid";

const WIDTH_STEP = 40;

function duplicateRows(grid: GridModel) {
  const { table } = grid;
  let index = 0;
  edit(t("duplicate"), (draft) => {
    index = duplicateRecords(draft, table, selectedIndexes(grid), t("copySuffix"));
  });
  select({ table, index, path: [] });
}

async function deleteRows(grid: GridModel) {
  const targets = selectedIndexes(grid).map((index) => ({ table: grid.table, index }));
  if (await askDelete(targets))
    grid.setCursor(cursorAt({ ...grid.cursor.active, row: grid.bounds.top }));
}

function showOnlyAlike({ table, column, index = 0 }: GridModel) {
  const project = getProject();
  const value = cellValue(project.scenario, table, tableOf(project, table)[index], column);
  const text = displayText({ scenario: project.scenario, language: getLanguage() }, column, value);
  const others = useDatabase.getState().arrangements[table]?.only ?? [];
  arrange(table, { only: [...others.filter((only) => only.column !== column), { column, text }] });
}

/** For the toolbar, the menu, the palette and the keyboard alike. */
export function gridCommands(grid: GridModel, focus: () => void) {
  const { table, column, bounds, cursor } = grid;
  const hasRows = () => bounds.top < grid.order.length;
  const wholeRows = bounds.right - bounds.left + 1 === grid.columns.length;
  const sort = (descending: boolean) => () => arrange(table, { sort: { column, descending } });
  const resize = (by: number) => () =>
    resizeColumn(table, column, (grid.widths[cursor.active.column] ?? 0) + by);
  return {
    add: {
      label: t("addRow"),
      icon: Plus,
      keys: "mod+enter",
      run() {
        grid.setCursor(cursorAt({ row: grid.order.length, column: 0 }));
        focus();
      },
    },
    duplicate: {
      label: t("duplicate"),
      icon: CopyPlus,
      keys: "mod+shift+d",
      enabled: hasRows,
      run() {
        focus();
        duplicateRows(grid);
      },
    },
    delete: {
      label: t("deleteRows"),
      icon: Trash2,
      keys: ["mod+delete", "mod+backspace", ...(wholeRows ? ["delete", "backspace"] : [])],
      danger: true,
      enabled: hasRows,
      run: () => deleteRows(grid),
    },
    fill: {
      label: t("fillDown"),
      icon: ArrowDownToLine,
      keys: "mod+d",
      enabled: hasRows,
      run: () => fillDown(grid),
    },
    clear: {
      label: t("clear"),
      icon: Eraser,
      keys: ["delete", "backspace"],
      enabled: hasRows,
      run: () => clearBlock(grid),
    },
    sortUp: { label: t("sortUp"), icon: ArrowDownAZ, run: sort(false) },
    sortDown: { label: t("sortDown"), icon: ArrowDownZA, run: sort(true) },
    unsort: {
      label: t("unsort"),
      enabled: () => useDatabase.getState().arrangements[table]?.sort !== undefined,
      run: () => arrange(table, { sort: undefined }),
    },
    only: { label: t("only"), icon: Funnel, enabled: hasRows, run: () => showOnlyAlike(grid) },
    widen: { label: t("widen"), keys: "alt+shift+right", run: resize(WIDTH_STEP) },
    narrow: { label: t("narrow"), keys: "alt+shift+left", run: resize(-WIDTH_STEP) },
  } satisfies Record<string, Command>;
}
export type GridCommands = ReturnType<typeof gridCommands>;
