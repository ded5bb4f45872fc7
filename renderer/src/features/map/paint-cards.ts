/** The map's cards where they are not elements: from afar, and beyond the mounted ones during a pan. */

import type { Box, Place } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import {
  clipped,
  type Frame,
  type Look,
  OUTLINE_ZOOM,
  paintBlocks,
  paintCard,
  paintOutline,
  prepareTitles,
} from "../../parts/board";
import { getProject, nameOrId, type Visits } from "../../workbench";
import { CARD, chipsIn } from "./card-size";
import type { Scene } from "./scene";
import type { MapSelection } from "./selection";

/** How the scene looks, in all that stays the same while the pointer moves. */
export interface Shown {
  scene: Scene;
  selection: MapSelection;
  /** The places that are being dragged. They and their links are painted with the motion. */
  lifted: ReadonlySet<number>;
  player: number | undefined;
  unreachable: ReadonlySet<string> | undefined;
  visits: Visits | undefined;
  /** Positions in the table of locations. */
  faulty: ReadonlySet<number>;
}

export function paintCards(
  frame: Frame,
  shown: Shown,
  boxes: readonly Box[],
  cards: number[],
  target?: number,
): void {
  const { palette, zoom } = frame;
  const { scene, selection, unreachable, faulty } = shown;
  const { places, start } = scene.graph;
  const lookOf = (place: number): Look => ({
    selected: place === target || selection.places.has(place),
    shaded: unreachable?.has(scene.ids[place] as string),
    tint: faulty.has(places[place]?.index ?? -1) ? palette.danger : undefined,
  });

  if (zoom < OUTLINE_ZOOM) paintBlocks(frame, boxes, cards, lookOf);
  else if (frame.mounted) {
    for (const card of cards) {
      paintCard(frame, boxes[card] as Box, lookOf(card));
      paintLikeness(frame, boxes[card] as Box, places[card] as Place);
    }
  } else {
    prepareTitles(frame);
    for (const card of cards) {
      paintOutline(frame, boxes[card] as Box, titleOf(places[card] as Place), lookOf(card));
    }
    paintOccupants(frame, places, boxes, cards);
  }
  if (shown.visits)
    paintVisits(frame, boxes, cards, (card) => shown.visits?.get(scene.ids[card] as string));
  if (frame.mounted) return;
  if (cards.includes(start ?? -1)) paintPin(frame, boxes[start as number] as Box, palette.accent);
  if (cards.includes(shown.player ?? -1))
    paintPin(frame, boxes[shown.player as number] as Box, palette.npcs);
}

/** The same wash that map.css gives a card. */
function paintVisits(
  { pen, palette }: Frame,
  boxes: readonly Box[],
  cards: number[],
  shareOf: (card: number) => number | undefined,
): void {
  pen.fillStyle = palette.accent;
  for (const card of cards) {
    const { x, y, width, height } = boxes[card] as Box;
    pen.globalAlpha = 0.3 * (shareOf(card) ?? 0);
    pen.fillRect(x, y, width, height);
  }
  pen.globalAlpha = 1;
}

const titleOf = ({ index }: Place) => nameOrId(getProject().scenario.locations?.[index]);

/** The card's text where map.css puts it, so that the element takes its place without a jump. */
function paintLikeness({ pen, palette }: Frame, { x, y, width, height }: Box, place: Place): void {
  const { scenario } = getProject();
  const write = (text: string, left: number, middle: number, room: number) => {
    pen.fillStyle = palette.text;
    pen.fillText(clipped(pen, text, room), left, middle);
  };
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  pen.font = `600 18px ${palette.font}`;
  write(titleOf(place), x + 13, y + CARD.header / 2, width - 24);

  const { columns, listed } = chipsIn(height, place.occupants.length);
  const room = (width - 14) / columns;
  pen.font = `${columns === 1 ? 14 : 12}px ${palette.font}`;
  place.occupants.slice(0, listed).forEach(({ table, index, nested }, position) => {
    const indent = nested ? 20 : 6;
    const left = x + 7 + (position % columns) * room + indent;
    const middle = y + CARD.header + 4 + (Math.floor(position / columns) + 0.5) * CARD.row;
    pen.fillStyle = palette[table];
    pen.fillRect(left + 3, middle - 4, 8, 8);
    write(nameOrId(scenario[table]?.[index]), left + 18, middle, room - indent - 20);
  });
}

/** A coloured dot for each thing on a card that is too small for names. */
function paintOccupants(
  { pen, palette }: Frame,
  places: Place[],
  boxes: readonly Box[],
  cards: number[],
): void {
  const [size, step, most] = [12, 18, 8];
  for (const table of ["npcs", "items", "events"] as const) {
    pen.fillStyle = palette[table];
    for (const card of cards) {
      const { x, y, width, height } = boxes[card] as Box;
      const occupants = places[card]?.occupants.slice(0, most) ?? [];
      const left = x + (width - occupants.length * step + step - size) / 2;
      occupants.forEach((occupant, position) => {
        if (occupant.table === table)
          pen.fillRect(left + position * step, y + height - step, size, size);
      });
    }
  }
}

/** A dot on a card's corner that keeps its size, so that it can be found from any distance. */
function paintPin({ pen, palette, zoom }: Frame, corner: Point, colour: string): void {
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
