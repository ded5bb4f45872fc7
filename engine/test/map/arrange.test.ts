import { arrangePlaces, boundsOf, mapGraph, overlaps } from "@casewright/engine/map";
import { expect, test } from "vitest";
import { makeMystery } from "../../../bench/make-mystery.mjs";

test("a large map is arranged in about a window's shape, with no card on another", () => {
  const scenario = makeMystery(600);
  scenario.locations.push({ id: "island", title: "孤岛" });
  const graph = mapGraph(scenario);
  const heightOf = (place) => 60 + (place % 3) * 40;
  const placed = arrangePlaces(graph, [...graph.places.keys()], 180, heightOf);
  const cards = [...placed].map(([place, at]) => ({ ...at, width: 180, height: heightOf(place) }));
  expect(placed.size).toBe(graph.places.length);
  expect(cards.filter((a) => cards.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
  const { width, height } = boundsOf(cards);
  expect(width / height).toBeLessThan(3);
});
