import type { Point } from "@casewright/schemas";

export interface Size {
  width: number;
  height: number;
}
export interface Box extends Size, Point {}

/** A cubic Bézier curve: its start, two control points and its end. */
export type Curve = readonly [Point, Point, Point, Point];

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const mix = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const contains = (box: Box, { x, y }: Point, margin = 0) =>
  x >= box.x - margin &&
  x <= box.x + box.width + margin &&
  y >= box.y - margin &&
  y <= box.y + box.height + margin;

export const overlaps = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const grow = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The smallest box around them all; an empty one at the origin if there are none. */
export function boundsOf(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function pointOn([a, b, c, d]: Curve, share: number): Point {
  const middle = mix(b, c, share);
  return mix(mix(mix(a, b, share), middle, share), mix(middle, mix(c, d, share), share), share);
}

/** As the `d` of an SVG path. */
export const curvePath = ([a, b, c, d]: Curve) =>
  `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}`;

/** The corners of an arrowhead with its point at `tip`, coming from `behind`. */
export function arrowhead(behind: Point, tip: Point, length: number): [Point, Point, Point] {
  const base = mix(tip, behind, length / (distance(behind, tip) || 1));
  const across = { x: (base.y - tip.y) * 0.45, y: (tip.x - base.x) * 0.45 };
  return [
    tip,
    { x: base.x + across.x, y: base.y + across.y },
    { x: base.x - across.x, y: base.y - across.y },
  ];
}
