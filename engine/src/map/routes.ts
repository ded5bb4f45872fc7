/** The line of each link: straight where it can be, bowed beside its twins and around cards. */
import type { Point } from "@casewright/schemas";
import { obstacleTest } from "./box-index";
import { type Box, type Curve, centreOf, distance, mix, pointOn } from "./geometry";
import type { Link } from "./graph";

/** A line keeps this far from a card's corners. */
const CORNER = 14;
const DETOURS = [0, 60, -60, 110, -110, 170, -170];
const PROBE_EVERY = 36;
/** A longer line crosses cards whichever way it bows. */
const LONGEST_DETOUR = 1600;

type Ends = Pick<Link, "from" | "to" | "lane">;

/** Makes the function that routes a link among these boxes, which are numbered as the places are. */
export function linkRouter(boxes: readonly Box[]): (link: Ends & Pick<Link, "kind">) => Curve {
  const touchesCard = obstacleTest(boxes);
  return (link) => {
    const [from, to] = [boxes[link.from] as Box, boxes[link.to] as Box];
    const direct = curveBetween(link, from, to);
    const length = distance(direct[0], direct[3]);
    if (link.from === link.to || length > LONGEST_DETOUR) return direct;
    const probes = Math.ceil(length / PROBE_EVERY);
    for (const detour of DETOURS) {
      const curve = detour === 0 ? direct : curveBetween(link, from, to, detour);
      let probe = 1;
      while (probe < probes && !touchesCard(pointOn(curve, probe / probes), link.from, link.to)) {
        probe++;
      }
      if (probe >= probes) return curve;
    }
    return direct;
  };
}

/** From the border of one box to that of the other, heedless of any between. */
export function curveBetween(
  link: Ends & Pick<Link, "kind">,
  from: Box,
  to: Box,
  detour = 0,
): Curve {
  if (link.kind === "arrival") return arrival(to, link.lane);
  if (link.from === link.to) return loop(from, link.lane);

  const [start, end] = anchors(from, to);
  // Lanes count from the same side whichever way a link runs.
  const length = (distance(start, end) || 1) * (link.from < link.to ? 1 : -1);
  const side = { x: (start.y - end.y) / length, y: (end.x - start.x) / length };
  const shift = (point: Point, by: number) => ({
    x: point.x + side.x * by,
    y: point.y + side.y * by,
  });
  // Labels are wider than they are tall, so upright lanes stand further apart.
  const offset = link.lane * (Math.abs(side.x) * 84 + Math.abs(side.y) * 36);
  const control = shift(mix(start, end, 0.5), offset + detour * 2);
  const first = leave(from, inside(from, shift(start, offset)), control);
  const last = leave(to, inside(to, shift(end, offset)), control);
  const straight = offset === 0 && detour === 0;
  const bend = straight ? mix(first, last, 0.5) : control;
  return [first, mix(first, bend, 2 / 3), mix(last, bend, 2 / 3), last];
}

/** Points inside the two boxes, level with each other if the boxes share a row or a column. */
function anchors(from: Box, to: Box): [Point, Point] {
  const [start, end] = [centreOf(from), centreOf(to)];
  const y = sharedMiddle(from.y, from.height, to.y, to.height);
  const x = sharedMiddle(from.x, from.width, to.x, to.width);
  if (y !== undefined && x === undefined) start.y = end.y = y;
  if (x !== undefined && y === undefined) start.x = end.x = x;
  // The line is judged between the borders, so that a tall card does not pull it askew.
  return [leave(from, start, end), leave(to, end, start)];
}

function sharedMiddle(a: number, aLength: number, b: number, bLength: number): number | undefined {
  const [low, high] = [Math.max(a, b), Math.min(a + aLength, b + bLength)];
  return high - low >= 2 * CORNER ? (low + high) / 2 : undefined;
}

const inside = (box: Box, { x, y }: Point): Point => ({
  x: Math.min(Math.max(x, box.x + CORNER), box.x + box.width - CORNER),
  y: Math.min(Math.max(y, box.y + CORNER), box.y + box.height - CORNER),
});

/** Where the ray from a point inside the box crosses its border. */
function leave(box: Box, start: Point, toward: Point): Point {
  const [dx, dy] = [toward.x - start.x, toward.y - start.y];
  const across = dx === 0 ? Infinity : (box.x + (dx > 0 ? box.width : 0) - start.x) / dx;
  const down = dy === 0 ? Infinity : (box.y + (dy > 0 ? box.height : 0) - start.y) / dy;
  return mix(start, toward, Math.min(across, down, 1));
}

function loop({ x, y, width }: Box, lane: number): Curve {
  const [right, rise] = [x + width - CORNER, 44 + lane * 32];
  return [
    { x: right - 44, y },
    { x: right - 60, y: y - rise },
    { x: right + 16, y: y - rise },
    { x: right, y },
  ];
}

function arrival({ x, y, height }: Box, lane: number): Curve {
  const end = { x: x + CORNER + 8 + lane * 64, y: y + height };
  const start = { x: end.x - 34, y: end.y + 58 };
  return [start, mix(start, end, 1 / 3), mix(start, end, 2 / 3), end];
}
