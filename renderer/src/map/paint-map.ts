import { type Box, type Curve, curveBetween, type Link } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { getProject, nameOf } from "../document";
import {
  type Frame,
  type Look,
  mayCross,
  OUTLINE_ZOOM,
  paintArrowhead,
  paintBlocks,
  paintCurves,
  paintHairs,
  paintOutline,
  prepareTitles,
  type Stroke,
} from "./board/paint";
import { cardsIn } from "./board/search";
import type { Scene } from "./scene";
import type { MapSelection } from "./selection";

/** The scene as it shows at this instant, mid-drag too. */
export interface Shown {
  scene: Scene;
  boxes: readonly Box[];
  selection: MapSelection;
  hovered: Link | undefined;
  /** An exit that is being drawn. */
  wire: { from: number; to: Box; oneWay: boolean } | undefined;
  target: number | undefined;
  player: number | undefined;
  unreachable: ReadonlySet<string> | undefined;
  /** Positions in the table of locations. */
  faulty: ReadonlySet<number>;
}

export function shownCurve({ scene, boxes }: Pick<Shown, "scene" | "boxes">, link: Link): Curve {
  const [from, to] = [boxes[link.from] as Box, boxes[link.to] as Box];
  const still = from === scene.boxes[link.from] && to === scene.boxes[link.to];
  return still ? scene.curveOf(link) : curveBetween(link, from, to);
}

export function paintMap(frame: Frame, shown: Shown): void {
  const { scene, boxes, selection, wire } = shown;
  const { palette, view, zoom } = frame;
  const { places, links, start } = scene.graph;

  if (zoom < OUTLINE_ZOOM) paintHairs(frame, boxes, links);
  else paintLinks(frame, shown);
  if (wire) {
    const ends = { kind: "exit", from: 0, to: 1, lane: 0 } as const;
    const curve = curveBetween(ends, boxes[wire.from] as Box, wire.to);
    const stroke = { colour: palette.accent, bold: true };
    paintCurves(frame, [curve], stroke);
    if (wire.oneWay) paintArrowhead(frame, curve[2], curve[3], stroke);
  }
  if (frame.close) return;

  const lookOf = (place: number): Look => ({
    selected: place === shown.target || selection.places.has(place),
    shaded: shown.unreachable?.has(scene.ids[place] as string),
    tint: shown.faulty.has(places[place]?.index ?? -1) ? palette.danger : undefined,
  });
  const cards = cardsIn(boxes, view);
  if (zoom < OUTLINE_ZOOM) paintBlocks(frame, boxes, cards, lookOf);
  else {
    const { locations } = getProject().scenario;
    prepareTitles(frame);
    for (const card of cards) {
      const title = nameOf(locations?.[places[card]?.index ?? -1]);
      paintOutline(frame, boxes[card] as Box, title, lookOf(card));
    }
    paintOccupants(frame, shown, cards);
  }
  paintPin(frame, boxes[start ?? -1], palette.accent);
  paintPin(frame, boxes[shown.player ?? -1], palette.npcs);
}

function paintLinks(frame: Frame, shown: Shown): void {
  const { palette, view } = frame;
  const { scene, boxes, selection, hovered } = shown;
  const strokes = {
    plain: { colour: palette.line },
    conditional: { colour: palette.lock },
    jump: { colour: palette.events, dashed: true },
  } satisfies Record<string, Stroke>;
  const strokeOf = ({ kind, forth, back }: Link): Stroke =>
    kind !== "exit"
      ? strokes.jump
      : forth.conditional || back?.conditional
        ? strokes.conditional
        : strokes.plain;

  const seen = scene.graph.links.filter(({ from, to }) =>
    mayCross(view, boxes[from] as Box, boxes[to] as Box),
  );
  for (const stroke of Object.values(strokes)) {
    const alike = seen.filter((link) => strokeOf(link) === stroke);
    const curves = alike.map((link) => shownCurve(shown, link));
    paintCurves(frame, curves, stroke);
    alike.forEach(({ back }, index) => {
      const curve = curves[index] as Curve;
      if (!back) paintArrowhead(frame, curve[2], curve[3], stroke);
    });
  }
  if (hovered && seen.includes(hovered)) {
    paintCurves(frame, [shownCurve(shown, hovered)], { ...strokeOf(hovered), bold: true });
  }
  if (selection.exit) {
    const { link, way } = selection.exit;
    const curve = shownCurve(shown, link);
    const stroke = { colour: palette.accent, bold: true };
    paintCurves(frame, [curve], stroke);
    paintArrowhead(frame, curve[2], curve[3], { ...stroke, faint: way !== link.forth });
    if (link.back)
      paintArrowhead(frame, curve[1], curve[0], { ...stroke, faint: way !== link.back });
  }
}

/** A coloured dot for each thing on a card that is too small for names. */
function paintOccupants({ pen, palette }: Frame, { scene, boxes }: Shown, cards: number[]): void {
  const [size, step, most] = [12, 18, 8];
  for (const table of ["npcs", "items", "events"] as const) {
    pen.fillStyle = palette[table];
    for (const card of cards) {
      const { x, y, width, height } = boxes[card] as Box;
      const occupants = scene.graph.places[card]?.occupants.slice(0, most) ?? [];
      const left = x + (width - occupants.length * step + step - size) / 2;
      occupants.forEach((occupant, position) => {
        if (occupant.table === table)
          pen.fillRect(left + position * step, y + height - step, size, size);
      });
    }
  }
}

/** A dot on a card's corner that keeps its size, so that it can be found from any distance. */
function paintPin({ pen, palette, zoom }: Frame, corner: Point | undefined, colour: string): void {
  if (!corner) return;
  pen.globalAlpha = 1;
  for (const [radius, fill] of [
    [7, palette.card],
    [5, colour],
  ] as const) {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.arc(corner.x, corner.y, radius / zoom, 0, 2 * Math.PI);
    pen.fill();
  }
}
