/** The pointer on the map. Cards and lines are found by position, so it works at every zoom. */
import {
  type Box,
  boundsOf,
  distance,
  type Link,
  type Occupant,
  pointOn,
  type Way,
} from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import {
  type Camera,
  cardAt,
  cardsIn,
  followDrag,
  mayCross,
  OUTLINE_ZOOM,
} from "../../parts/board";
import { select } from "../../workbench";
import { connect, extend } from "./exit-commands";
import { moveOccupant, movePlaces } from "./place-commands";
import { getScene } from "./scene";
import { getMapSelection, selectPlaces } from "./selection";
import { cornerFor, freeSpot, snapped } from "./spots";
import { setMapState, useMapState } from "./state";

type Press = React.PointerEvent;

/** In pixels: how near a press must be to a line, and to a card that is only a speck. */
const LINE_REACH = 7;
const CARD_REACH = 1;

export const placeAt = (camera: Camera, point: Point) =>
  cardAt(getScene().boxes, point, CARD_REACH / camera.zoom());

/** The link under a point, and the direction that starts at its nearer end. */
export function linkAt(camera: Camera, point: Point): { link: Link; way: Way } | undefined {
  if (camera.zoom() < OUTLINE_ZOOM) return undefined;
  const { graph, boxes, curveOf } = getScene();
  const spot = { ...point, width: 0, height: 0 };
  let [found, least] = [undefined as ReturnType<typeof linkAt>, LINE_REACH / camera.zoom()];
  for (const link of graph.links) {
    if (!mayCross(spot, boxes[link.from] as Box, boxes[link.to] as Box)) continue;
    const curve = curveOf(link);
    const samples = Math.min(400, Math.max(24, Math.ceil(distance(curve[0], curve[3]) / 4)));
    for (let sample = 0; sample <= samples; sample++) {
      const away = distance(pointOn(curve, sample / samples), point);
      if (away >= least) continue;
      least = away;
      found = { link, way: (sample > samples / 2 && link.back) || link.forth };
    }
  }
  return found;
}

/** A press on the map itself. What it leaves alone, React Flow takes for a pan. */
export function pressMap(press: Press, camera: Camera): void {
  const point = camera.toBoard(press);
  const place = placeAt(camera, point);
  const adding = press.shiftKey || press.ctrlKey || press.metaKey;
  if (place !== undefined) dragCards(press, camera, place, adding);
  else if (adding || useMapState.getState().boxSelect) dragMarquee(press, camera, adding);
}

function dragCards(press: Press, camera: Camera, place: number, adding: boolean): void {
  const start = camera.toBoard(press);
  const corner = getScene().boxes[place] as Box;
  const before = getMapSelection().places;
  const places = before.has(place) ? before : new Set([...(adding ? before : []), place]);
  if (places !== before) selectPlaces(places);
  const offset = ({ x, y }: Point) => {
    const to = snapped({ x: corner.x + x - start.x, y: corner.y + y - start.y });
    return { x: to.x - corner.x, y: to.y - corner.y };
  };
  followDrag(press, camera, {
    move(to) {
      const [by, old] = [offset(to), useMapState.getState().drag?.by];
      if (by.x !== old?.x || by.y !== old.y) setMapState({ drag: { places, by } });
    },
    drop: (at) => movePlaces(places, offset(at)),
    click() {
      if (places === before)
        selectPlaces(adding ? [...before].filter((other) => other !== place) : [place]);
    },
    end: () => setMapState({ drag: undefined }),
  });
}

function dragMarquee(press: Press, camera: Camera, adding: boolean): void {
  const start = camera.toBoard(press);
  const kept = adding ? getMapSelection().places : [];
  const boxTo = (end: Point) =>
    boundsOf([start, end].map((corner) => ({ ...corner, width: 0, height: 0 })));
  followDrag(press, camera, {
    move: (to) => setMapState({ marquee: boxTo(to) }),
    drop: (at) => selectPlaces(new Set([...kept, ...cardsIn(getScene().boxes, boxTo(at))])),
    end: () => setMapState({ marquee: undefined }),
  });
}

/** From a card's handle: to another card for an exit, or to empty space for a new location too. */
export function dragWire(press: Press, camera: Camera, from: number, side: Point): void {
  const reach = (point: Point) => cardAt(getScene().boxes, point, 12);
  followDrag(press, camera, {
    move(to, { shiftKey }) {
      const target = reach(to);
      setMapState({
        wire: { from, to, oneWay: shiftKey },
        target: target === from ? undefined : target,
      });
    },
    drop(at, { shiftKey: oneWay }) {
      const target = reach(at);
      if (target === undefined) extend(camera, from, cornerFor(at), oneWay);
      else if (target !== from) connect(camera, from, target, oneWay);
    },
    click() {
      const card = getScene().boxes[from] as Box;
      const beside = {
        x: card.x + side.x * (card.width + 100),
        y: card.y + side.y * (side.y > 0 ? card.height + 100 : 160),
      };
      extend(camera, from, freeSpot(beside));
    },
    end: () => setMapState({ wire: undefined, target: undefined }),
  });
}

export function dragOccupant(press: Press, camera: Camera, occupant: Occupant, from: number): void {
  const at = { table: occupant.table, index: occupant.index, path: [] };
  const landing = (point: Point) => {
    const place = placeAt(camera, point);
    return place === from ? undefined : place;
  };
  select(at);
  followDrag(press, camera, {
    move: (to) => setMapState({ carried: { at, to }, target: landing(to) }),
    drop(point) {
      const to = landing(point);
      if (to !== undefined) moveOccupant(occupant, from, to);
    },
    end: () => setMapState({ carried: undefined, target: undefined }),
  });
}
