import { type Scenario, TABLES, type TableName } from "@casewright/schemas";
import { rowsOf } from "./read";

/** Whether two versions have the same start and, row for row, the same digests. Only changed rows are read. */
export function alikeBy(
  digest: (record: unknown, table: TableName) => string,
  a: Scenario,
  b: Scenario,
): boolean {
  return (
    a.start === b.start &&
    TABLES.every((table) =>
      rowsAlike<unknown>(
        rowsOf(a, table),
        rowsOf(b, table),
        (old, fresh) => digest(old, table) === digest(fresh, table),
      ),
    )
  );
}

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
