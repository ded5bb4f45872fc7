import { type Box, overlaps } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";

/** The least move of the view that shows a box, and not under one of the covers that move with the view. */
export function shiftToShow(wanted: Box, view: Box, covers: readonly Box[]): Point {
  const shift = (low: number, length: number, from: number, span: number) =>
    Math.min(low - from, Math.max(0, low + length - from - span));
  const inView = {
    x: shift(wanted.x, wanted.width, view.x, view.width),
    y: shift(wanted.y, wanted.height, view.y, view.height),
  };
  const after = ({ x, y }: Point) => ({ ...wanted, x: wanted.x - x, y: wanted.y - y });
  const isClear = (move: Point) => {
    const box = after(move);
    return (
      shift(box.x, box.width, view.x, view.width) === 0 &&
      shift(box.y, box.height, view.y, view.height) === 0 &&
      !covers.some((cover) => overlaps(cover, box))
    );
  };
  const hiding = covers.filter((cover) => overlaps(cover, after(inView)));
  // A unit further than touching, so that rounding cannot leave it under.
  const inward = (move: number) => move + Math.sign(move);
  const [x, y] = [inward(inView.x), inward(inView.y)];
  const ways = hiding.flatMap((cover) => [
    { x, y: wanted.y + wanted.height - cover.y + 1 },
    { x, y: wanted.y - cover.y - cover.height - 1 },
    { x: wanted.x + wanted.width - cover.x + 1, y },
    { x: wanted.x - cover.x - cover.width - 1, y },
  ]);
  const length = (move: Point) => Math.hypot(move.x, move.y);
  return ways.filter(isClear).sort((a, b) => length(a) - length(b))[0] ?? inView;
}
