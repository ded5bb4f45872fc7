import { expect, test } from "vitest";
import { checkChances } from "../../src/parts/logic/chances";

const investigators = [
  { name: "林晚", skills: { 锁匠: 40 } },
  { name: "老周", skills: { 锁匠: 20 } },
  { name: "阿秀", skills: { 锁匠: 50 } },
];
const chance = (check) => checkChances(check, { investigators: [null, ...investigators] })[0];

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

test.each([
  ["any", 1 - 0.6 * 0.8, 1 - 0.6 * 0.8 * 0.5],
  ["all", 0.4 * 0.2, 0.4 * 0.2 * 0.5],
  ["lowest", 0.2, 0.2],
])("a roll by %s has a chance for the smallest party and the largest", (by, two, three) => {
  const scenario = { investigators, party: { min: 2, max: 4 } };
  expect(checkChances({ skill: "开锁", by }, scenario)).toMatchObject([
    { count: 2, least: expect.closeTo(two) },
    { count: 3, least: expect.closeTo(three) },
  ]);
});

test.each([20, 40, 70])("an opposed roll against %i is won as often as all rolls say", (value) => {
  const level = (roll, skill) =>
    [1, skill / 5, skill / 2, skill].filter((most) => roll <= most).length;
  let wins = 0;
  for (let ours = 1; ours <= 40; ours++) {
    for (let theirs = 1; theirs <= 100; theirs++) {
      const lead = level(ours, 40) - level(theirs, value);
      if (lead > 0 || (lead === 0 && value <= 40)) wins++;
    }
  }
  expect(chance({ skill: "开锁", against: { value } }).least).toBeCloseTo(wins / 10_000, 6);
});
