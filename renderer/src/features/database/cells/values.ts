import { rowsOf, valueAt } from "@casewright/engine/draft";
import type { Scenario } from "@casewright/schemas";
import { COLUMNS, type Column, type GridTable } from "./columns";
import { restOf } from "./fields";

const listings = new WeakMap<readonly unknown[], Map<unknown, unknown>>();

function listedIn(records: readonly unknown[], list: string): Map<unknown, unknown> {
  let places = listings.get(records);
  if (places) return places;
  places = new Map();
  for (const record of records) {
    const ids = valueAt(record, [list]);
    if (Array.isArray(ids)) for (const id of ids) places.set(id, valueAt(record, ["id"]));
  }
  listings.set(records, places);
  return places;
}

/** A thing with no `at` field is where a list names it. */
export function placeOf(scenario: Scenario, record: unknown): unknown {
  const at = valueAt(record, ["at"]);
  if (at !== undefined) return at;
  const id = valueAt(record, ["id"]);
  return (
    listedIn(rowsOf(scenario, "locations"), "contents").get(id) ??
    listedIn(rowsOf(scenario, "items"), "contains").get(id)
  );
}

export function cellValue(scenario: Scenario, table: GridTable, record: unknown, column: Column) {
  if (column.kind === "rest") return restOf(record, COLUMNS[table]);
  if (column.kind === "place") return placeOf(scenario, record);
  return valueAt(record, column.path);
}
