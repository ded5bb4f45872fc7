import { createEvent, createRecord } from "@casewright/engine/edit";
import type { TableName } from "@casewright/schemas";
import { edit } from "./edit";

/** Adds a record with that name to the document, and gives its id. */
export function createNamed(label: string, table: TableName, name: string, fields = {}) {
  let id = "";
  edit(label, (draft) => {
    const created =
      table === "events"
        ? createEvent(draft, name, fields)
        : createRecord(draft, table, name, fields);
    id = created.id;
  });
  return id;
}
