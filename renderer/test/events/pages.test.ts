import { produce } from "immer";
import { expect, test } from "vitest";
import { copyPage, movePage, pagesOf, removePage } from "../../src/features/events/pages";

const project = {
  walkthroughs: {},
  scenario: {
    pages: [
      { event: "door", page: 30, verb: "c" },
      { event: "other", page: 1, verb: "x" },
      null,
      { event: "door", page: 10, verb: "a", id: "first", mine: true },
      { event: "door", page: 20, verb: "b" },
    ],
  },
};
const pages = pagesOf(project.scenario.pages, "door");

function after(recipe) {
  const table = produce(project, (draft) => void recipe(draft)).scenario.pages;
  expect(table[1]).toBe(project.scenario.pages[1]);
  return pagesOf(table, "door").map(({ index }) => table[index]);
}
const order = (records) => records.map(({ verb, page }) => verb + page).join(" ");

test("moving or removing a page keeps the event's way of numbering", () => {
  expect(order(after((draft) => movePage(draft, pages, 0, 2)))).toBe("b10 c20 a30");
  expect(order(after((draft) => removePage(draft, pages, 0)))).toBe("b10 c20");
});

test("a copy stands just above its original, with an id of its own", () => {
  const records = after((draft) => copyPage(draft, pages, 0));
  expect(order(records)).toBe("a10 a20 b30 c31");
  expect(records[1]).toMatchObject({ mine: true, id: "page.door" });
});
