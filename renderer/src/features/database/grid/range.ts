export interface Cell {
  row: number;
  column: number;
}

/** `active` takes what is typed; `far` is the opposite corner of the range. */
export interface Cursor {
  active: Cell;
  far: Cell;
}

export const cursorAt = (cell: Cell): Cursor => ({ active: cell, far: cell });

export const boundsOf = ({ active, far }: Cursor) => ({
  top: Math.min(active.row, far.row),
  bottom: Math.max(active.row, far.row),
  left: Math.min(active.column, far.column),
  right: Math.max(active.column, far.column),
});
export type Bounds = ReturnType<typeof boundsOf>;

export const clampCell = ({ row, column }: Cell, last: Cell): Cell => ({
  row: Math.max(0, Math.min(row, last.row)),
  column: Math.max(0, Math.min(column, last.column)),
});

export const span = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);

/** As in a spreadsheet, a block repeats to fill a range that is a whole multiple of it. */
export function tile(block: readonly string[][], { top, bottom, left, right }: Bounds): string[][] {
  const blockWidth = block.reduce((widest, row) => Math.max(widest, row.length), 0);
  const fit = (range: number, size: number) => (range % size === 0 ? range : size);
  const [height, width] = [fit(bottom - top + 1, block.length), fit(right - left + 1, blockWidth)];
  return span(0, height - 1).map((row) => {
    const cells = block[row % block.length] ?? [];
    return width === blockWidth
      ? cells
      : span(0, width - 1).map((at) => cells[at % blockWidth] ?? "");
  });
}

interface Stroke {
  key: string;
  mod: boolean;
}

/** Where a navigation key leads. `last` is the last record's last cell; the blank row lies below it. */
export function stepFrom(from: Cell, { key, mod }: Stroke, last: Cell, pageRows: number) {
  const { row, column } = from;
  const targets: Partial<Record<string, Cell>> = {
    ArrowUp: { row: mod ? 0 : row - 1, column },
    ArrowDown: { row: mod ? Math.max(row, last.row) : row + 1, column },
    ArrowLeft: { row, column: mod ? 0 : column - 1 },
    ArrowRight: { row, column: mod ? last.column : column + 1 },
    Home: { row: mod ? 0 : row, column: 0 },
    End: { row: mod ? last.row : row, column: last.column },
    PageUp: { row: row - pageRows, column },
    PageDown: { row: row + pageRows, column },
  };
  return targets[key];
}
