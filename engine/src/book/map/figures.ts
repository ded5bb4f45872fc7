/** The cards and lines of a printed map. */

import type { Audience, Point, Scenario } from "@casewright/schemas";
import { fillPlaceholders } from "../../format";
import {
  arrowhead,
  type Box,
  boundsOf,
  type Curve,
  centreOf,
  closeRanks,
  curvePath,
  exitOf,
  knownPlaces,
  type Link,
  linkRouter,
  type MapGraph,
  mapGraph,
  placePositions,
  pointOn,
  type RegionFrame,
  regionFrame,
  savedPosition,
} from "../../map";
import { drawLabel, fitLabel } from "./labels";

const INK = "#3a3632";
const ACCENT = "#6b1f1a";
const DASHES = { open: "none", conditional: "8 5", moved: "2 5" };
const TINTS = ["#8a6414", "#2a6a86", "#3f7540", "#80467c"];
const FRAME_MARGIN = 20;
const CARD = { width: 112, height: 54 };
const GAP = { x: 72, y: 56 };

export interface Figure {
  box: Box;
  svg: string;
}

/** The places that players know, and the ways between them that have no condition. */
function knownPart(scenario: Scenario, { links, places }: MapGraph) {
  const known = knownPlaces(scenario);
  const shown = new Set(places.flatMap(({ id }, place) => (known.has(id) ? place : [])));
  const isOpen = (link: Link, from: number) =>
    link.kind === "exit" && (link.from === from ? link.forth : link.back)?.conditional === false;
  return {
    shown,
    links: links.flatMap((link): Link[] => {
      const { from, to, forth, back } = link;
      if (!shown.has(from) || !shown.has(to)) return [];
      const [there, home] = [from, to].map((end) => isOpen(link, end));
      // A lane of its own would betray a hidden twin.
      const bare = { kind: link.kind, lane: 0 };
      if (there) return [{ ...bare, from, to, forth, ...(home && { back }) }];
      return home && back ? [{ ...bare, from: to, to: from, forth: back }] : [];
    }),
  };
}

/** The author's arrangement, drawn as tightly as the cards and the labels between them allow. */
function tightScale(points: readonly Point[]): number {
  const corners = points.toSorted((a, b) => a.x - b.x);
  let scale = 0.1;
  for (const [position, a] of corners.entries()) {
    // They go from left to right, and one that is further off than this is far enough.
    const reach = a.x + (CARD.width + GAP.x) / scale;
    for (let next = position + 1; (corners[next]?.x ?? reach) < reach; next++) {
      const b = corners[next] as Point;
      const across = (CARD.width + GAP.x) / Math.abs(a.x - b.x);
      scale = Math.max(scale, Math.min(across, (CARD.height + GAP.y) / Math.abs(a.y - b.y)));
    }
  }
  return Math.min(scale, 1.4);
}

const shownText = (text: unknown) =>
  typeof text === "string" ? fillPlaceholders(text, () => "…") : "";

export function mapFigures(scenario: Scenario, audience: Audience) {
  const graph = mapGraph(scenario);
  const forKeeper = audience === "keeper";
  const { shown, links } = forKeeper
    ? { shown: new Set(graph.places.keys()), links: graph.links }
    : knownPart(scenario, graph);
  const corners = placePositions(graph, (id) => savedPosition(scenario, id));
  const numbers = [...shown].sort((a, b) => a - b);
  const arranged = corners.filter((_, place) => shown.has(place));
  const scale = forKeeper
    ? { x: tightScale(arranged) }
    : { x: CARD.width + GAP.x, y: CARD.height + GAP.y };
  const boxes = (forKeeper ? arranged : closeRanks(arranged)).map(
    ({ x, y }): Box => ({
      x: Math.round(x * scale.x),
      y: Math.round(y * (scale.y ?? scale.x)),
      ...CARD,
    }),
  );

  const cards = boxes.map((box, position): Figure => {
    const place = numbers[position] as number;
    const index = graph.places[place]?.index ?? 0;
    const title = shownText(scenario.locations?.[index]?.title);
    // Numbers would tell a player how many places are missing.
    return { box, svg: drawCard(box, title, place === graph.start, forKeeper ? index + 1 : 0) };
  });

  const positions = new Map(numbers.map((place, position) => [place, position]));
  const route = linkRouter(boxes);
  const lines = links.map((link): Figure => {
    const [from = 0, to = 0] = [positions.get(link.from), positions.get(link.to)];
    const curve = route({ ...link, from, to });
    const via = link.kind === "exit" ? shownText(exitOf(scenario, link.forth)?.via) : "";
    const box = boundsOf(curve.map((point) => ({ ...point, width: 1, height: 1 })));
    return { box, svg: drawLink(link, curve, via) };
  });
  const frames = graph.regions.flatMap(({ index, places }, rank): Figure[] => {
    // Players learn a region's name from its travel.
    const isTold = (place: number) =>
      forKeeper || scenario.locations?.[graph.places[place]?.index ?? 0]?.travel === true;
    const own = places.filter(isTold).flatMap((place) => positions.get(place) ?? []);
    if (own.length < (forKeeper ? 1 : 2)) return [];
    const name = shownText(scenario.regions?.[index]?.name);
    return [
      drawFrame(regionFrame(own, boxes, FRAME_MARGIN), name, forKeeper ? rank : (own[0] as number)),
    ];
  });
  return { cards, lines, links, frames };
}

