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

export const startsWith = (path: Path, prefix: Path) =>
  prefix.every((key, position) => path[position] === key);

export type Found = {
  [Table in TableName]: { table: Table; index: number; record: RecordOf<Table> };
}[TableName];

type Rows = readonly { id?: string }[];
const positions = new WeakMap<Rows, Map<unknown, number>>();
const lastIndexed = new Map<TableName, Rows>();

/** Whether two versions of a list agree, row for row. `alike` is asked only about rows that changed. */
export function rowsAlike<Row>(
  a: readonly Row[],
  b: readonly Row[],
  alike: (old: Row, fresh: Row) => boolean,
): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  return changedRows(a, b).every((at) => alike(a[at] as Row, b[at] as Row));
}

let compared: { a: readonly unknown[]; b: readonly unknown[]; changed: number[] } | undefined;

/** The positions at which two lists of one length differ. Many parts ask this about the same edit. */
export function changedRows(a: readonly unknown[], b: readonly unknown[]): readonly number[] {
  if (compared?.a === a && compared.b === b) return compared.changed;
  const changed: number[] = [];
  for (let at = nextChange(a, b, 0); at < a.length; at = nextChange(a, b, at + 1)) changed.push(at);
  const isWorthKeeping = a.length > 100 && Object.isFrozen(a) && Object.isFrozen(b);
  if (isWorthKeeping) compared = { a, b, changed };
  return changed;
}

/** The first position from `start` at which two lists differ, or the shorter one's length. */
export function nextChange(a: readonly unknown[], b: readonly unknown[], start: number): number {
  // Array methods are slow on frozen lists.
  const end = Math.min(a.length, b.length);
  let at = start;
  while (at < end && a[at] === b[at]) at++;
  return at;
}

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
