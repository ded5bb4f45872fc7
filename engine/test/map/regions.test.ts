import { graphStillHolds, mapGraph, placePositions, regionFrame } from "@casewright/engine/map";
import { expect, test } from "vitest";

const town = (id) => ({ id, title: id, region: "town", travel: true });
const far = Array.from({ length: 30 }, (_, number) => ({ id: `far${number}`, title: "" }));
const scenario = {
  start: "a",
  regions: [
    { id: "empty", name: "Empty" },
    { id: "town", name: "Town" },
  ],
  locations: [town("a"), ...far, town("b"), town("c")],
};

test("a region has no links, and its places are first put together", () => {
  const graph = mapGraph(scenario);
  expect([graph.links, graph.regions]).toEqual([[], [{ index: 1, places: [0, 31, 32] }]]);
  const boxes = placePositions(graph, () => undefined).map((corner) => ({
    ...corner,
    width: 200,
    height: 80,
  }));
  const { outline } = regionFrame(graph.regions[0].places, boxes, 0);
  expect(outline.width * outline.height).toBeLessThanOrEqual(480 * 280);
});

test("a frame leaves a hole for a place that only lies in its way", () => {
  const boxes = [0, 100, 200, 900].map((x) => ({ x, y: 0, width: 50, height: 50 }));
  expect(regionFrame([0, 2], boxes, 10)).toEqual({
    outline: { x: -10, y: -10, width: 270, height: 70 },
    holes: [{ x: 95, y: -5, width: 60, height: 60 }],
  });
});

test("putting a place into a region changes the graph", () => {
  const locations = scenario.locations.with(1, town("far0"));
  expect(graphStillHolds(mapGraph(scenario), scenario, { ...scenario, locations })).toBe(false);
});
