import { valueAt } from "@casewright/engine/draft";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  gapsOf,
  insertCommands,
  isCommand,
  isInside,
  moveCommands,
  outermost,
  removeCommands,
  stepCommands,
} from "../../src/parts/logic/command-tree";

const never = () => false;
const commandsOf = (root) => gapsOf(root, never).filter((gap) => isCommand(root, gap));

const { list } = fc.letrec((tie) => {
  const branch = fc.array(tie("command"), { minLength: 1, maxLength: 2 });
  return {
    list: branch,
    command: fc.oneof(
      { maxDepth: 3 },
      fc.record({ say: fc.constant("") }),
      fc.record({ if: fc.constant("x"), then: branch, else: branch }, { requiredKeys: ["if"] }),
      fc.record({ check: fc.record({ skill: fc.constant("侦查"), push: branch }), then: branch }),
      fc.record({ choice: fc.array(fc.record({ then: branch }), { maxLength: 2 }) }),
    ),
  };
});

/** Each command gets a serial number, in a field that the format does not know. */
const trees = list.map((root) => {
  const copy = structuredClone(root);
  commandsOf(copy).forEach((path, serial) => {
    valueAt(copy, path).serial = serial;
  });
  return copy;
});
const serials = (root) => commandsOf(root).map((path) => valueAt(root, path).serial);
const pick = (from, n) => from[n % from.length];

test("a move loses nothing, and selects the commands that it moved", () => {
  fc.assert(
    fc.property(trees, fc.array(fc.nat(), { minLength: 1 }), fc.nat(), (root, picks, n) => {
      const paths = picks.slice(0, 3).map((each) => pick(commandsOf(root), each));
      const gap = pick(gapsOf(root, never), n);
      const outcome = moveCommands(root, paths, gap);
      expect(outcome === undefined).toBe(paths.some((path) => isInside(gap, path)));
      if (!outcome) return;
      expect(serials(outcome.root).toSorted()).toEqual(serials(root).toSorted());
      expect(outcome.selected.map((path) => valueAt(outcome.root, path))).toEqual(
        outermost(root, paths).map((path) => valueAt(root, path)),
      );
    }),
    { seed: 1 },
  );
});

test("a step down is undone by a step up, and an insertion by a removal", () => {
  fc.assert(
    fc.property(trees, fc.nat(), (root, n) => {
      const down = stepCommands(root, [pick(commandsOf(root), n)], 1, never);
      if (down) expect(stepCommands(down.root, down.selected, -1, never).root).toEqual(root);
      const grown = insertCommands(root, pick(gapsOf(root, never), n), ["a", "b"]);
      expect(removeCommands(grown.root, grown.selected)).toEqual(root);
    }),
    { seed: 2 },
  );
});

test("stepping enters a branch, unless it is collapsed", () => {
  const root = ["a", { if: "x", then: ["b"] }];
  expect(stepCommands(root, [[0]], 1, never)).toEqual({
    root: [{ if: "x", then: ["a", "b"] }],
    selected: [[0, "then", 0]],
  });
  expect(stepCommands(root, [[0]], 1, () => true).root).toEqual([root[1], "a"]);
  expect(stepCommands(root, [[0]], -1, never)).toBeUndefined();
});

test("emptying the pushed branch still allows pushing", () => {
  const root = [{ check: { skill: "侦查", push: ["a"] }, then: ["b"] }];
  const paths = [
    [0, "check", "push", 0],
    [0, "then", 0],
  ];
  expect(removeCommands(root, paths)).toEqual([{ check: { skill: "侦查", push: [] } }]);
});

test("commands of a wrong shape can be listed and removed", () => {
  const root = [null, 3, { choice: "x" }, { if: "x", then: 5 }, { choice: [null] }];
  expect(removeCommands(root, commandsOf(root))).toEqual([]);
});
