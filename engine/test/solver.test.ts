import { readFileSync } from "node:fs";
import { compile, runWalkthrough } from "@casewright/engine";
import { plainText } from "@casewright/engine/prose";
import { remarksOn } from "@casewright/engine/remarks";
import { playsTheSame } from "@casewright/engine/solver";
import { describe, expect, test } from "vitest";
import { makeMystery } from "../../bench/make-mystery.mjs";
import { puzzles } from "./conformance";
import { plain, solveScenario } from "./solver-verdicts";

const puzzle = (name) => structuredClone(puzzles.find((each) => each.name === name).scenario);
const said = (scenario, verdict, language = "zh") =>
  remarksOn({ scenario, language }, verdict).flatMap(({ headline, details }) =>
    [headline, ...details.map(({ sentence }) => sentence)].map(plainText),
  );

const base = {
  format: 1,
  id: "test",
  title: "测试",
  start: "hall",
  investigators: [
    { id: "weak", name: "甲", hp: 10, san: 60, skills: { 锁匠: 20 } },
    { id: "deft", name: "乙", hp: 10, san: 60, skills: { 锁匠: 70 } },
  ],
};

describe("a mystery too large to list", () => {
  const verdicts = {
    none: { win: true, stuck: false, luckless: true, chance: 1 },
    trap: { win: true, stuck: true, luckless: true, chance: 1 },
    luck: { win: true, stuck: true, luckless: false, chance: 0.78 },
    sealed: { win: false, stuck: true, luckless: false, chance: 0 },
  };
  test.each(Object.entries(verdicts))(
    "with the plant %s, whatever its table order",
    (plant, right) => {
      const scenario = makeMystery(24, plant);
      for (const table of ["locations", "items", "facts", "events"]) scenario[table].reverse();
      const verdict = solveScenario(scenario);
      expect(verdict.complete).toBe(true);
      expect(plain(verdict)).toMatchObject({
        endings: { "end.dawn": right.win, dead: false, insane: false },
        stuck: right.stuck,
        doomed: false,
        luckless: right.luckless,
      });
      expect(verdict.win_chance).toEqual({ low: right.chance, high: right.chance });
    },
  );

  test("has no idle step in its walkthroughs", () => {
    const scenario = makeMystery(24, "none");
    const program = compile(scenario);
    const { walkthrough } = solveScenario(scenario).endings["end.dawn"];
    for (const skipped of walkthrough.steps.keys()) {
      const steps = walkthrough.steps.toSpliced(skipped, 1);
      const { passed, game } = runWalkthrough(program, { ...walkthrough, steps });
      expect(passed && game.ending).toBeFalsy();
    }
  });

  test("reports what it settled, and names what was hard, when time runs out", () => {
    const verdict = solveScenario(makeMystery(60, "none"), { seconds: 0.02 });
    expect(verdict).toMatchObject({ complete: false, stuck: { found: null } });
    expect(verdict.endings.dead).toEqual({ reachable: false });
    expect(verdict.hard[0]).toBe("var.minutes");
  });
});

describe("a deadline", () => {
  const timed = (guarded) => ({
    ...base,
    clock: "clock",
    time: 1,
    variables: [{ id: "clock", name: "时间" }],
    items: [{ id: "lamp", name: "提灯", at: "hall", takeable: true }],
    locations: [
      {
        id: "hall",
        title: "门厅",
        actions: [{ verb: "等" }],
        exits: [{ to: "yard", via: "门" }],
      },
      {
        id: "yard",
        title: "院子",
        exits: [
          { to: "hall", via: "门" },
          { to: "well", via: "竖井", need: guarded ? ["lamp:held"] : [] },
        ],
      },
      {
        id: "well",
        title: "井底",
        actions: [{ verb: "等" }],
        exits: [{ to: "out", via: "地道", need: ["lamp:held"] }],
      },
      { id: "out", title: "外面" },
    ],
    endings: [
      { id: "free", title: "脱身", win: true, when: "out:here" },
      { id: "late", title: "太迟", when: { clock: { id: "clock", gte: 40 } } },
    ],
  });

  test("does not hide a real trap", () => {
    const scenario = timed(false);
    const verdict = solveScenario(scenario);
    expect(verdict.doomed).toMatchObject({ found: true, cause: "trap", left_behind: ["lamp"] });
    expect(said(scenario, verdict)[0]).toBe(
      "没拿提灯就经“竖井”去了井底，之后游戏还在继续，却再也赢不了（2 步）",
    );
  });

  test("is told apart from one", () => {
    const scenario = timed(true);
    const verdict = solveScenario(scenario);
    expect(verdict.doomed).toMatchObject({ found: true, cause: "time", trap_free: true });
    expect(remarksOn({ scenario, language: "en" }, verdict)[0].kind).toBe("clear");
  });
});

