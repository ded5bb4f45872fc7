import { type Scenario, TABLES } from "@casewright/schemas";
import { rowsAlike, rowsOf } from "./draft";

/** Whether two versions have the same start and, row for row, the same digests. Only changed rows are read. */
export function alikeBy(digest: (record: unknown) => string, a: Scenario, b: Scenario): boolean {
  return (
    a.start === b.start &&
    TABLES.every((table) =>
      rowsAlike<unknown>(
        rowsOf(a, table),
        rowsOf(b, table),
        (old, fresh) => digest(old) === digest(fresh),
      ),
    )
  );
}
