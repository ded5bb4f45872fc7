import { checkScenario, hasErrors } from "@casewright/engine/analysis";
import { describe, expect, test } from "vitest";
import { makePartyStory } from "../../bench/make-party-story";
import { makeStory } from "../../bench/make-story";
import { countingClock, solveScenario } from "./solver-verdicts";

// In the first, madness takes all but a point of what can be lost. Both have a foe who bars the way back.
test.each([2003, 2015])("party one-shot %i, with fights and two days, is settled", (seed) => {
  const story = makePartyStory(seed);
  expect(hasErrors(checkScenario(story))).toBe(false);
  const verdict = solveScenario(story, { chance: false, allTraps: false, seconds: 20 });
  expect(verdict).toMatchObject({ complete: true, endings: { good: { reachable: true } } });
});

test("a step with thousands of outcomes is not judged past the budget", () => {
  const now = countingClock();
  solveScenario(makePartyStory(2002), { now, seconds: 1, chance: false });
  expect(now()).toBeLessThan(1400);
});

test.each([5, 16, 55])("random one-shot %i is settled", (seed) => {
  const story = makeStory(seed);
  expect(hasErrors(checkScenario(story))).toBe(false);
  const verdict = solveScenario(story, { chance: false, allTraps: false });
  expect(verdict).toMatchObject({ complete: true, endings: { good: { reachable: true } } });
});

const hall = (actions, more = {}) => ({
  format: 1,
  id: "test",
  title: "测试",
  start: "hall",
  investigators: [{ id: "lin", name: "林", hp: 10, san: 12, skills: { 侦查: 50, 斗殴: 50 } }],
  locations: [{ id: "hall", title: "门厅", actions }],
  endings: [{ id: "won", title: "胜", win: true }],
  ...more,
});
const variable = (id, rest) => ({ variable: { id, ...rest } });

describe("a spell that costs sanity", () => {
  const spell = (...others) =>
    hall(
      [
        {
          verb: "念咒",
          need: [variable("foe", { gt: 0 })],
          then: [{ sanity: "1/1d6" }, variable("foe", { set: 0 })],
        },
        ...others,
      ],
      { variables: [{ id: "foe", name: "怪物", value: 9, min: 0, max: 9 }] },
    );
  const insane = (scenario) =>
    solveScenario(scenario, { mostPositions: 0 }).endings.insane.reachable;

  test("cannot drive mad if it ends the fight for good", () => {
    expect(insane(spell({ verb: "打", then: [variable("foe", { sub: "1d4" })] }))).toBe(false);
  });

  test.each([{ add: 1 }, { sub: -1 }, { set: 3 }])("can if the foe comes back by %o", (change) => {
    expect(insane(spell({ verb: "等", then: [variable("foe", change)] }))).toBe(true);
  });
});

test("luck does not hang on a check whose failure gives as much", () => {
  const hit = (add) => [variable("hits", { add })];
  const scenario = hall(
    [
      { verb: "读", skill: "侦查", then: ["clue"], else: ["clue"] },
      { verb: "打", skill: "斗殴", then: hit(2), else: hit(1) },
      { verb: "走", need: ["clue", variable("hits", { gte: 2 })], then: [{ end: "won" }] },
    ],
    { facts: [{ id: "clue", name: "线索" }], variables: [{ id: "hits", name: "命中" }] },
  );
  const { found, hangs_on } = solveScenario(scenario).luckless;
  expect([found, hangs_on.map(({ path }) => path.slice(0, 2))]).toEqual([false, [["actions", 1]]]);
});

test("money wasted is not passed off as time running out", () => {
  const pay = (amount) => [variable("money", { sub: amount })];
  const scenario = hall(
    [
      { verb: "赌", need: [variable("money", { gte: 1 })], then: pay(1) },
      { verb: "等" },
      { verb: "买票", once: true, then: [...pay(150), "ticket"] },
      { verb: "上船", need: ["ticket", variable("money", { gte: 1 })], then: [{ end: "won" }] },
    ],
    {
      clock: "clock",
      time: 1,
      switches: [{ id: "ticket", name: "船票" }],
      variables: [
        { id: "clock", name: "时间" },
        { id: "money", name: "钱", value: 155, min: 0, max: 155 },
      ],
      endings: [
        { id: "won", title: "胜", win: true },
        { id: "late", title: "迟", when: variable("clock", { gte: 60 }) },
      ],
    },
  );
  expect(solveScenario(scenario).doomed).toMatchObject({ found: true, cause: "trap" });
});