function drawFrame({ outline, holes }: RegionFrame, name: string, rank: number): Figure {
  const colour = TINTS[rank % TINTS.length] as string;
  const sides = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;
  const path = `<path d="${[outline, ...holes].map(sides).join("")}" fill-rule="evenodd" fill="${colour}" fill-opacity=".09" stroke="${colour}" stroke-opacity=".6" stroke-width="1.5" stroke-linejoin="round"/>`;
  const label = fitLabel(name, Math.max(outline.width, 200), 20, 14);
  const corner = {
    x: outline.x + label.width / 2,
    y: outline.y - 4 - label.lines.length * label.size * 0.6,
  };
  return { box: outline, svg: path + drawLabel(label, corner, colour) };
}

function drawCard(box: Box, title: string, isStart: boolean, number: number): string {
  const { x, y, width, height } = box;
  const paint = isStart
    ? `fill="#f7e6df" stroke="${ACCENT}" stroke-width="3.5"`
    : `fill="#faf7f0" stroke="${INK}" stroke-width="1.5"`;
  const card = `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6" ${paint}/>`;
  const name = drawLabel(fitLabel(title, width - 12, 20, 13), centreOf(box), "#1d1d1f");
  if (number === 0) return card + name;
  // On the corner, where no arrow ends.
  const badge = { x: x + 3, y: y - 5 };
  const disc = `<circle cx="${badge.x}" cy="${badge.y}" r="12" fill="${ACCENT}"/>`;
  return card + name + disc + drawLabel(fitLabel(String(number), 22, 15, 9), badge, "#fff");
}

export const lineStyle = ({ kind, forth, back }: Link): keyof typeof DASHES =>
  kind !== "exit" ? "moved" : forth.conditional || back?.conditional ? "conditional" : "open";

export function drawArrow(behind: Point, tip: Point): string {
  const corners = arrowhead(behind, tip, 13).map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`);
  return `<polygon points="${corners.join(" ")}" fill="${INK}"/>`;
}

export const drawLine = (path: string, style: keyof typeof DASHES) =>
  `<path d="${path}" fill="none" stroke="${INK}" stroke-width="2" stroke-dasharray="${DASHES[style]}"/>`;

function drawLink(link: Link, curve: Curve, via: string) {
  const line = drawLine(curvePath(curve), lineStyle(link));
  const arrow = link.back ? "" : drawArrow(curve[2], curve[3]);
  if (!via) return line + arrow;

  // Beside the line, so that a short one still shows its dashes.
  const { x, y } = pointOn(curve, 0.5);
  const slant = Math.abs(curve[3].x - curve[0].x) / (Math.abs(curve[3].y - curve[0].y) || 1);
  const level = slant > 1.5;
  const label = fitLabel(via, level ? GAP.x - 4 : 90, 14, 11);
  const at = level
    ? { x, y: y - 4 - label.lines.length * label.size * 0.6 }
    : { x: x + 8 + 12 * slant + label.width / 2, y };
  return line + arrow + drawLabel(label, at, "#5b554d");
}