describe("an unbounded counter", () => {
  const shop = (actions, when) => ({
    ...base,
    variables: [{ id: "coins", name: "钱" }],
    facts: [{ id: "map", name: "地图" }],
    locations: [{ id: "hall", title: "店", actions }],
    endings: [{ id: "won", title: "胜", win: true, when }],
  });
  const change = (amount) => ({ variable: { id: "coins", add: amount } });
  const has = (bounds) => ({ variable: { id: "coins", ...bounds } });

  test("that rises and falls is settled", () => {
    const buy = { verb: "买", need: [has({ gte: 5 })], then: [change(-5), "map"] };
    const verdict = solveScenario(shop([{ verb: "干活", then: [change(2)] }, buy], "map"));
    expect(verdict).toMatchObject({ complete: true, stuck: { found: false } });
    expect(verdict.endings.won.walkthrough.steps).toHaveLength(4);
  });

  test("that steps over the one value that wins is stuck from the start", () => {
    const verdict = solveScenario(shop([{ verb: "干活", then: [change(2)] }], has({ eq: 7 })));
    expect(plain(verdict)).toMatchObject({ endings: { won: false }, stuck: true });
  });

  test("with a far threshold is counted up to it", () => {
    const verdict = solveScenario(shop([{ verb: "干活", then: [change(1)] }], has({ gte: 3000 })));
    expect(verdict).toMatchObject({ complete: true, stuck: { found: false } });
    expect(verdict.endings.won.walkthrough.steps).toHaveLength(3000);
  });
});

test("a story with a deadline, sanity rolls, a fight and a one-way passage is settled", () => {
  const story = JSON.parse(
    readFileSync(new URL("../../bench/stories/weather-station.json", import.meta.url), "utf8"),
  );
  const verdict = solveScenario(story, { seconds: 4 });
  expect(verdict).toMatchObject({ complete: true, unreachable: [], stuck: { found: false } });
  expect(Object.values(verdict.endings).every(({ walkthrough }) => walkthrough)).toBe(true);
});

test("each investigator has their own result", () => {
  const pick = { verb: "撬", skill: "开锁", dc: 60, then: [{ end: "won" }] };
  const scenario = {
    ...base,
    locations: [{ id: "hall", title: "门厅", actions: [pick] }],
    endings: [{ id: "won", title: "胜", win: true }],
  };
  expect(solveScenario(scenario).win_chance.high).toBe(0);
  expect(solveScenario(scenario, { investigator: "deft" }).win_chance.low).toBe(0.7);
});

test("findings name the point of no return, what is missing, and the checks that luck hangs on", () => {
  const lamp = puzzle("forgotten-lamp");
  expect(said(lamp, solveScenario(lamp)).slice(0, 2)).toEqual([
    "没拿提灯就经“门”去了well，之后无法到达任何结局（1 步）",
    "well › 出口“门”需要 持有 提灯，但已经办不到了",
  ]);
  const sealed = makeMystery(12, "sealed");
  expect(solveScenario(sealed).obstacles["loc.outside"][0].missing).toEqual(["item.w1.key:held"]);
  const lucky = makeMystery(12, "luck");
  expect(said(lucky, solveScenario(lucky), "en")).toEqual(
    expect.arrayContaining([
      "Winning takes luck: it hangs on these checks",
      "2区书房 › action “翻书”",
      "2区卧室 › action “搜查”",
    ]),
  );
});

test("only edits that can affect play make a verdict stale", () => {
  const scenario = makeMystery(12, "none");
  const edited = (edit) => {
    const copy = structuredClone(scenario);
    edit(copy);
    return playsTheSame(scenario, copy, "pc.lin");
  };
  expect(
    edited((copy) => Object.assign(copy.locations[1], { title: "新", keeper: { notes: "…" } })),
  ).toBe(true);
  expect(edited((copy) => Object.assign(copy.pages[0].then[0], { say: "改了" }))).toBe(true);
  expect(edited((copy) => copy.locations[1].exits.pop())).toBe(false);
  expect(edited((copy) => Object.assign(copy.investigators[0].skills, { 侦查: 5 }))).toBe(false);
  expect(edited((copy) => Object.assign(copy.endings[0], { win: false }))).toBe(false);
  expect(edited((copy) => copy.locations.reverse())).toBe(false);
});
