import {
  addressOfId,
  findRecord as findIn,
  isObject,
  rowsAlike,
  rowsOf,
} from "@casewright/engine/draft";
import type { Project, RecordOf, TableName } from "@casewright/schemas";
import { useState } from "react";
import { useShallow } from "zustand/shallow";
import type { RecordAt } from "../features";
import { getProject, useDocument } from "./store";

/** Always a list, though in a draft any element may have the wrong shape. */
export const tableOf = <Table extends TableName>(project: Project, table: Table) =>
  rowsOf(project.scenario, table);

export const useTable = <Table extends TableName>(table: Table) =>
  useDocument((project) => tableOf(project, table));

/** A field of a record that may be malformed, if it holds text. */
export function textField(record: unknown, field: string): string | undefined {
  const value = isObject(record) ? record[field] : undefined;
  return typeof value === "string" ? value : undefined;
}

/** Selects a table, but keeps giving the same list until one of `fields` differs in some row. */
function watchFields<Table extends TableName>(table: Table, fields: readonly string[]) {
  let latest: readonly RecordOf<Table>[] = [];
  let stable = latest;
  const alike = (row: unknown, old: unknown) =>
    isObject(row) && isObject(old) && fields.every((key) => row[key] === old[key]);
  return (project: Project) => {
    const rows = tableOf(project, table);
    if (!rowsAlike(latest, rows, alike)) stable = rows;
    latest = rows;
    return stable;
  };
}

/** For memoising over a big table: fields other than `fields` may be stale. Arguments are read once. */
export function useTableFields<Table extends TableName>(table: Table, fields: readonly string[]) {
  const [selector] = useState(() => watchFields(table, fields));
  return useDocument(selector);
}

export const findRecord = (id: string, project = getProject()) => findIn(project.scenario, id);

export const addressOf = (id: string) => addressOfId(getProject().scenario, id);

export const useRecord = (id: string | null | undefined) =>
  useDocument(
    useShallow((project) => (typeof id === "string" ? findRecord(id, project) : undefined)),
  );

export const nameOrId = (record: unknown) =>
  textField(record, "name") || textField(record, "title") || textField(record, "id") || "";

/** The event that a page belongs to. Any other record stands for itself. */
export function useEventOrSelf({ table, index }: RecordAt): RecordAt {
  const event = useDocument((project) =>
    table === "pages" ? textField(tableOf(project, table)[index], "event") : undefined,
  );
  const owner = useRecord(event);
  return owner?.table === "events" ? { table: "events", index: owner.index } : { table, index };
}
