/** Finding cards by position. A scan of 50,000 boxes takes a fraction of a frame. */
import { type Box, centreOf, contains, overlaps } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";

export function cardAt(boxes: readonly Box[], point: Point, margin = 0): number | undefined {
  const card = boxes.findLastIndex((box) => contains(box, point, margin));
  return card < 0 ? undefined : card;
}

export function cardsIn(boxes: readonly Box[], area: Box): number[] {
  const found: number[] = [];
  for (let card = 0; card < boxes.length; card++) {
    if (overlaps(boxes[card] as Box, area)) found.push(card);
  }
  return found;
}

export const ARROWS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/** The nearest card, of those that lie `toward` a direction if one is given; straight ahead is best. */
export function nearestCard(
  boxes: readonly Box[],
  from: Point,
  toward?: Point,
): number | undefined {
  let [best, least] = [undefined as number | undefined, Infinity];
  boxes.forEach((box, card) => {
    // Corners, since cards in one row differ in height.
    const { x, y } = toward ? box : centreOf(box);
    const [dx, dy] = [x - from.x, y - from.y];
    const ahead = toward ? dx * toward.x + dy * toward.y : Math.hypot(dx, dy);
    const aside = toward ? Math.abs(dx * toward.y - dy * toward.x) : 0;
    if (toward && ahead <= 0) return;
    if (ahead + 3 * aside < least) [best, least] = [card, ahead + 3 * aside];
  });
  return best;
}
