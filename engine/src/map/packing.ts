import type { Point } from "@casewright/schemas";
import type { Size } from "./geometry";

/** Corners that set the rectangles in rows, in order, in about the shape of a window. */
export function packInRows(sizes: readonly Size[], gap: number): Point[] {
  const area = sizes.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const rowWidth = sizes.reduce((most, { width }) => Math.max(most, width), Math.sqrt(area * 1.4));
  let [x, y, rowHeight] = [0, 0, 0];
  return sizes.map(({ width, height }) => {
    if (x + width > rowWidth) [x, y, rowHeight] = [0, y + rowHeight + gap, 0];
    const corner = { x, y };
    x += width + gap;
    rowHeight = Math.max(rowHeight, height);
    return corner;
  });
}
