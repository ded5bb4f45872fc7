/** A region is drawn as a frame round its places. Its travel is no link. */
import type { Scenario } from "@casewright/schemas";
import { eachObject } from "./draft";
import { type Box, boundsOf, grow, overlaps } from "./geometry";

export interface MapRegion {
  /** Its position in the table of regions. */
  index: number;
  /** Positions in the graph's `places`. */
  places: number[];
}

/** Those that have a place. `indexes` gives each place's position in the table of locations. */
export function mapRegions(scenario: Scenario, indexes: readonly number[]): MapRegion[] {
  const regions = new Map<string | undefined, MapRegion>();
  eachObject(scenario.regions, ({ id }, index) => {
    if (typeof id === "string" && !regions.has(id)) regions.set(id, { index, places: [] });
  });
  for (const [place, index] of indexes.entries())
    regions.get(scenario.locations?.[index]?.region)?.places.push(place);
  return [...regions.values()].filter(({ places }) => places.length > 0);
}

export interface RegionFrame {
  outline: Box;
  /** Round each card that lies in the way, and is not of the region. */
  holes: Box[];
}

export function regionFrame(
  places: readonly number[],
  boxes: readonly Box[],
  margin: number,
): RegionFrame {
  const own = new Set(places);
  const outline = grow(boundsOf(places.map((place) => boxes[place] as Box)), margin);
  const strangers = boxes.filter((box, place) => overlaps(box, outline) && !own.has(place));
  return { outline, holes: strangers.map((box) => grow(box, margin / 2)) };
}
