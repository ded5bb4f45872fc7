/** The document selects one address. The map adds the other locations that are picked with it. */
import type { Link, MapGraph, Occupant, Way } from "@casewright/engine/map";
import type { Address } from "@casewright/schemas";
import { getProject, getSelection, select } from "../../workbench";
import { getScene } from "./scene";
import { setMapState, useMapState } from "./state";

export interface MapSelection {
  /** The selected locations. */
  places: ReadonlySet<number>;
  /** The place that the selection is, is an exit of, or is in. */
  focus?: number;
  exit?: { link: Link; way: Way };
  thing?: Pick<Occupant, "table" | "index"> & Address;
}

const NONE: ReadonlySet<number> = new Set();

export function mapSelection(
  graph: MapGraph,
  selection: Address | null,
  picked: ReadonlySet<string>,
): MapSelection {
  if (!selection) return { places: NONE };
  const { table, index, path } = selection;
  if (table === "items" || table === "npcs" || table === "events") {
    const focus = graph.places.findIndex(({ occupants }) =>
      occupants.some((occupant) => occupant.index === index && occupant.table === table),
    );
    return focus < 0 ? { places: NONE } : { places: NONE, focus, thing: { ...selection, table } };
  }
  if (table !== "locations") return { places: NONE };
  const id = getProject().scenario.locations?.[index]?.id ?? "";
  const focus = graph.numbers.get(id);
  if (focus === undefined) return { places: NONE };
  if (path[0] === "exits") {
    for (const link of graph.places[focus]?.links ?? []) {
      const way = [link.forth, link.back].find(
        (way) => way?.at.index === index && way.at.path[1] === path[1],
      );
      if (way && link.kind === "exit") return { places: NONE, focus, exit: { link, way } };
    }
  }
  const ids = picked.has(id) ? [...picked] : [id];
  return { places: new Set(ids.flatMap((other) => graph.numbers.get(other) ?? [])), focus };
}

export const getMapSelection = () =>
  mapSelection(getScene().graph, getSelection(), useMapState.getState().picked);

export const placeAddress = (place: number): Address & { table: "locations" } => ({
  table: "locations",
  index: getScene().graph.places[place]?.index ?? 0,
  path: [],
});

/** The inspector shows the last of them. */
export function selectPlaces(places: Iterable<number>): void {
  const all = [...places];
  const { ids } = getScene();
  setMapState({ picked: new Set(all.map((place) => ids[place] as string)) });
  const shown = all.at(-1);
  select(shown === undefined ? null : placeAddress(shown));
}

export const selectIds = (ids: string[]) =>
  selectPlaces(ids.flatMap((id) => getScene().graph.numbers.get(id) ?? []));
