/** Automatic layout is slow on large graphs, so it is done a region at a time, and these packed. */
import type { Point } from "@casewright/schemas";
import type { Size } from "./geometry";
import { type MapGraph, otherEnd } from "./graph";

/** Connected sets of at most `most` of the given places, each in order of distance from its first. */
export function regionsOf(graph: MapGraph, places: readonly number[], most: number): number[][] {
  const waiting = new Set(places);
  const regions: number[][] = [];
  for (const root of [graph.start ?? -1, ...places]) {
    // What a full region leaves at its edge starts the next ones, which keeps neighbours near.
    const seeds = [root];
    for (const seed of seeds) {
      if (!waiting.delete(seed)) continue;
      const region = [seed];
      for (const place of region) {
        for (const link of graph.places[place]?.links ?? []) {
          const other = otherEnd(link, place);
          if (region.length >= most) seeds.push(other);
          else if (waiting.delete(other)) region.push(other);
        }
      }
      regions.push(region);
    }
  }
  return regions;
}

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
