/** An import is carried out on a copy first. What is shown is how that copy differs, and it is what is kept. */

import { addTo } from "@casewright/engine/collections";
import { fieldsOf, rowsOf } from "@casewright/engine/draft";
import { renameId } from "@casewright/engine/edit";
import { sameJson } from "@casewright/engine/files";
import { recordName } from "@casewright/engine/prose";
import { type Language, type Project, TABLES, type TableName } from "@casewright/schemas";
import { produce } from "immer";
import type { GridTable } from "../cells/columns";
import { idOf } from "../cells/names";
import { applyPlan } from "../changes/apply";
import type { Refusal } from "../changes/change";
import type { Sheet } from "./header";
import { planImport } from "./import";

export interface FieldChange {
  field: string;
  before: unknown;
  after: unknown;
}

export interface PreviewRow {
  /** In the file. A record that changes only in consequence has none. */
  row?: number;
  table: TableName;
  name: string;
  isNew: boolean;
  fields: FieldChange[];
  refusals: Refusal[];
}

function changedFields(before: unknown, after: unknown): FieldChange[] {
  const [old = {}, now = {}] = [before, after].map((record) =>
    fieldsOf(record as Record<string, unknown>),
  );
  return [...new Set([...Object.keys(now), ...Object.keys(old)])]
    .filter((field) => !sameJson(old[field], now[field]))
    .map((field) => ({ field, before: old[field], after: now[field] }));
}

/** `renamed` gives records the ids that the file knows them by. */
export function previewImport(
  project: Project,
  table: GridTable,
  sheet: Sheet,
  language: Language,
  renamed: ReadonlyMap<string, string>,
) {
  const before = [...renamed].reduce(
    (so, [from, to]) => produce(so, (draft) => void renameId(draft, from, to)),
    project,
  );
  const plan = planImport(before.scenario, table, sheet, language);
  const after = produce(before, (draft) => applyPlan(draft, plan));

  const refused = new Map<number | undefined, Refusal[]>();
  for (const refusal of plan.refusals) addTo(refused, refusal.row, refusal);
  const rowOf = new Map(plan.changes.map(({ id, row }) => [id, row]));
  const rows: PreviewRow[] = [];
  for (const each of TABLES) {
    const old = rowsOf(before.scenario, each);
    rowsOf(after.scenario, each).forEach((record, index) => {
      const isNew = index >= old.length;
      const fields = record === old[index] ? [] : changedFields(old[index], record);
      const [formerId, id] = [idOf(rowsOf(project.scenario, each)[index]), idOf(record)];
      if (!isNew && formerId !== id) fields.push({ field: "id", before: formerId, after: id });
      if (fields.length === 0) return;
      const row = each === table ? rowOf.get(id ?? "") : undefined;
      const name = recordName(
        { scenario: (isNew ? after : before).scenario, language },
        each,
        index,
      );
      rows.push({ row, table: each, name, isNew, fields, refusals: refused.get(row) ?? [] });
      refused.delete(row);
    });
  }
  for (const [row = 0, refusals] of refused) {
    rows.push({ row, table, name: plan.names.get(row) ?? "", isNew: false, fields: [], refusals });
  }
  rows.sort((a, b) => (a.row ?? Number.MAX_VALUE) - (b.row ?? Number.MAX_VALUE));
  return { plan, before, after, rows };
}

export type Preview = ReturnType<typeof previewImport>;

/** If not all rows fit, those with something skipped are kept. */
export function firstRows(rows: PreviewRow[], limit: number): PreviewRow[] {
  const byUrgency = rows.toSorted((a, b) => b.refusals.length - a.refusals.length);
  const kept = new Set(byUrgency.slice(0, limit));
  return rows.filter((row) => kept.has(row));
}
