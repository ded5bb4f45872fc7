/** Copying locations or things, with all that is in them. References among the copies lead to the copies. */

import { isObject, rowsOf } from "@casewright/engine/draft";
import {
  claimId,
  claimName,
  placeThing,
  remapIds,
  snapshot,
  takenIds,
} from "@casewright/engine/edit";
import { mapGraph, type Occupant, occupantsByHolder, takeOccupants } from "@casewright/engine/map";
import { nameField, writtenName } from "@casewright/engine/prose";
import type { Point, Project, RecordOf, Scenario } from "@casewright/schemas";
import { setPositions } from "./recipes";

const COPIED = ["locations", "items", "npcs", "events", "pages"] as const;
type Copied = (typeof COPIED)[number];

export interface Clipping {
  records: { [Table in Copied]: RecordOf<Table>[] };
  positions: ReadonlyMap<string, Point>;
  /** What was copied, if it is not locations, and the location that it was in. */
  thing?: { id: string; from: string };
}

/** The records of these occupants, without any event that belongs to a location that is not among `homes`. */
function contentsOf(scenario: Scenario, occupants: Occupant[], homes?: ReadonlyMap<string, Point>) {
  const inside = new Set(occupants.map(({ id }) => id));
  const within = <Table extends Copied>(table: Table) =>
    rowsOf(scenario, table).filter((record) => inside.has(record?.id ?? ""));
  const events = within("events").filter(({ at, npc }) => npc || !at || !homes || homes.has(at));
  const eventIds = new Set(events.map(({ id }) => id));
  const pages = rowsOf(scenario, "pages").filter((page) => eventIds.has(page?.event));
  return { items: within("items"), npcs: within("npcs"), events, pages };
}

/** Copies the locations that `positions` names. Exits that lead out of them are left behind. */
export function clip(scenario: Scenario, positions: ReadonlyMap<string, Point>): Clipping {
  const places = mapGraph(scenario).places.filter(({ id }) => positions.has(id));
  const locations = places.map(({ index }) => {
    const location = { ...(scenario.locations?.[index] as RecordOf<"locations">) };
    if (Array.isArray(location.exits)) {
      location.exits = location.exits.filter((exit) => positions.has(exit?.to));
    }
    return location;
  });
  const occupants = places.flatMap((place) => place.occupants);
  return { records: { locations, ...contentsOf(scenario, occupants, positions) }, positions };
}

/** Copies an item, person or event that is in the location `from`, with all that it holds. */
export function clipThing(scenario: Scenario, thing: Occupant, from: string): Clipping {
  const held = takeOccupants(occupantsByHolder(scenario), thing.id);
  const records = { locations: [], ...contentsOf(scenario, [thing, ...held]) };
  return { records, positions: new Map(), thing: { id: thing.id, from } };
}

/** Adds a copy of a thing to a location, and returns the copy's id. */
export function pasteThing(draft: Project, { records, thing }: Clipping, into: string): string {
  if (!thing) return "";
  const id = addCopies(draft, records, new Map([[thing.from, into]])).get(thing.id) ?? "";
  placeThing(draft, id, into);
  return id;
}

/** Adds copies of locations, moved by `offset`, and returns their ids. */
export function paste(draft: Project, { records, positions }: Clipping, offset: Point): string[] {
  const newIds = addCopies(draft, records, new Map());
  const placed = [...positions].map(([id, { x, y }]): [string, Point] => [
    newIds.get(id) ?? id,
    { x: x + offset.x, y: y + offset.y },
  ]);
  setPositions(draft, placed);
  return placed.map(([id]) => id);
}

/** Adds copies under new ids and names, and returns `newIds` with those ids added. */
function addCopies(draft: Project, records: Clipping["records"], newIds: Map<string, string>) {
  const now = snapshot(draft.scenario);
  const taken = takenIds(now);
  const renamed = COPIED.map((table) => {
    const names = new Set<unknown>(rowsOf(now, table).map((record) => writtenName(table, record)));
    return records[table].map((record) => {
      const written = writtenName(table, record);
      const name = written && claimName(names, written);
      if (record.id !== undefined) newIds.set(record.id, claimId(taken, table, name));
      return name ? { ...record, [nameField(table)]: name } : record;
    });
  });

  COPIED.forEach((table, position) => {
    const tables: { [Name in Copied]?: unknown[] } = draft.scenario;
    for (const record of renamed[position] ?? []) {
      const copy = remapIds(table, record, newIds);
      if (!Array.isArray(tables[table])) tables[table] = [];
      tables[table].push(
        isObject(copy) && record.id ? { ...copy, id: newIds.get(record.id) } : copy,
      );
    }
  });
  return newIds;
}
