/** Copying locations with all that is in them. References among the copies lead to the copies. */
import { claimId, remapIds, snapshot, takenIds } from "@casewright/engine/edit";
import { mapGraph } from "@casewright/engine/map";
import { nameField, writtenName } from "@casewright/engine/prose";
import { isObject, rowsOf } from "@casewright/engine/rules";
import type { Point, Project, RecordOf, Scenario } from "@casewright/schemas";
import { claimName, setPositions } from "./recipes";

const COPIED = ["locations", "items", "npcs", "events", "pages"] as const;
type Copied = (typeof COPIED)[number];

export interface Clipping {
  records: { [Table in Copied]: RecordOf<Table>[] };
  positions: ReadonlyMap<string, Point>;
}

/** Copies the locations that `positions` names. Exits that lead out of them are left behind. */
export function clip(scenario: Scenario, positions: ReadonlyMap<string, Point>): Clipping {
  const places = mapGraph(scenario).places.filter(({ id }) => positions.has(id));
  const inside = new Set(places.flatMap(({ occupants }) => occupants.map(({ id }) => id)));
  const within = <Table extends Copied>(table: Table) =>
    rowsOf(scenario, table).filter((record) => inside.has(record?.id ?? ""));
  // An event that belongs elsewhere only visits.
  const events = within("events").filter(({ at, npc }) => npc || !at || positions.has(at));
  const eventIds = new Set(events.map(({ id }) => id));
  const locations = places.map(({ index }) => {
    const location = { ...(scenario.locations?.[index] as RecordOf<"locations">) };
    if (Array.isArray(location.exits)) {
      location.exits = location.exits.filter((exit) => positions.has(exit?.to));
    }
    return location;
  });
  const pages = rowsOf(scenario, "pages").filter((page) => eventIds.has(page?.event));
  const records = { locations, items: within("items"), npcs: within("npcs"), events, pages };
  return { records, positions };
}

/** Adds copies under new ids and names, moved by `offset`, and returns the ids of the locations. */
export function paste(draft: Project, { records, positions }: Clipping, offset: Point): string[] {
  const now = snapshot(draft.scenario);
  const taken = takenIds(now);
  const newIds = new Map<string, string>();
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
  const placed = [...positions].map(([id, { x, y }]): [string, Point] => [
    newIds.get(id) ?? id,
    { x: x + offset.x, y: y + offset.y },
  ]);
  setPositions(draft, placed);
  return placed.map(([id]) => id);
}
