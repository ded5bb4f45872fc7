/** Where a new or moved card lands. */
import { boundsOf, CELL, grow, overlaps, type Size } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { CARD } from "./card-size";
import { GRID, getScene } from "./scene";
import { useMapState } from "./state";

export const BLANK_CARD = { width: CARD.width, height: CARD.header };

export function snapped({ x, y }: Point): Point {
  const step = useMapState.getState().snap ? GRID : 1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

export const cornerFor = (centre: Point) =>
  snapped({ x: centre.x - BLANK_CARD.width / 2, y: centre.y - BLANK_CARD.height / 2 });

/** The nearest corner to the given one at which something of that size would cover no card. */
export function freeSpot({ x: left, y: top }: Point, size: Size = BLANK_CARD): Point {
  const box = { ...size, x: left, y: top };
  const { boxes } = getScene();
  const step = { x: Math.max(CELL.width, box.width + 100), y: box.height + 120 };
  for (let reach = 0; reach <= 4; reach++) {
    const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => reach - index);
    const spots = steps
      .flatMap((x) => steps.map((y) => ({ x, y })))
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
      .map(({ x, y }) => snapped({ x: box.x + x * step.x, y: box.y + y * step.y }));
    const free = spots.find((spot) => {
      const room = grow({ ...box, ...spot }, 2 * GRID);
      return !boxes.some((other) => overlaps(other, room));
    });
    if (free) return free;
  }
  const all = boundsOf(boxes);
  return snapped({ x: all.x + all.width + 100, y: box.y });
}
