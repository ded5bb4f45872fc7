import { createRecord, renameId } from "@casewright/engine/edit";
import { beforeEach, expect, test } from "vitest";
import {
  addressOf,
  edit,
  editAt,
  findRecord,
  getPlace,
  getSelection,
  goBack,
  goForward,
  installFeatures,
  loadDocument,
  redo,
  revealId,
  select,
  showView,
  undo,
} from "../../src/workbench";

installFeatures([
  {
    views: [
      { id: "map", home: ["locations"], alsoShows: ["items"] },
      { id: "database", home: ["items", "facts", "switches"], alsoShows: ["locations"] },
      { id: "events", home: ["events", "pages"] },
    ],
  },
]);

const named = (...ids) => ids.map((id) => ({ id, name: id }));
const item = (index, ...path) => ({ table: "items", index, path });

beforeEach(() =>
  loadDocument({
    scenario: {
      format: 1,
      id: "s",
      title: "s",
      start: "hall",
      locations: [{ id: "hall", title: "hall" }],
      items: [...named("a", "__proto__", "c"), null],
      facts: named("fact"),
      events: named("event"),
      rules: [{ when: "a" }, { when: "b" }],
    },
    walkthroughs: {},
  }),
);

test("the selection follows its record through shifts and renames, and ends with it", () => {
  select(item(2, "name"));
  edit("remove", (draft) => draft.scenario.items.shift());
  expect(getSelection()).toEqual(item(1, "name"));
  edit("rename", (draft) => renameId(draft, "c", "d"));
  expect(getSelection()).toEqual(item(1, "name"));
  edit("remove", (draft) => draft.scenario.items.splice(1, 1));
  expect(getSelection()).toBeNull();
});

test("a record with no id is followed too", () => {
  select({ table: "rules", index: 0, path: [] });
  edit("reverse", (draft) => draft.scenario.rules.reverse());
  editAt("type", { table: "rules", index: 1, path: ["when"] }, "c");
  expect(getSelection()).toEqual({ table: "rules", index: 1, path: [] });
});

test("a record opens in the current view if that can show it", () => {
  const views = ["a", "fact", "hall", "event", "hall"].map((id) => {
    revealId(id);
    return getPlace().view;
  });
  expect(views).toEqual(["map", "database", "database", "events", "map"]);
});

test("back and forward retrace the visits, even after rows have shifted", () => {
  revealId("c");
  revealId("event");
  edit("remove", (draft) => draft.scenario.items.shift());
  goBack();
  expect(getPlace()).toEqual({ view: "map", selection: item(1) });
  goForward();
  expect(getPlace()).toEqual({ view: "events", selection: addressOf("event") });
});

test("undo returns to the view where the edit was made, at the field that changed", () => {
  showView("database");
  editAt("type", item(2, "name"), "lamp");
  revealId("event");
  undo();
  expect(getPlace()).toEqual({ view: "database", selection: item(2, "name") });
});

test("redoing a creation selects the record again", () => {
  edit("create", (draft) => createRecord(draft, "facts", "new"));
  undo();
  expect(getSelection()).toBeNull();
  redo();
  expect(getSelection()).toEqual({ table: "facts", index: 1, path: [] });
});

test("the index of ids keeps up with edits and undo", () => {
  expect(findRecord("__proto__").index).toBe(1);
  editAt("type", item(1, "name"), "lamp");
  expect(findRecord("__proto__").record.name).toBe("lamp");
  editAt("type", item(1, "id"), "lamp");
  expect([findRecord("__proto__"), findRecord("lamp").index]).toEqual([undefined, 1]);
  undo();
  expect([findRecord("__proto__").index, findRecord("lamp")]).toEqual([1, undefined]);
});
