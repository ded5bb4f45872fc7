import {
  type Address,
  type Project,
  type RecordOf,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import { useState } from "react";
import { isObject } from "./diff";
import { getProject, useDocument } from "./store";

const NO_ROWS: readonly never[] = [];

/** Always a list, though in a draft any element may have the wrong shape. */
export function tableOf<Table extends TableName>(project: Project, table: Table) {
  const rows = project.scenario[table];
  return (Array.isArray(rows) ? rows : NO_ROWS) as readonly RecordOf<Table>[];
}

export const useTable = <Table extends TableName>(table: Table) =>
  useDocument((project) => tableOf(project, table));

/** A field of a record that may be malformed, if it holds text. */
export function textField(record: unknown, field: string): string | undefined {
  const value = isObject(record) ? record[field] : undefined;
  return typeof value === "string" ? value : undefined;
}

/** Selects a table, but keeps giving the same list until one of `fields` differs in some row. */
function watchFields<Table extends TableName>(table: Table, fields: readonly string[]) {
  let latest: readonly RecordOf<Table>[] = NO_ROWS;
  let stable = latest;
  const alike = (row: unknown, old: unknown) =>
    row === old || (isObject(row) && isObject(old) && fields.every((key) => row[key] === old[key]));
  return (project: Project) => {
    const rows = tableOf(project, table);
    if (rows === latest) return stable;
    if (rows.length !== latest.length || !rows.every((row, index) => alike(row, latest[index]))) {
      stable = rows;
    }
    latest = rows;
    return stable;
  };
}

/** For memoising over a big table: fields other than `fields` may be stale. Arguments are read once. */
export function useTableFields<Table extends TableName>(table: Table, fields: readonly string[]) {
  const [selector] = useState(() => watchFields(table, fields));
  return useDocument(selector);
}

function idIndex(table: TableName) {
  const select = watchFields(table, ["id"]);
  let indexed: unknown;
  const positions = new Map<string, number>();
  return (project: Project) => {
    const rows = select(project);
    if (rows !== indexed) {
      indexed = rows;
      positions.clear();
      // Backwards, so that the first of two records with one id wins.
      for (let index = rows.length - 1; index >= 0; index--) {
        const id = textField(rows[index], "id");
        if (id !== undefined) positions.set(id, index);
      }
    }
    return positions;
  };
}
const indexes = TABLES.map((table) => ({ table, positions: idIndex(table) }));

export type FoundRecord = {
  [Table in TableName]: { table: Table; index: number; record: RecordOf<Table> };
}[TableName];

const entries = new WeakMap<object, FoundRecord>();

/** Gives the same object for as long as the record and its position stay the same. */
export function findRecord(id: string, project = getProject()): FoundRecord | undefined {
  for (const { table, positions } of indexes) {
    const index = positions(project).get(id);
    const record = index === undefined ? undefined : tableOf(project, table)[index];
    if (!record) continue;
    const known = entries.get(record);
    if (known && known.index === index && known.table === table) return known;
    const found = { table, index, record } as FoundRecord;
    entries.set(record, found);
    return found;
  }
  return undefined;
}

export function addressOf(id: string): Address | undefined {
  const found = findRecord(id);
  return found && { table: found.table, index: found.index, path: [] };
}

export const useRecord = (id: string | null | undefined) =>
  useDocument((project) => (typeof id === "string" ? findRecord(id, project) : undefined));

export const nameOf = (record: unknown) =>
  textField(record, "name") || textField(record, "title") || textField(record, "id") || "";

/** The id itself if no record has it. */
export const useRecordName = (id: string) =>
  useDocument((project) => nameOf(findRecord(id, project)?.record) || id);
