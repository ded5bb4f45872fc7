import {
  arrangePlaces,
  boundsOf,
  contains,
  distance,
  linkRouter,
  mapGraph,
  overlaps,
  placePositions,
  pointOn,
  savedPosition,
} from "@casewright/engine/map";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeMystery } from "../../../bench/make-mystery.mjs";

const card = (point) => ({ ...point, width: 200, height: 120 });
const graphOf = (count, pairs) =>
  mapGraph({
    start: "0",
    locations: Array.from({ length: count }, (_, place) => ({
      id: `${place}`,
      exits: pairs.filter(([from]) => from === place).map(([, to]) => ({ to: `${to}`, via: "" })),
    })),
  });
const graphs = fc
  .integer({ min: 1, max: 40 })
  .chain((count) =>
    fc.array(fc.tuple(fc.nat(count - 1), fc.nat(count - 1))).map((pairs) => graphOf(count, pairs)),
  );
const collisions = (boxes) => boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)));

test("first positions keep the saved ones and cover no card", () => {
  const offGrid = fc.record({ x: fc.integer({ min: 220, max: 900 }), y: fc.nat(600) });
  fc.assert(
    fc.property(graphs, offGrid, (graph, point) => {
      const saved = new Map([
        ["1", { x: 0, y: 0 }],
        ["2", point],
      ]);
      const positions = placePositions(graph, (id) => saved.get(id));
      expect(collisions(positions.map(card))).toEqual([]);
      if (positions.length > 2) expect(positions[2]).toEqual(point);
    }),
    { seed: 1 },
  );
});

test("a long corridor folds up, each room beside the last", () => {
  const graph = graphOf(
    100,
    Array.from({ length: 99 }, (_, place) => [place, place + 1]),
  );
  const positions = placePositions(graph, () => undefined);
  const steps = positions.slice(1).map((point, place) => distance(point, positions[place]));
  expect(Math.max(...steps)).toBeLessThan(400);
  expect(Math.max(...positions.map((point) => distance(point, positions[0])))).toBeLessThan(6000);
});

test("a chain of wings fills a patch, not a strip", () => {
  const { width, height } = boundsOf(
    placePositions(mapGraph(makeMystery(600)), () => undefined).map(card),
  );
  expect(Math.max(width / height, height / width)).toBeLessThan(4);
});

test("a saved position that is no point is passed over", () => {
  const layout = { locations: { a: { x: "1", y: 0 }, b: { x: 1e300, y: 0 }, c: { x: 1, y: 2 } } };
  const found = ["a", "b", "c", "constructor"].map((id) => savedPosition({ layout }, id));
  expect(found).toEqual([undefined, undefined, { x: 1, y: 2 }, undefined]);
});

test("a line bows around a card in its way, and twins keep apart", () => {
  const boxes = [0, 320, 640].map((x) => card({ x, y: 0 }));
  const route = linkRouter(boxes);
  const [over] = graphOf(3, [[0, 2]]).links.map(route);
  for (let share = 0; share <= 1; share += 0.05) {
    expect(contains(boxes[1], pointOn(over, share))).toBe(false);
  }
  const twins = graphOf(3, [
    [0, 1],
    [0, 1],
  ]).links.map((link) => pointOn(route(link), 0.5));
  expect(distance(...twins)).toBeGreaterThanOrEqual(24);
});

test("arranging places each once, and no card on another", () => {
  fc.assert(
    fc.property(graphs, (graph) => {
      const all = [...graph.places.keys()];
      const placed = arrangePlaces(graph, all, 200, () => 120);
      expect([...placed.keys()].sort((a, b) => a - b)).toEqual(all);
      expect(collisions([...placed.values()].map(card))).toEqual([]);
    }),
    { seed: 1 },
  );
});
