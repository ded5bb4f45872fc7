import { readFileSync } from "node:fs";
import { compile, runWalkthrough } from "@casewright/engine";
import { solve, solveChance } from "@casewright/engine/solver";
import { describe, expect, test } from "vitest";
import { makeMystery } from "../../bench/make-mystery.mjs";
import { endless } from "../src/solver/model/budget";
import { Inquiry } from "../src/solver/stages/inquiry";
import { contentExplorer } from "../src/solver/stages/witnesses";
import { saltWell } from "./conformance";
import { countingClock, solveScenario } from "./solver-verdicts";

/** Stops the solver at the first verdict that is enough. */
function firstVerdict(program, isEnough) {
  const found = new Error("enough");
  let latest = {};
  const onFindings = (verdict) => {
    latest = verdict;
    if (isEnough(verdict)) throw found;
  };
  expect(() => solve(program, { now: countingClock(), seconds: 30, onFindings })).toThrow(found);
  return latest;
}

function seedArk() {
  const path = new URL("../../bench/puzzles/seed-ark.json", import.meta.url);
  return compile(JSON.parse(readFileSync(path, "utf8")));
}

test("content deep in a puzzle is sought for its own sake", () => {
  const inquiry = new Inquiry(seedArk());
  contentExplorer(inquiry)(endless());
  expect([...inquiry.open]).toEqual([]);
});

test("a puzzle of things to carry is won, and told of, before any proof", () => {
  const program = seedArk();
  const { endings, stuck } = firstVerdict(program, ({ endings }) => endings.won.reachable);
  expect(runWalkthrough(program, endings.won.walkthrough).game.ending.id).toBe("won");
  expect(stuck.found).toBeNull();
});

test("a party finds each of the author's endings, timed ones too, without pacing", () => {
  const { scenario } = saltWell;
  const ids = scenario.endings.map(({ id }) => id);
  const isEnough = ({ endings }) => ids.every((id) => endings[id].reachable);
  const { endings } = firstVerdict(compile(scenario), isEnough);
  for (const id of ids) expect(endings[id].walkthrough.steps.length).toBeLessThan(150);
});

test("failing each check that a win hangs on is found to stick, with no sets", () => {
  const stages = [];
  const options = { chance: false, allTraps: false, onStage: (stage) => stages.push(stage) };
  expect(solveScenario(makeMystery(48, "luck"), options).stuck.found).toBe(true);
  expect(stages).not.toContain("proofs");
});

test("a map too large for the budget leaves everything open, and says so", () => {
  const verdict = solveScenario(makeMystery(600, "none"), { seconds: 0.003 });
  expect(verdict).toMatchObject({ complete: false, unreachable: [], stuck: { found: null } });
  expect(verdict.unsettled).toContain("loc.outside");
});

describe("without listing, the chance of winning", () => {
  const sleuth = (id) => ({ id, name: id, hp: 6, san: 50, skills: { 侦查: 50, 聆听: 40 } });
  const chanceOf = (actions, need, size = 1, more = {}) => {
    const scenario = {
      format: 2,
      id: "test",
      title: "测试",
      start: "hall",
      party: { min: size, max: size },
      investigators: ["a", "b", "c"].map(sleuth),
      switches: ["x", "y", "z"].map((id) => ({ id, name: id })),
      locations: [{ id: "hall", title: "门厅", actions }],
      endings: [{ id: "won", title: "胜", win: true, when: { all: need } }],
      ...more,
    };
    return solveChance(compile(scenario), { now: countingClock(), mostPositions: 0 });
  };
  const exactly = (chance) => ({ low: expect.closeTo(chance, 4), high: expect.closeTo(chance, 4) });

  test("is exact where it hangs on several checks", () => {
    const actions = [
      { verb: "看", skill: "侦查", then: ["x"] },
      { verb: "听", skill: "聆听", then: ["x"] },
      { verb: "再听", skill: "聆听", then: ["y"] },
    ];
    expect(chanceOf(actions, ["x", "y"])).toEqual(exactly((1 - 0.5 * 0.6) * 0.4));
  });

  test("gives each member a roll in a group check", () => {
    const actions = [{ verb: "看", skill: "侦查", by: "any", then: ["x"] }];
    expect(chanceOf(actions, ["x"], 3)).toEqual(exactly(1 - 0.5 ** 3));
  });

  test("sees the time pass in rules that roll after the command's own dice", () => {
    const actions = [{ verb: "看", skill: "侦查", time: 60, then: ["x"] }];
    const listen = (mark) => ({ check: { skill: "聆听" }, then: [mark] });
    const more = {
      clock: "clock",
      variables: [{ id: "clock", name: "时间" }],
      rules: ["y", "z"].map((mark) => ({ daily: "00:30", then: [listen(mark)] })),
    };
    expect(chanceOf(actions, ["x", "y", "z"], 2, more).low).toBeCloseTo(0.5 * 0.4 * 0.4, 4);
  });

  test("counts on a spell that the party can learn before a fight", () => {
    const banish = {
      verb: "念咒",
      need: ["rite", "x"],
      then: [{ resource: { who: "beast", hp: "-1d2" } }],
    };
    const attacks = [{ name: "爪", skill: 90, damage: 6 }];
    const more = {
      facts: [{ id: "rite", name: "咒文" }],
      npcs: [
        {
          id: "beast",
          name: "兽",
          at: "hall",
          hp: 3,
          armor: 2,
          skills: { 敏捷: 1 },
          attacks,
          actions: [banish],
        },
      ],
    };
    const actions = [
      { verb: "读", skill: "侦查", by: "any", then: ["rite"] },
      { verb: "惊动", then: ["beast:hostile", "x"] },
    ];
    expect(chanceOf(actions, ["beast:down"], 3, more).low).toBeGreaterThan(0.87);
  });

  test("counts the falls that kill", () => {
    const fall = (mark) => ({ verb: mark, once: true, resource: { hp: "-1d4" }, then: [mark] });
    // Two throws of 1d4 come to less than 6 in 10 of 16.
    expect(chanceOf([fall("x"), fall("y")], ["x", "y"]).low).toBeCloseTo(10 / 16, 4);
  });
});
