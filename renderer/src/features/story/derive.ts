/** The story as it is drawn. It is derived again when the logic changes, and not for a change of words. */

import { addTo, type Steps, Work } from "@casewright/engine/collections";
import { alikeBy } from "@casewright/engine/draft";
import { type Box, type Curve, layOutInLayers, mix } from "@casewright/engine/map";
import { cluesInSteps, type StoryGraph, storyInSteps, storyKey } from "@casewright/engine/story";
import type { Point, Scenario } from "@casewright/schemas";
import { useEffect, useState } from "react";
import { runFor, runInSlices } from "../../ui/run-in-slices";
import { derived, getProject, useDocument } from "../../workbench";

export const STORY_CARD = { width: 176, height: 56 };
const SPACING = { width: STORY_CARD.width, column: 88, row: 14, group: 44 };
const JUNCTION_HEIGHT = 34;
/** Enough for most scenarios, which then show with no blank frame. */
const HEAD_START_MS = 25;

const WORDS = new Set(
  "name title description text keeper say note verb via label refusal prompt ready_when".split(" "),
);
const logicOf = (record: unknown) =>
  JSON.stringify(record, (key, value) => (WORDS.has(key) ? undefined : value));

/** Makes a getter of the work that derives something from the logic of the open scenario. */
function fromLogic<Value extends object>(derive: (scenario: Scenario) => Steps<Value>) {
  const get = derived(
    (scenario) => new Work(() => derive(scenario)),
    (before, after) => alikeBy(logicOf, before, after),
  );
  return () => get(getProject().scenario);
}

export interface Story extends StoryGraph {
  ids: string[];
  numbers: Map<string, number>;
  boxes: Box[];
  curvesOf(edge: number): Curve[];
  /** The positions in `edges` of those that end at each node, and of those that start there. */
  into: Map<number, number[]>;
  outOf: Map<number, number[]>;
}

const storyWork = fromLogic(function* (scenario): Steps<Story> {
  const { nodes, edges } = yield* storyInSteps(scenario);
  const heights = nodes.map(({ junction }) => (junction ? JUNCTION_HEIGHT : STORY_CARD.height));
  const { boxes, passages } = layOutInLayers(heights, edges, SPACING);
  const ids = nodes.map(storyKey);
  const [into, outOf] = [new Map<number, number[]>(), new Map<number, number[]>()];
  edges.forEach(({ from, to }, edge) => {
    addTo(into, to, edge);
    addTo(outOf, from, edge);
  });
  const curvesOf = (edge: number) => {
    const { from = 0, to = 0 } = edges[edge] ?? {};
    return curvesThrough([boxes[from], ...(passages[edge] ?? []), boxes[to]] as Box[]);
  };
  const numbers = new Map(ids.map((id, number) => [id, number]));
  return { nodes, edges, ids, numbers, boxes, curvesOf, into, outOf };
});

const clueWork = fromLogic(function* (scenario) {
  const clues = yield* cluesInSteps(scenario);
  return { clues, verdicts: new Map(clues.map(({ index, verdict }) => [index, verdict])) };
});

function* bothWorks(): Steps<void> {
  try {
    yield* storyWork().rest();
    yield* clueWork().rest();
  } catch {
    // The view meets the same fault as it renders, and shows it.
  }
}

/** False until a large scenario's story has first been worked out, which is done in slices. */
export function useStoryReady(): boolean {
  const [ready, setReady] = useState(() => Boolean(runFor(bothWorks(), HEAD_START_MS).done));
  useEffect(() => (ready ? undefined : runInSlices(bothWorks(), () => setReady(true))), [ready]);
  return ready;
}

export const getStory = () => storyWork().finish();
export const useStory = () => useDocument(getStory);
export const useClues = () => useDocument(() => clueWork().finish().clues);
export const useVerdict = (fact: number | undefined) =>
  useDocument(() => (fact === undefined ? undefined : clueWork().finish().verdicts.get(fact)));

/** From the right of the first box, through those between, to the left of the last. */
function curvesThrough(boxes: Box[]): Curve[] {
  const stops = boxes.flatMap(({ x, y, width, height }) =>
    [x, x + width].map((side) => ({ x: side, y: y + height / 2 })),
  );
  return stops.slice(1, -2).map((start, step): Curve => {
    const end = stops[step + 2] as Point;
    if (end.x > start.x) {
      const { x } = mix(start, end, 0.5);
      return [start, { x, y: start.y }, { x, y: end.y }, end];
    }
    // An edge that closes a cycle swings back over the cards.
    return [start, { x: start.x + 140, y: start.y - 110 }, { x: end.x - 140, y: end.y - 110 }, end];
  });
}

/** The edges that lead to a node and those that follow from it, however far, with their nodes. */
export function lineage({ edges, into, outOf }: Story, node: number) {
  const found = { nodes: new Set([node]), edges: new Set<number>() };
  for (const [adjacent, end] of [
    [into, "from"],
    [outOf, "to"],
  ] as const) {
    const reached = new Set([node]);
    for (const at of reached) {
      found.nodes.add(at);
      for (const edge of adjacent.get(at) ?? []) {
        found.edges.add(edge);
        reached.add(edges[edge]?.[end] ?? node);
      }
    }
  }
  return found;
}

export type Lineage = ReturnType<typeof lineage>;
