import { produce } from "immer";
import { expect, test } from "vitest";
import { COLUMNS } from "../../src/features/database/cells/columns";
import { displayText } from "../../src/features/database/cells/display";
import { duplicateRecords } from "../../src/features/database/changes/duplicate";
import { AS_WRITTEN, orderRows, rankRows } from "../../src/features/database/grid/order";
import { tile } from "../../src/features/database/grid/range";
import { head } from "./sheets";

const variables = [
  { id: "a", name: "钟", value: 10 },
  { id: "b", name: "灯油", value: -2 },
  { id: "c", name: "警戒" },
  { id: "d", name: "暗号", value: -10 },
];
const voice = { scenario: { ...head, variables }, language: "zh" };
const [name, value] = COLUMNS.variables;
const ranks = (change) => rankRows(voice, "variables", { ...AS_WRITTEN, ...change }, () => false);

test("names sort by pinyin, numbers by size, and empty cells last either way", () => {
  const order = (column, descending) =>
    orderRows(variables, ranks({ sort: { column, descending } }));
  expect(order(name, false)).toEqual([3, 1, 2, 0]);
  expect(order(value, false)).toEqual([3, 1, 0, 2]);
  expect(order(value, true)).toEqual([0, 1, 3, 2]);
});

test("a filter hides rows, but never one added since", () => {
  expect(orderRows([{ id: "new" }, ...variables], ranks({ query: "１０" }))).toEqual([1, 4, 0]);
  expect(orderRows(variables, ranks({ only: [{ column: value, text: "" }] }))).toEqual([2]);
});

test("a pasted block repeats only where it fits a whole number of times", () => {
  const range = (bottom, right) => ({ top: 0, left: 0, bottom, right });
  expect(tile([["a"], ["b"]], range(3, 1)).join(" ")).toBe("a,a b,b a,a b,b");
  expect(tile([["a"], ["b"]], range(2, 0)).join(" ")).toBe("a b");
});

test("any value can be shown in any column", () => {
  for (const column of Object.values(COLUMNS).flat()) {
    for (const wrong of [null, 5, "x", [null, [1]], { a: null }]) {
      expect(displayText(voice, column, wrong)).toBeTypeOf("string");
    }
  }
});

test("copies refer to one another, and take nothing out of the originals", () => {
  const scenario = {
    ...head,
    locations: [{ id: "hall", title: "门厅", contents: ["box"] }],
    items: [
      { id: "box", name: "盒", contains: ["key"], actions: [{ verb: "开", then: ["box:open"] }] },
      { id: "key", name: "钥匙", at: "box" },
      { id: "old", name: "盒 副本" },
    ],
  };
  const after = produce({ scenario, walkthroughs: {} }, (draft) => {
    duplicateRecords(draft, "items", [0, 1], "副本");
  }).scenario;
  const [box, key] = ["item.盒_副本_2", "item.钥匙_副本"];
  expect(after.items).toEqual([
    ...scenario.items.slice(0, 2),
    {
      id: box,
      name: "盒 副本 2",
      at: "hall",
      contains: [key],
      actions: [{ verb: "开", then: [`${box}:open`] }],
    },
    { id: key, name: "钥匙 副本", at: box },
    scenario.items[2],
  ]);
  expect(after.locations[0].contents).toEqual(["box", box]);
});
