/** The map as it is drawn: the graph, with a box for each place and a curve for each link. */

import {
  type Box,
  type Curve,
  graphStillHolds,
  type Link,
  linkRouter,
  type MapGraph,
  type MapRegion,
  mapGraph,
  placePositions,
  type RegionFrame,
  regionFrame,
  savedPosition,
} from "@casewright/engine/map";
import type { Point, Scenario } from "@casewright/schemas";
import {
  derived,
  getProject,
  type LiveGame,
  perProject,
  useDocument,
  useOverlay,
} from "../../workbench";
import { CARD, cardHeights } from "./card-size";

export const GRID = 20;
const REGION_MARGIN = 30;

export interface Scene {
  graph: MapGraph;
  ids: string[];
  boxes: Box[];
  curveOf(link: Link): Curve;
  frameOf(region: MapRegion): RegionFrame;
}

/** First positions last as long as the project is open, so that no edit shuffles the cards. */
const guesses = perProject(() => new Map<string, Point>());

const graphOf = derived(
  (scenario, now: LiveGame["places"] | undefined) => mapGraph(scenario, now),
  (before, after, graph) => graphStillHolds(graph, before, after),
);
const laidOut = derived(buildScene, (before, after) => before.layout === after.layout);

/** The same scene until the map's shape or layout changes: typing a name leaves it alone. */
const sceneOf = (scenario: Scenario, now: LiveGame["places"] | undefined) =>
  laidOut(scenario, graphOf(scenario, now));

function buildScene(scenario: Scenario, graph: MapGraph, last?: Scene): Scene {
  // No closure may name `last`: each scene would keep all the earlier ones alive.
  const [oldIds, oldBoxes] = [last?.ids, last?.boxes];
  const guessed = guesses();
  const ids = graph.places.map(({ id }) => id);
  const unsaved: string[] = [];
  const corners = placePositions(graph, (id) => {
    const saved = savedPosition(scenario, id);
    if (!saved) unsaved.push(id);
    return saved ?? guessed.get(id);
  });
  for (const id of unsaved) guessed.set(id, corners[graph.numbers.get(id) as number] as Point);
  const heights = cardHeights(
    corners,
    graph.places.map(({ occupants }) => occupants.length),
  );
  const boxes = graph.places.map((place, number) => {
    const { x, y } = corners[number] as Point;
    const [height, old] = [heights[number] as number, oldBoxes?.[number]];
    // A card whose box is the same object is not rendered again.
    const stays =
      old?.x === x && old.y === y && old.height === height && oldIds?.[number] === place.id;
    return stays ? old : { x, y, width: CARD.width, height };
  });

  let route: Scene["curveOf"] | undefined;
  const curves = new Map<Link, Curve>();
  const curveOf = (link: Link) => {
    route ??= linkRouter(boxes);
    const curve = curves.get(link) ?? route(link);
    curves.set(link, curve);
    return curve;
  };
  const frames = new Map<MapRegion, RegionFrame>();
  const frameOf = (region: MapRegion) => {
    const frame = frames.get(region) ?? regionFrame(region.places, boxes, REGION_MARGIN);
    frames.set(region, frame);
    return frame;
  };
  return { graph, ids, boxes, curveOf, frameOf };
}

export const getScene = () => sceneOf(getProject().scenario, useOverlay.getState().live?.places);

export function useScene(): Scene {
  const now = useOverlay(({ live }) => live?.places);
  return useDocument(({ scenario }) => sceneOf(scenario, now));
}
