import type { KeyboardEvent } from "react";
import { matchesKeys } from "../../../ui";
import { type Cell, clampCell, cursorAt, stepFrom } from "./range";
import type { GridModel } from "./useGrid";

const lastCell = ({ order, columns }: GridModel): Cell => ({
  row: order.length - 1,
  column: columns.length - 1,
});

export const selectRows = (grid: GridModel, first: number, last: number) =>
  grid.setCursor({
    active: { row: first, column: 0 },
    far: { row: last, column: grid.columns.length - 1 },
  });

export const selectAll = (grid: GridModel) => selectRows(grid, 0, lastCell(grid).row);

/** Moves the cursor, or with Shift the far corner of the range. False if the key is not for that. */
export function navigate(grid: GridModel, event: KeyboardEvent, pageRows: number): boolean {
  const { cursor, bounds } = grid;
  const last = lastCell(grid);
  const is = (keys: string) => matchesKeys(event.nativeEvent, keys);
  if (is("mod+a")) selectAll(grid);
  else if (is("shift+space")) selectRows(grid, bounds.top, bounds.bottom);
  else if (is("mod+space")) {
    grid.setCursor({
      active: { row: 0, column: bounds.left },
      far: { row: last.row, column: bounds.right },
    });
  } else {
    const stroke = { key: event.key, mod: event.ctrlKey || event.metaKey };
    const to = stepFrom(event.shiftKey ? cursor.far : cursor.active, stroke, last, pageRows);
    if (!to || event.altKey) return false;
    const cell = clampCell(to, { ...last, row: last.row + 1 });
    grid.setCursor(event.shiftKey ? { ...cursor, far: cell } : cursorAt(cell));
  }
  return true;
}

/** The next cell in reading order; none before the first or after the last, where Tab leaves the grid. */
export function tabTarget({ cursor, columns, order }: GridModel, backwards: boolean) {
  const { row, column } = cursor.active;
  const next = row * columns.length + column + (backwards ? -1 : 1);
  const cell = { row: Math.floor(next / columns.length), column: next % columns.length };
  return next >= 0 && cell.row <= order.length ? cell : undefined;
}
