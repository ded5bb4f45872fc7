import type { Address, Project } from "@casewright/schemas";
import type { Remedy } from "../analysis";
import { recordAt } from "../draft";
import { writtenName } from "../prose";
import { startClock } from "./clock";
import { makeOpenable, startOpen } from "./container";
import { createPage, createRecord } from "./create";
import { deleteRecord } from "./delete";
import { makeId } from "./ids";
import { pathOf, removeAt, renameKey, setAt } from "./paths";
import { placeThing } from "./place";

/** Makes a quick fix. `at` is its diagnostic's place, which must be of this very draft. */
export function applyRemedy(draft: Project, at: Address, remedy: Remedy): void {
  const { table, index } = at;
  const path = pathOf({ table, index, path: ("path" in remedy && remedy.path) || at.path });
  const record = recordAt(draft.scenario, at);
  switch (remedy.kind) {
    case "set":
      setAt(draft, path, remedy.value);
      break;
    case "remove":
      removeAt(draft, path);
      break;
    case "rename_field":
      renameKey(draft, path, remedy.to);
      break;
    case "create":
      createRecord(draft, remedy.table, remedy.name, remedy.id ? { id: remedy.id } : {});
      break;
    case "place":
      placeThing(draft, remedy.id, remedy.to);
      break;
    case "make_openable":
      makeOpenable(draft, remedy.id);
      break;
    case "start_open":
      startOpen(draft, remedy.id);
      break;
    case "add_page":
      if (record?.id) createPage(draft, record.id);
      break;
    case "start_clock":
      startClock(draft);
      break;
    case "new_id":
      if (table !== "head")
        setAt(draft, path, makeId(draft.scenario, table, writtenName(table, record)));
      break;
    case "delete":
      if (table !== "head") deleteRecord(draft, { table, index });
      break;
    default:
      remedy satisfies never;
  }
}
