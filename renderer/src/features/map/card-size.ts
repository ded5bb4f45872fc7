/** How tall a card is, and how its occupants fill it. map.css agrees with these sizes. */
import { addTo } from "@casewright/engine/collections";
import type { Point } from "@casewright/schemas";

export const CARD = { width: 180, header: 42, row: 22, padding: 10 };
const [LEAST_ROWS, MOST_ROWS] = [2, 5];
/** Room under a card for the name of an exit. */
const GAP = 28;

const heightOf = (rows: number) => CARD.header + (rows > 0 ? rows * CARD.row + CARD.padding : 2);
const rowsIn = (height: number) => Math.floor((height - CARD.header - CARD.padding) / CARD.row);

/** Occupants get a row each if they fit, or else stand two to a row; a last chip counts the rest. */
export function chipsIn(height: number, count: number) {
  const rows = Math.max(0, rowsIn(height));
  return { columns: count > rows ? 2 : 1, listed: count > 2 * rows ? 2 * rows - 1 : count };
}

export function cardHeight(count: number, room = Infinity): number {
  const most = Math.max(LEAST_ROWS, Math.min(MOST_ROWS, rowsIn(room - GAP)));
  return heightOf(count <= most ? count : Math.min(most, Math.ceil(count / 2)));
}

const REACH = heightOf(MOST_ROWS) + GAP;
// Far-off cells may share a key, which costs a few more comparisons and nothing else.
const cellOf = (x: number, y: number) => (Math.floor(x / CARD.width) << 15) ^ Math.floor(y / REACH);

/** A height for each card that stops short of the card below it. */
export function cardHeights(corners: readonly Point[], counts: readonly number[]): number[] {
  const cells = new Map<number, Point[]>();
  for (const corner of corners) addTo(cells, cellOf(corner.x, corner.y), corner);

  const roomUnder = ({ x, y }: Point) => {
    let room = Infinity;
    for (let across = -1; across <= 1; across++) {
      for (let down = 0; down <= 1; down++) {
        for (const other of cells.get(cellOf(x + across * CARD.width, y + down * REACH)) ?? []) {
          if (other.y > y && Math.abs(other.x - x) < CARD.width) room = Math.min(room, other.y - y);
        }
      }
    }
    return room;
  };
  return corners.map((corner, card) => {
    const count = counts[card] ?? 0;
    return cardHeight(count, count > LEAST_ROWS ? roomUnder(corner) : Infinity);
  });
}
