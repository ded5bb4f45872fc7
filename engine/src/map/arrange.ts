import type { Point } from "@casewright/schemas";
import { boundsOf } from "./geometry";
import { type MapGraph, neighboursOf } from "./graph";
import { layOutInLayers } from "./layers";
import { packInRows } from "./packing";

/** A large map is laid out a cluster at a time, and these packed, so that it is not one long strip. */
const CLUSTER_SIZE = 120;
const LEAST_DEPTH = 16;
const GAPS = { column: 110, row: 60, group: 140 };

/** Connected sets of the given places, each in order of distance from its first. */
function clustersOf(graph: MapGraph, places: readonly number[]): number[][] {
  const deepest = Math.max(LEAST_DEPTH, Math.sqrt(places.length));
  const waiting = new Set(places);
  const clusters: number[][] = [];
  for (const root of [graph.start ?? -1, ...places]) {
    // What a full cluster leaves at its edge starts the next ones, which keeps neighbours near.
    const seeds = [root];
    for (const seed of seeds) {
      if (!waiting.delete(seed)) continue;
      const depths = new Map([[seed, 0]]);
      for (const [place, depth] of depths) {
        for (const other of neighboursOf(graph, place)) {
          if (depths.size >= CLUSTER_SIZE || depth >= deepest) seeds.push(other);
          else if (waiting.delete(other)) depths.set(other, depth + 1);
        }
      }
      clusters.push([...depths.keys()]);
    }
  }
  return clusters;
}

/** New corners for some places, from the origin. */
export function arrangePlaces(
  graph: MapGraph,
  places: readonly number[],
  width: number,
  heightOf: (place: number) => number,
): Map<number, Point> {
  const laidOut = clustersOf(graph, places).map((cluster) => {
    const rank = new Map(cluster.map((place, position) => [place, position]));
    // Every edge runs away from the cluster's first place, so that the layers follow the way in.
    const edges = cluster.flatMap((place, from) => {
      const others = new Set(neighboursOf(graph, place).map((other) => rank.get(other) ?? -1));
      return [...others].filter((to) => to > from).map((to) => ({ from, to }));
    });
    const { boxes } = layOutInLayers(cluster.map(heightOf), edges, { width, ...GAPS });
    return { cluster, boxes, bounds: boundsOf(boxes) };
  });
  const corners = packInRows(
    laidOut.map(({ bounds }) => bounds),
    GAPS.group,
  );
  return new Map(
    laidOut.flatMap(({ cluster, boxes, bounds }, number) => {
      const corner = corners[number] as Point;
      return boxes.map(({ x, y }, position): [number, Point] => [
        cluster[position] as number,
        { x: corner.x + x - bounds.x, y: corner.y + y - bounds.y },
      ]);
    }),
  );
}
