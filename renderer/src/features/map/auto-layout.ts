import { boundsOf, otherEnd, packInRows, regionsOf } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import type { ELK, ElkNode } from "elkjs/lib/elk-api";
import { CARD, cardHeight } from "./card-size";
import { GRID, type Scene } from "./scene";

/** ELK's time grows faster than the graph, and its recursion overflows in the thousands. */
const REGION_SIZE = 120;
const REGION_GAP = 140;

const OPTIONS = {
  "elk.algorithm": "layered",
  "elk.edgeRouting": "POLYLINE",
  "elk.padding": "[top=0,left=0,bottom=0,right=0]",
  "elk.spacing.nodeNode": "60",
  "elk.layered.spacing.nodeNodeBetweenLayers": "110",
  "elk.layered.thoroughness": "3",
};

/** New corners for some places, starting from where the top left of them all is now. */
export async function layOut(
  elk: Pick<ELK, "layout">,
  { graph, boxes, ids }: Omit<Scene, "curveOf">,
  places: readonly number[],
  onProgress: (share: number) => void,
): Promise<[string, Point][]> {
  const laidOut: ElkNode[] = [];
  let done = 0;
  for (const region of regionsOf(graph, places, REGION_SIZE)) {
    const rank = new Map(region.map((place, position) => [place, position]));
    // Every edge runs away from the region's first place, so that the layers follow the way in.
    const edges = region.flatMap((place, position) => {
      const others = new Set(graph.places[place]?.links.map((link) => otherEnd(link, place)));
      return [...others]
        .filter((other) => (rank.get(other) ?? -1) > position)
        .map((other) => ({
          id: `${place}-${other}`,
          sources: [`${place}`],
          targets: [`${other}`],
        }));
    });
    const children = region.map((place) => {
      // With room to show all that it can, though a neighbour may keep it short now.
      const height = cardHeight(graph.places[place]?.occupants.length ?? 0);
      return { id: `${place}`, width: CARD.width, height, x: 0, y: 0 };
    });
    const alone = region.length === 1;
    laidOut.push(
      alone
        ? { ...children[0], id: "region", children }
        : await elk.layout({ id: "region", layoutOptions: OPTIONS, children, edges }),
    );
    done += region.length;
    if (!alone) onProgress(done / places.length);
  }

  const origin = boundsOf(places.flatMap((place) => boxes[place] ?? []));
  const sizes = laidOut.map(({ width = 0, height = 0 }) => ({ width, height }));
  const snap = (value: number) => Math.round(value / GRID) * GRID;
  return packInRows(sizes, REGION_GAP).flatMap((corner, region) =>
    (laidOut[region]?.children ?? []).map(({ id, x = 0, y = 0 }): [string, Point] => [
      ids[Number(id)] as string,
      { x: snap(origin.x + corner.x + x), y: snap(origin.y + corner.y + y) },
    ]),
  );
}
