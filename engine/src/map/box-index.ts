import type { Point } from "@casewright/schemas";
import { addTo } from "../collections";
import { type Box, contains } from "./geometry";

const CELL = 512;
/** How near a line may pass to a card. */
const CLEARANCE = 10;

const cell = (coordinate: number) => Math.floor(coordinate / CELL);
// Far-off cells may share a key, which costs a few more comparisons and nothing else.
const keyOf = (column: number, row: number) => (column << 15) ^ row;

/** Makes a test of whether a point touches any box but the given two, in constant time. */
export function obstacleTest(boxes: readonly Box[]) {
  const cells = new Map<number, number[]>();
  boxes.forEach(({ x, y, width, height }, index) => {
    const [left, top] = [cell(x - CLEARANCE), cell(y - CLEARANCE)];
    for (let across = cell(x + width + CLEARANCE) - left; across >= 0; across--) {
      for (let down = cell(y + height + CLEARANCE) - top; down >= 0; down--) {
        addTo(cells, keyOf(left + across, top + down), index);
      }
    }
  });
  return (point: Point, from: number, to: number) =>
    cells
      .get(keyOf(cell(point.x), cell(point.y)))
      ?.some(
        (index) =>
          index !== from && index !== to && contains(boxes[index] as Box, point, CLEARANCE),
      ) ?? false;
}
