import { produce } from "immer";
import { expect, test } from "vitest";
import { addWayBack, keepOneWay, redirectExit, renameExit } from "../src/edit";

const lock = { need: ["key:held"], refusal: "锁着" };
const locations = [
  { id: "hall", title: "门厅", exits: [{ to: "study", via: "门", ...lock }] },
  { id: "study", title: "书房", exits: [{ to: "hall", via: "门" }] },
  { id: "yard", title: "院子" },
];
const [forth, back] = [0, 1].map((index) => ({ table: "locations", index, path: ["exits", 0] }));
const exitsAfter = (...recipes) =>
  recipes
    .reduce((project, recipe) => produce(project, recipe), {
      scenario: { locations },
      walkthroughs: {},
    })
    .scenario.locations.map(({ exits }) => exits);

test("a lock outlasts a change to one way and back to two", () => {
  const oneWay = (draft) => keepOneWay(draft, back, forth);
  expect(exitsAfter(oneWay)).toEqual([undefined, [{ to: "hall", via: "门", ...lock }], undefined]);
  expect(exitsAfter(oneWay, (draft) => addWayBack(draft, back))[0]).toEqual(locations[0].exits);
});

test("the way back follows a new name and a new destination", () => {
  const exits = exitsAfter(
    (draft) => renameExit(draft, forth, "侧门"),
    (draft) => redirectExit(draft, forth, "yard"),
  );
  expect(exits).toEqual([
    [{ to: "yard", via: "侧门", ...lock }],
    undefined,
    [{ to: "hall", via: "侧门" }],
  ]);
});
