import { expect, test } from "vitest";
import { checkChances } from "../../src/parts/logic/chances";

const chance = (check) => checkChances(check, [null, { name: "林晚", skills: { 锁匠: 40 } }])[0];

test("a push is a second roll after a failure, but not after a fumble", () => {
  expect(chance({ skill: "开锁", push: [] }).pushed).toBeCloseTo(0.4 + 0.55 * 0.4);
});

test("bonus dice that depend on conditions give a range", () => {
  const bonus = [
    { when: "a", add: 1 },
    { when: "b", add: -1 },
  ];
  const { least, most } = chance({ skill: "开锁", bonus });
  expect(least).toBeCloseTo(0.16);
  expect(most).toBeCloseTo(0.64);
});

test("a skill under the least value has no chance, and a broken check has no figure", () => {
  expect(chance({ skill: "开锁", dc: 41 })).toMatchObject({ most: 0, belowDc: true });
  expect(chance({ skill: [] })).toBeUndefined();
});
