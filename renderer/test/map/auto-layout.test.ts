import { mapGraph, overlaps } from "@casewright/engine/map";
import Elk from "elkjs/lib/elk.bundled";
import { expect, test } from "vitest";
import { makeMystery } from "../../../bench/make-mystery.mjs";
import { layOut } from "../../src/features/map/auto-layout";
import { cardHeight } from "../../src/features/map/card-size";

test("a map is laid out a region at a time, with no card on another", async () => {
  const scenario = makeMystery(150);
  scenario.locations.push({ id: "island", title: "孤岛" });
  const graph = mapGraph(scenario);
  const ids = graph.places.map(({ id }) => id);
  const size = { width: 180, height: 120 };
  const boxes = ids.map(() => ({ x: 0, y: 0, ...size }));
  const elk = new Elk();
  const regions = [];
  const layout = (region) => {
    regions.push(region.children.length);
    return elk.layout(region);
  };

  const placed = await layOut({ layout }, { graph, ids, boxes }, [...ids.keys()], () => {});
  const cards = placed.map(([id, corner]) => ({
    ...corner,
    ...size,
    height: cardHeight(graph.places[graph.numbers.get(id)].occupants.length),
  }));
  expect(placed.map(([id]) => id).sort()).toEqual(ids.toSorted());
  expect(cards.filter((a) => cards.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
  expect(regions.length).toBeGreaterThan(1);
});
