import { isObject } from "@casewright/engine/draft";
import { createRecord, placeThings, renameRecords, snapshot } from "@casewright/engine/edit";
import type { JsonObject } from "@casewright/engine/files";
import type { Project } from "@casewright/schemas";
import { COLUMNS } from "../cells/columns";
import { setField, withRest } from "../cells/fields";
import type { Plan } from "./plan";

export function applyPlan(draft: Project, { table, changes, moves }: Plan) {
  const taken = new Set<string>();
  const renames = [];
  for (const { id, cells, ...change } of changes) {
    const isNew = change.index === undefined;
    const index = change.index ?? createRecord(draft, table, "", { id }, taken).index;
    const records: unknown[] = draft.scenario[table] ?? [];
    for (const { column, value } of cells) {
      if (!isObject(records[index])) records[index] = {};
      const record = records[index] as JsonObject;
      if (column.kind === "rest") {
        records[index] = withRest(snapshot(record), COLUMNS[table], isObject(value) ? value : {});
      } else if (column.kind === "name" && typeof value === "string" && !isNew) {
        renames.push({ table, index, name: value });
      } else {
        setField(record, column.path, value);
      }
    }
  }
  if (renames.length > 0) renameRecords(draft, renames);
  if (moves.size > 0) placeThings(draft, moves);
}
