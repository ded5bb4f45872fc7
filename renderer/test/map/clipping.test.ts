import { checkScenario } from "@casewright/engine/analysis";
import { produce } from "immer";
import { expect, test } from "vitest";
import { generated, ledger } from "../../../engine/test/conformance";
import { clip, clipThing, paste, pasteThing } from "../../src/features/map/clipping";

function duplicate(scenario, ids) {
  const clipping = clip(scenario, new Map(ids.map((id, row) => [id, { x: 0, y: row * 200 }])));
  const project = { scenario, walkthroughs: {} };
  return produce(project, (draft) => void paste(draft, clipping, { x: 40, y: 0 })).scenario;
}

test("copies refer to one another, and still to what was not copied", () => {
  const { locations, items, events, pages, layout } = duplicate(ledger.scenario, [
    "loc.study",
    "loc.kitchen",
    "loc.hall",
  ]);
  const [hall, study] = locations.slice(4);
  const [lock, book] = items.slice(2);
  expect([hall.title, book.name]).toEqual(["门厅 2", "黑色账本 2"]);
  expect(hall.exits.map(({ to }) => to)).toEqual(["loc.书房_2", "loc.厨房_2"]);
  expect(study.contents).toEqual([lock.id, book.id]);
  expect(book.actions[2]).toMatchObject({ need: [`${book.id}:held`], reveals: ["fact.dock_time"] });
  expect(pages[3]).toMatchObject({
    event: events[1].id,
    at: hall.id,
    when: { switch: "sw.alarm" },
  });
  expect(layout.locations[hall.id]).toEqual({ x: 40, y: 400 });
  expect(locations.slice(0, 4)).toEqual(ledger.scenario.locations);
});

test("pasting brings no error into a scenario", () => {
  for (const { scenario } of generated.slice(0, 40)) {
    const pasted = duplicate(
      scenario,
      scenario.locations.slice(0, 2).map(({ id }) => id),
    );
    expect(pasted.locations).toHaveLength(scenario.locations.length + 2);
    expect(checkScenario(pasted).filter(({ severity }) => severity === "error")).toEqual([]);
  }
});

test("a copied thing is pasted alone, into the chosen location", () => {
  const clipping = clipThing(ledger.scenario, { table: "items", id: "item.ledger" }, "loc.study");
  const { scenario } = produce(
    { scenario: ledger.scenario, walkthroughs: {} },
    (draft) => void pasteThing(draft, clipping, "loc.kitchen"),
  );
  expect(scenario.locations).toHaveLength(ledger.scenario.locations.length);
  expect(scenario.items.slice(2)).toMatchObject([{ name: "黑色账本 2", at: "loc.kitchen" }]);
  expect(checkScenario(scenario).filter(({ severity }) => severity === "error")).toEqual([]);
});
