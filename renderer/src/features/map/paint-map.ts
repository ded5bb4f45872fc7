import { addTo } from "@casewright/engine/collections";
import { type Box, type Curve, curveBetween, type Link, overlaps } from "@casewright/engine/map";
import {
  cardsIn,
  type Frame,
  isDrawn,
  mayCross,
  OUTLINE_ZOOM,
  paintArrowhead,
  paintCurves,
  paintHairs,
  type Stroke,
} from "../../parts/board";
import { paintCards, type Shown } from "./paint-cards";
import { paintExitNames } from "./paint-exit-names";
import { paintRegions } from "./paint-regions";
import type { MapSelection } from "./selection";

/** What follows the pointer. */
export interface Motion {
  boxes: readonly Box[];
  hovered: Link | undefined;
  /** An exit that is being drawn. */
  wire: { from: number; to: Box; oneWay: boolean } | undefined;
  target: number | undefined;
}

/** The links that are not being dragged, and may cross an area. */
export const restingLinks = ({ scene: { graph, boxes }, lifted }: Shown, area: Box) =>
  graph.links.filter(
    ({ from, to }) =>
      mayCross(area, boxes[from] as Box, boxes[to] as Box) && !lifted.has(from) && !lifted.has(to),
  );

export function paintMap(frame: Frame, shown: Shown): void {
  const { scene, selection, lifted } = shown;
  const { boxes, curveOf } = scene;
  const links = restingLinks(shown, frame.view);
  paintRegions(frame, scene);
  if (frame.zoom < OUTLINE_ZOOM) paintHairs(frame, boxes, links);
  else {
    paintLinks(frame, links, curveOf);
    if (selection.exit) paintSelectedExit(frame, selection.exit, curveOf(selection.exit.link));
    paintExitNames(frame, links, curveOf);
  }
  const cards = cardsIn(boxes, frame.view).filter(
    (card) => !lifted.has(card) && isDrawn(frame, boxes[card] as Box),
  );
  paintCards(frame, shown, boxes, cards);
}

export function paintMotion(frame: Frame, shown: Shown, motion: Motion): void {
  const { palette, view, zoom } = frame;
  const { scene, selection, lifted } = shown;
  const { boxes, hovered, wire, target } = motion;
  const ends = ({ from, to }: Link) => [boxes[from] as Box, boxes[to] as Box] as const;

  const dragged = new Set([...lifted].flatMap((place) => scene.graph.places[place]?.links ?? []));
  const links = [...dragged].filter((link) => mayCross(view, ...ends(link)));
  if (zoom < OUTLINE_ZOOM) paintHairs(frame, boxes, links);
  else {
    paintLinks(frame, links, (link) => curveBetween(link, ...ends(link)));
    if (hovered && hovered !== selection.exit?.link) {
      paintCurves(frame, [scene.curveOf(hovered)], { ...strokeOf(frame, hovered), bold: true });
    }
  }
  if (wire) {
    const link = { kind: "exit", from: 0, to: 1, lane: 0 } as const;
    const curve = curveBetween(link, boxes[wire.from] as Box, wire.to);
    const stroke = { colour: palette.accent, bold: true };
    paintCurves(frame, [curve], stroke);
    if (wire.oneWay) paintArrowhead(frame, curve[2], curve[3], stroke);
  }
  const cards = [...lifted, ...(target === undefined ? [] : [target])].filter(
    (card) => overlaps(boxes[card] as Box, view) && isDrawn(frame, boxes[card] as Box),
  );
  paintCards(frame, shown, boxes, cards, target);
}

function strokeOf({ palette }: Frame, { kind, forth, back }: Link): Stroke {
  if (kind !== "exit") return { colour: palette.events, dashed: true };
  return { colour: forth.conditional || back?.conditional ? palette.lock : palette.line };
}

function paintLinks(frame: Frame, links: Link[], curveOf: (link: Link) => Curve): void {
  const byColour = new Map<string, Link[]>();
  for (const link of links) addTo(byColour, strokeOf(frame, link).colour, link);
  for (const alike of byColour.values()) {
    const stroke = strokeOf(frame, alike[0] as Link);
    paintCurves(frame, alike.map(curveOf), stroke);
    for (const [, , behind, tip] of alike.filter(({ back }) => !back).map(curveOf)) {
      paintArrowhead(frame, behind, tip, stroke);
    }
  }
}

function paintSelectedExit(
  frame: Frame,
  { link, way }: NonNullable<MapSelection["exit"]>,
  curve: Curve,
): void {
  const stroke = { colour: frame.palette.accent, bold: true };
  paintCurves(frame, [curve], stroke);
  paintArrowhead(frame, curve[2], curve[3], { ...stroke, faint: way !== link.forth });
  if (link.back) paintArrowhead(frame, curve[1], curve[0], { ...stroke, faint: way !== link.back });
}
