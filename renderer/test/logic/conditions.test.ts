import { expect, test } from "vitest";
import { requiresSelfSwitch, toggleSelfSwitch } from "../../src/features/events/self-switches";
import { withValue } from "../../src/parts/fields/paths";
import { leafPath, regrouped, withCondition } from "../../src/parts/logic/conditions/groups";

test("a group keeps its members and unknown fields under another rule", () => {
  const group = { all: ["a", "b", "c"], mine: 1 };
  const counted = regrouped(group, "at_least");
  expect(counted).toEqual({ at_least: 2, of: ["a", "b", "c"], mine: 1 });
  expect(JSON.stringify(regrouped(regrouped(counted, "any"), "all"))).toBe(JSON.stringify(group));
});

test("an added condition must hold along with the old one", () => {
  expect(withCondition({ all: [] }, "b")).toEqual(["b", []]);
  expect(withCondition({ any: ["a"] }, "b")).toEqual([{ all: [{ any: ["a"] }, "b"] }, ["all", 1]]);
  expect(withCondition({ all: ["a"] }, "b")).toEqual([{ all: ["a", "b"] }, ["all", 1]]);
});

test("a path into a condition stops at its row", () => {
  const need = ["a", { not: { at_least: 1, of: [{ not: { variable: { id: "v" } } }] } }];
  const row = [1, "not", "of", 0];
  expect(leafPath(need, [...row, "not", "variable", "id"])).toEqual(row);
  expect(leafPath({ switch: "s" }, ["switch"])).toEqual([]);
});

test("a self switch is required and released again, in either spelling", () => {
  for (const when of [undefined, "fact", { any: ["ev:A"] }, { all: ["a", "b"] }]) {
    const required = toggleSelfSwitch(when, "ev", "A");
    expect([when, required].map((each) => requiresSelfSwitch(each, "ev", "A"))).toEqual([
      false,
      true,
    ]);
    expect(toggleSelfSwitch(required, "ev", "A")).toEqual(when);
  }
  expect(toggleSelfSwitch({ all: ["ev:A", "x"] }, "ev", "A")).toBe("x");
});

test("a write keeps the order of keys, and removing what is not there makes nothing", () => {
  const value = JSON.parse('{"z":1,"__proto__":2,"check":{"dc":5,"skill":"a"}}');
  const written = withValue(value, ["check", "dc"], 6);
  expect(JSON.stringify(written)).toBe(JSON.stringify(value).replace("5", "6"));
  expect(withValue(value, ["keeper", "notes"], undefined)).toBe(value);
});
