import type { Cell } from "./range";

export const ROW_HEIGHT = 28;
export const GUTTER_WIDTH = 52;

export const columnLeft = (widths: readonly number[], column: number) =>
  widths.slice(0, column).reduce((sum, width) => sum + width, GUTTER_WIDTH);

/** Scrolls no further than needed, clear of the header and of the name column, which stay in place. */
export function scrollToCell(box: HTMLElement, widths: readonly number[], { row, column }: Cell) {
  const top = row * ROW_HEIGHT;
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + 2 * ROW_HEIGHT - box.clientHeight));
  const left = Math.max(0, columnLeft(widths, column) - columnLeft(widths, 1));
  const right = columnLeft(widths, column + 1) - box.clientWidth;
  box.scrollLeft = Math.min(left, Math.max(box.scrollLeft, right));
}

/** The cell at a point of the window, which may lie outside the grid. The header is row -1, the gutter column -1. */
export function cellAtPoint(box: HTMLElement, widths: readonly number[], x: number, y: number) {
  const rect = box.getBoundingClientRect();
  const [dx, dy] = [x - rect.left, y - rect.top];
  const across = dx < columnLeft(widths, 1) ? dx : dx + box.scrollLeft;
  return {
    row: Math.floor((dy + box.scrollTop) / ROW_HEIGHT) - 1,
    column: widths.findLastIndex((_, column) => columnLeft(widths, column) <= across),
  };
}
