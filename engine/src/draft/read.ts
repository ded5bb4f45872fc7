/** Reading a draft, in which any value may have the wrong shape. */
import type { Address, Path, RecordOf, Scenario, TableName } from "@casewright/schemas";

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

export const recordKey = ({ table, index }: Pick<Address, "table" | "index">) =>
  `${table} ${index}`;

export const sameAddress = (a: Address, b: Address) =>
  a.table === b.table &&
  a.index === b.index &&
  a.path.length === b.path.length &&
  startsWith(a.path, b.path);
