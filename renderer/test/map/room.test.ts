import { overlaps } from "@casewright/engine/map";
import { expect, test } from "vitest";
import { cardHeight, cardHeights, chipsIn } from "../../src/features/map/card-size";
import { shiftToShow } from "../../src/parts/board/clearing";

test("a full card stops short of the card below it, and counts what it leaves out", () => {
  const corners = [
    { x: -20, y: -100 },
    { x: 100, y: 40 },
    { x: 280, y: 100 },
  ];
  const [above, beside] = cardHeights(corners, [7, 7, 0]);
  expect(above).toBeLessThan(140 - 22);
  expect(chipsIn(above, 7)).toEqual({ columns: 2, listed: 3 });
  expect(beside).toBe(cardHeight(7));
  expect(chipsIn(beside, 7)).toEqual({ columns: 2, listed: 7 });
  expect([0, 5, 30].map((count) => chipsIn(cardHeight(count), count).listed)).toEqual([0, 5, 9]);
});

test("a card is brought into view clear of the minimap, and one in plain view stays", () => {
  const view = { x: 0, y: 0, width: 700, height: 430 };
  const minimap = { x: 540, y: 320, width: 150, height: 100 };
  const card = (x, y) => ({ x, y, width: 190, height: 90 });
  expect(shiftToShow(card(100, 100), view, [minimap])).toEqual({ x: 0, y: 0 });
  for (const wanted of [card(500, 330), card(800.3, 400.7), card(450, 600)]) {
    const { x, y } = shiftToShow(wanted, view, [minimap]);
    const shown = card(wanted.x - x, wanted.y - y);
    expect(overlaps(shown, minimap)).toBe(false);
    expect([shown.x <= 510, shown.y <= 340]).toEqual([true, true]);
  }
});
