import { checkScenario } from "@casewright/engine/analysis";
import { deleteRecords, placeThing } from "@casewright/engine/edit";
import { mergeProjects, NO_BASE } from "@casewright/engine/files";
import { produce } from "immer";
import { expect, test } from "vitest";
import { generated, ledger } from "../../../engine/test/conformance";
import { restoreOne } from "../../src/features/project/versions/restore";

const old = { scenario: ledger.scenario, walkthroughs: {} };
const errors = ({ scenario }) =>
  checkScenario(scenario).filter(({ severity }) => severity === "error");
const deleted = (project, table, ...indexes) =>
  produce(project, (draft) =>
    deleteRecords(
      draft,
      indexes.map((index) => ({ table, index })),
    ),
  );
const restored = (now, old, id, field?) =>
  restoreOne(
    now,
    old,
    mergeProjects(NO_BASE, now, old).conflicts.find(
      (each) => each.record?.id === id && each.field === field,
    ),
  );

test("restoring a deleted record undoes all that deleting it did", () => {
  for (const { scenario } of [ledger, ...generated.slice(0, 8)]) {
    const project = { scenario, walkthroughs: {} };
    for (const table of ["locations", "items", "npcs", "events"]) {
      scenario[table]?.forEach(({ id }, index) => {
        expect(restored(deleted(project, table, index), project, id)).toEqual(project);
      });
    }
  }
});

test("a restored room leaves later edits alone, and no errors", () => {
  const now = produce(
    deleted(
      old,
      "locations",
      old.scenario.locations.findIndex(({ id }) => id === "loc.study"),
    ),
    (draft) => {
      placeThing(draft, "item.ledger", "loc.kitchen");
      draft.scenario.locations.find(({ id }) => id === "loc.hall").exits[0].via = "新门";
    },
  );
  const project = restored(now, old, "loc.study");
  const { locations, items } = project.scenario;
  expect(errors(project)).toEqual([]);
  expect(locations.find(({ id }) => id === "loc.study").contents).toEqual(["item.desk_lock"]);
  expect(items[1].at).toBe("loc.kitchen");
  expect(locations.find(({ id }) => id === "loc.hall").exits).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ via: "新门" }),
      expect.objectContaining({ to: "loc.study" }),
    ]),
  );
});

test("restoring one field brings back what it names, and keeps lists in step", () => {
  const index = old.scenario.locations.findIndex(({ id }) => id === "loc.study");
  expect(errors(restored(deleted(old, "locations", index), old, "loc.hall", "exits"))).toEqual([]);
  const moved = produce(old, (draft) => void placeThing(draft, "item.ledger", "loc.kitchen"));
  expect(errors(restored(moved, old, "item.ledger", "at"))).toEqual([]);
  expect(errors(restored(moved, old, "loc.study", "contents"))).toEqual([]);
});
