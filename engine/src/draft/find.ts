import {
  type Address,
  type RecordOf,
  type Scenario,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import { rowsAlike } from "./changes";
import { rowsOf } from "./read";

export type Found = {
  [Table in TableName]: { table: Table; index: number; record: RecordOf<Table> };
}[TableName];

type Rows = readonly { id?: string }[];
const positions = new WeakMap<Rows, Map<unknown, number>>();
const lastIndexed = new Map<TableName, Rows>();

const sameIds = (a: Rows, b: Rows) => rowsAlike(a, b, (old, fresh) => old?.id === fresh?.id);

function indexIds(rows: Rows) {
  const byId = new Map<unknown, number>();
  for (let index = rows.length - 1; index >= 0; index--) byId.set(rows[index]?.id, index);
  byId.delete(undefined);
  return byId;
}

function positionsIn(table: TableName, rows: Rows): Map<unknown, number> {
  let byId = positions.get(rows);
  if (!byId) {
    // Each keystroke makes a new version of a table, nearly always with the same ids.
    const last = lastIndexed.get(table);
    byId = (last && sameIds(last, rows) && positions.get(last)) || indexIds(rows);
    positions.set(rows, byId);
    if (Object.isFrozen(rows)) lastIndexed.set(table, rows);
  }
  return byId;
}

/** The first record with that id. Each table is indexed once, so it must not change in place. */
export function findRecord(scenario: Scenario, id: string): Found | undefined {
  for (const table of TABLES) {
    const rows = rowsOf(scenario, table);
    const index = positionsIn(table, rows).get(id);
    if (index !== undefined) return { table, index, record: rows[index] } as Found;
  }
  return undefined;
}

export function addressOfId(scenario: Scenario, id: string): Address | undefined {
  const found = findRecord(scenario, id);
  return found && { table: found.table, index: found.index, path: [] };
}
