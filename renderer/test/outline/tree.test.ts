import { expect, test } from "vitest";
import { buildTree, canHold, flatten, withAncestors } from "../../src/features/outline/tree";

const tables = {
  locations: [{ id: "hall", contents: ["listed"] }, { id: "attic" }],
  npcs: [{ id: "maid", at: "hall" }],
  items: [
    { id: "key", at: "box" },
    { id: "box", at: "attic" },
    { id: "listed" },
    { id: "apron", at: "maid" },
    { id: "lamp", at: "inv.pc" },
    { id: "lost", at: "missing" },
  ],
  events: [{ id: "talk", npc: "maid" }, { id: "ghost" }, { id: "clock" }],
  pages: [{ event: "ghost", at: "attic" }],
};
const lines = (rows) => rows.map(({ node, depth }) => " ".repeat(depth) + node.id).join("|");

test("everything stands under its place", () => {
  expect(lines(flatten(buildTree(tables), () => true))).toBe(
    "hall| maid|  apron|  talk| listed|attic| box|  key| ghost|:inventory| lamp|:everywhere| clock|:nowhere| lost",
  );
});

test("a filter keeps what holds a match, even if it was collapsed", () => {
  const tree = buildTree(tables);
  const kept = withAncestors(tree, ({ id }) => id === "key");
  expect(lines(flatten(tree, () => false, kept))).toBe("attic| box|  key");
});

test("a box cannot go into its own contents, nor a person into a box", () => {
  const { items, npcs } = buildTree(tables).nodes;
  const [key, box] = items;
  expect([canHold(key, box), canHold(box, npcs[0]), canHold(npcs[0], box)]).toEqual([
    false,
    false,
    true,
  ]);
});

test("a broken draft still shows each record once", () => {
  const items = [{ id: "a", at: "b" }, { id: "b", at: "a" }, { id: "a", at: 3 }, null, "text"];
  const tree = buildTree({ ...tables, locations: [null], items, pages: [null] });
  const shown = flatten(tree, () => true).filter(({ node }) => node.kind === "items");
  expect(shown.map(({ node }) => node.index).sort()).toEqual([0, 1, 2, 3, 4]);
});
