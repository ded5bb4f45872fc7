/** What the map is in the middle of. */

import type { Box, Link } from "@casewright/engine/map";
import type { Address, Point } from "@casewright/schemas";
import type { Naming } from "../../parts/board";
import { projectStore } from "../../workbench";

export type NewThing = "items" | "npcs" | "events";

interface MapState {
  /** Counts only while the selected record is one of them. */
  picked: ReadonlySet<string>;
  boxSelect: boolean;
  /** The list of locations to connect to is open. */
  connecting?: boolean;
  snap: boolean;
  drag?: { places: ReadonlySet<number>; by: Point };
  marquee?: Box;
  wire?: { from: number; to: Point; oneWay: boolean };
  carried?: { at: Address; to: Point };
  /** The place on which a wire or a carried thing would land. */
  target?: number;
  hovered?: Link;
  /** `exit` will lead to the location that is being named. */
  naming?: Naming & { exit?: { from: number; oneWay: boolean } };
}

export const useMapState = projectStore<MapState>(() => ({
  picked: new Set(),
  boxSelect: false,
  snap: true,
}));

export const setMapState = useMapState.setState;
