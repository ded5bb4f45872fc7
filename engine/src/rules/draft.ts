/** Reading a draft, in which any value may have the wrong shape. */
import {
  type Address,
  type Path,
  type RecordOf,
  type Scenario,
  TABLES,
  type TableName,
} from "@casewright/schemas";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const NOTHING: readonly never[] = [];

export const listOf = <Entry>(value: readonly Entry[] | undefined): readonly Entry[] =>
  Array.isArray(value) ? value : NOTHING;

export const fieldsOf = <Value extends object>(value: Value | undefined): Partial<Value> =>
  isObject(value) ? value : {};

export const rowsOf = <Table extends TableName>(scenario: Scenario, table: Table) =>
  listOf(scenario[table] as RecordOf<Table>[] | undefined);

export const recordAt = (scenario: Scenario, { table, index }: Pick<Address, "table" | "index">) =>
  table === "head" ? scenario : rowsOf(scenario, table)[index];

/** What stands at a path, or undefined. */
export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (value, key) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, key)
        ? Reflect.get(value, key)
        : undefined,
    root,
  );

export type Found = {
  [Table in TableName]: { table: Table; index: number; record: RecordOf<Table> };
}[TableName];

const positions = new WeakMap<object, Map<unknown, number>>();

function positionsIn(rows: readonly { id?: string }[]): Map<unknown, number> {
  let byId = positions.get(rows);
  if (!byId) {
    byId = new Map();
    for (let index = rows.length - 1; index >= 0; index--) byId.set(rows[index]?.id, index);
    byId.delete(undefined);
    positions.set(rows, byId);
  }
  return byId;
}

/** The first record with that id. Each table is indexed once, so it must not change in place. */
export function findRecord(scenario: Scenario, id: string): Found | undefined {
  for (const table of TABLES) {
    const rows = rowsOf(scenario, table);
    const index = positionsIn(rows).get(id);
    if (index !== undefined) return { table, index, record: rows[index] } as Found;
  }
  return undefined;
}
