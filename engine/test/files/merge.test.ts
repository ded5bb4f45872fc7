import {
  applyDelta,
  deltaBetween,
  mergeProjects,
  NO_BASE,
  shareStructure,
} from "@casewright/engine/files";
import fc from "fast-check";
import { produce } from "immer";
import { expect, test } from "vitest";
import { makeMystery } from "../../../bench/make-mystery.mjs";
import { ledger } from "../conformance";

const base = { scenario: ledger.scenario, walkthroughs: { win: ledger.walkthrough } };
const change = (recipe, from = base) =>
  produce(from, (draft) => void recipe(draft.scenario, draft));
const overWire = (value) => JSON.parse(JSON.stringify(value));
const merge = (mine, theirs, choices?) =>
  mergeProjects(base, change(mine), overWire(change(theirs)), choices);
const titles = ({ project }) => project.scenario.locations.map(({ title }) => title);

test("edits to different records and fields are joined", () => {
  const merged = merge(
    (s) => {
      s.locations[0].title = "前厅";
      s.locations.push({ id: "a", title: "甲" });
      s.layout = { locations: { a: { x: 1, y: 1 } } };
    },
    (s, project) => {
      s.locations[0].description = "很暗";
      s.locations.splice(2, 1);
      s.locations.unshift({ id: "b", title: "乙" });
      s.layout = { locations: { b: { x: 2, y: 2 } } };
      delete project.walkthroughs.win;
    },
  );
  expect(merged.conflicts).toEqual([]);
  expect(titles(merged)).toEqual(["乙", "前厅", "书房", "码头", "甲"]);
  expect(merged.project.scenario.locations[1].description).toBe("很暗");
  expect(Object.keys(merged.project.scenario.layout.locations)).toEqual(["a", "b"]);
  expect(merged.project.walkthroughs).toEqual({});
});

test("a reordering on either side is kept", () => {
  const [reverse, rename] = [(s) => s.locations.reverse(), (s) => (s.locations[1].title = "密室")];
  for (const merged of [merge(reverse, rename), merge(rename, reverse)]) {
    expect(titles(merged)).toEqual(["码头", "厨房", "密室", "门厅"]);
  }
});

test.each([
  [
    "the same field",
    (s) => (s.locations[3].title = "甲"),
    (s) => (s.locations[3].title = "乙"),
    "甲",
    "乙",
  ],
  [
    "an edit and a deletion",
    (s) => (s.locations[3].title = "甲"),
    (s) => s.locations.pop(),
    "甲",
    "厨房",
  ],
  [
    "a deletion and an edit",
    (s) => s.locations.pop(),
    (s) => (s.locations[3].title = "乙"),
    "厨房",
    "乙",
  ],
  [
    "one new id",
    (s) => s.locations.push({ id: "x", title: "甲" }),
    (s) => s.locations.push({ id: "x", title: "乙" }),
    "甲",
    "乙",
  ],
])("%s is a conflict that either side can win", (_, mine, theirs, ifMine, ifTheirs) => {
  const merged = merge(mine, theirs);
  expect(merged.conflicts).toHaveLength(1);
  expect(titles(merged).at(-1)).toBe(ifMine);
  expect(titles(merge(mine, theirs, new Map([[merged.conflicts[0].key, "theirs"]]))).at(-1)).toBe(
    ifTheirs,
  );
});

const edits = fc.array(
  fc.tuple(
    fc.constantFrom("locations", "items", "pages", "rules", "procedures"),
    fc.nat(3),
    fc.nat(5),
    fc.nat(2),
  ),
  { maxLength: 5 },
);
const edited = (steps) =>
  change((s) => {
    for (const [name, kind, at, tag] of steps) {
      s[name] ??= [];
      const table = s[name];
      const index = at % (table.length || 1);
      if (kind === 0 || table.length === 0)
        table.splice(index, 0, { id: `n${tag}`, name: `${at}` });
      else if (kind === 1) table.splice(index, 1);
      else if (kind === 2) table[index][`field${tag}`] = at;
      else table.reverse();
    }
  });

test("laws: a side that did nothing gives way, and a delta or shared copy equals its source", () => {
  const property = fc.property(edits, (steps) => {
    const after = edited(steps);
    for (const [mine, theirs] of [
      [base, overWire(after)],
      [after, overWire(base)],
      [after, overWire(after)],
    ]) {
      expect(mergeProjects(base, mine, theirs)).toEqual({ project: after, conflicts: [] });
    }
    expect(applyDelta(overWire(base), overWire(deltaBetween(base, after)))).toEqual(after);
    expect(shareStructure(base, overWire(after))).toEqual(after);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test("without a base, every difference is listed and can be taken alone", () => {
  const now = change((s) => {
    s.title = "新";
    s.locations.splice(1, 1);
    s.locations[0].title = "前厅";
  });
  const { conflicts, project } = mergeProjects(NO_BASE, now, base);
  expect(project).toEqual(now);
  expect(conflicts.map(({ part, field }) => [part, field])).toEqual([
    ["head", "title"],
    ["locations", "title"],
    ["locations", undefined],
  ]);
  const restored = mergeProjects(NO_BASE, now, base, new Map([[conflicts[2].key, "theirs"]]));
  expect(titles(restored)).toEqual(["前厅", "书房", "厨房", "码头"]);
});

test("what is sent follows the edit, not the project's size", () => {
  const large = { scenario: makeMystery(600), walkthroughs: {} };
  const after = change((s) => {
    s.locations[300].title = "改";
    s.items.splice(5, 1);
    s.layout.locations["loc.w3.r1"].x++;
  }, large);
  expect(JSON.stringify(deltaBetween(large, after)).length).toBeLessThan(1500);
});
