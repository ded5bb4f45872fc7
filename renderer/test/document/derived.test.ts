import { allAtOnce, Work } from "@casewright/engine/collections";
import { expect, test } from "vitest";
import { derived } from "../../src/workbench/document/derived";
import { dropProject } from "../../src/workbench/open-project";

const titled = () =>
  derived(
    ({ title }, given) => ({ title, given }),
    (before, after) => before.title === after.title,
  );

test("a derived value is kept while it holds, and found again after one change", () => {
  const get = titled();
  const first = get({ title: "a" });
  expect(get({ title: "a", intro: "typed" })).toBe(first);
  const second = get({ title: "b" });
  expect(get({ title: "a" })).toBe(first);
  expect(get({ title: "b" })).toBe(second);
  expect(get({ title: "c" }).title).toBe("c");
  expect(get({ title: "a" })).not.toBe(first);
});

test("it is made again for something else given, and for another project", () => {
  const [get, scenario] = [titled(), { title: "a" }];
  const first = get(scenario, 1);
  expect(get(scenario, 2).given).toBe(2);
  dropProject();
  expect(get(scenario, 1)).not.toBe(first);
});

test("work that was begun in slices is finished at once without a step being repeated", () => {
  const work = new Work(function* () {
    for (const step of [1, 2, 3]) yield void taken.push(step);
    return taken;
  });
  const taken = [];
  const slices = work.rest();
  slices.next();
  expect(work.finish()).toEqual([1, 2, 3]);
  expect(allAtOnce(slices)).toEqual([1, 2, 3]);
});

test("work that throws does so for each who asks", () => {
  const work = new Work(function* () {
    yield;
    throw new Error("broken");
  });
  for (const _ of [1, 2]) expect(() => work.finish()).toThrow("broken");
});
