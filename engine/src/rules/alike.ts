import { type Scenario, TABLES } from "@casewright/schemas";
import { rowsOf } from "./draft";

/** Whether two versions have the same start and, row for row, the same digests. Only changed rows are read. */
export function alikeBy(digest: (record: unknown) => string, a: Scenario, b: Scenario): boolean {
  return (
    a.start === b.start &&
    TABLES.every((table) => {
      const [old, fresh] = [rowsOf(a, table), rowsOf(b, table)];
      if (old === fresh) return true;
      const alike = (record: unknown, index: number) =>
        record === fresh[index] || digest(record) === digest(fresh[index]);
      return old.length === fresh.length && old.every(alike);
    })
  );
}
