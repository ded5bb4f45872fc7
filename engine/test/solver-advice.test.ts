import { compile } from "@casewright/engine";
import { Game, saveGame, startGame } from "@casewright/engine/play";
import { Adviser } from "@casewright/engine/solver";
import { describe, expect, test } from "vitest";
import { isJudged } from "../src/screen";
import { bruteForce } from "./brute-force";
import { randomScenario } from "./random-scenario";
import { countingClock } from "./solver-verdicts";

const advise = (game, adviser = new Adviser(game.program)) =>
  adviser.advise(saveGame(game), { now: countingClock() });

/** Plays steps with forced rolls on from where a game stands. */
function playOn(game, steps) {
  for (const { rolls = [], choose = [], ending: _, ...command } of steps) {
    expect(game.play(command, { answers: choose, forced: rolls }).ok).toBe(true);
    game.passFeints();
  }
  return game;
}

const cellar = (more = {}) =>
  compile({
    format: 1,
    id: "cellar",
    title: "地窖",
    start: "hall",
    investigators: [{ id: "lin", name: "林", hp: 10, san: 50, skills: { 锁匠: 40 } }],
    locations: [
      { id: "hall", title: "门厅", exits: [{ to: "cellar", via: "跳下" }] },
      {
        id: "cellar",
        title: "地窖",
        actions: [{ verb: "照亮", need: ["lamp:held"], then: [{ end: "won" }] }],
      },
    ],
    items: [{ id: "lamp", name: "灯", at: "hall", takeable: true }],
    endings: [{ id: "won", title: "胜", win: true }],
    ...more,
  });
const jump = { do: "go", to: "cellar", via: "跳下" };

test("it warns of the jump until the lamp is taken, and hints at the lamp", () => {
  const game = startGame(cellar());
  const { winnable, hint, warnings, settled } = advise(game);
  expect([winnable, settled, hint[0].target]).toEqual([true, true, "lamp"]);
  expect(warnings).toMatchObject([
    { command: jump, certain: true, kind: "trap", obstacles: [{ missing: ["lamp:held"] }] },
  ]);
  expect(advise(playOn(game, hint.slice(0, 1))).warnings).toEqual([]);
});

test("a step counts as judged only once the solver has settled it", () => {
  const game = startGame(cellar());
  const early = [];
  const advice = new Adviser(game.program).advise(saveGame(game), {
    now: () => 0,
    onAdvice: (partial) => {
      early.push({ ...partial });
    },
  });
  expect([undefined, ...early, advice].map((each) => isJudged(each, jump))).toEqual([
    false,
    false,
    true,
  ]);
  const short = { ...advice, settled: false, unjudged: [advice.warnings[0].command] };
  expect([jump, advice.hint[0]].map((step) => isJudged(short, step))).toEqual([false, true]);
});

test("a ruling can put a thing where play never would", () => {
  const game = playOn(startGame(cellar()), [jump]);
  expect(advise(game)).toMatchObject({ winnable: false, obstacles: [{ missing: ["lamp:held"] }] });
  game.play({ do: "rule", then: [{ move: { who: "lamp", to: "cellar" } }] });
  expect(playOn(game, advise(game).hint).ending.id).toBe("won");
});

test("a long rest is short of time, and no trap", () => {
  const program = cellar({
    clock: "clock",
    time: 1,
    variables: [{ id: "clock", name: "时间" }],
    npcs: [{ id: "cat", name: "猫", at: "hall", actions: [{ verb: "陪", time: 8 }] }],
    endings: [
      { id: "won", title: "胜", win: true },
      { id: "late", title: "迟", when: { clock: { id: "clock", gte: 10 } } },
    ],
  });
  const kinds = advise(startGame(program)).warnings.map(({ kind }) => kind);
  expect(kinds).toEqual(["trap", "time"]);
});

describe("while a question is open", () => {
  const asking = (action) => {
    const items = [{ id: "lamp", name: "灯", at: "hall", actions: [{ verb: "动", ...action }] }];
    return startGame(cellar({ items }));
  };
  const command = { do: "act", target: "lamp", action: "动" };

  test("it marks the answer that loses, and names one that wins", () => {
    const choice = [
      { label: "砸", then: [{ move: { who: "lamp", to: null } }] },
      { label: "拿", then: ["lamp:held"] },
    ];
    const game = asking({ then: [{ choice }] });
    game.play(command);
    expect(advise(game)).toMatchObject({
      answer: "拿",
      warnings: [{ command, choose: ["砸"], certain: true }],
    });
  });

  test("the dice that have fallen stay as they fell", () => {
    const game = asking({ skill: "锁匠", push: [], then: ["lamp:held"] });
    const risks = () => advise(game).warnings.map(({ choose, certain }) => [...choose, certain]);
    expect(risks()).toContainEqual(["accept", false]);
    game.play(command, { answers: [], forced: [80] });
    expect(risks()).toEqual([
      ["accept", true],
      ["push", false],
    ]);
    expect(advise(game).hint[0].rolls[0]).toBe(80);
  });
});

test.each([1, 2])("in format %i it agrees with brute force wherever a game stands", (format) => {
  let [won, lost, warned] = [0, 0, 0];
  for (let seed = 0; seed < 60 / format ** 2; seed++) {
    const program = compile(randomScenario(seed, format));
    const truth = bruteForce(program, 150);
    const living = truth?.following(truth.origin).filter(({ ending }) => !ending) ?? [];
    const adviser = new Adviser(program);
    const isLost = ({ kind, ending }) => (ending ? !ending.win : kind !== "fine");
    for (const position of living.filter((_, at) => at % 23 === 0)) {
      const game = new Game(program);
      for (const [slot, value] of position.values.entries()) game.state.set(slot, value);
      game.state.journal.length = 0;
      const { winnable, hint, warnings } = advise(game, adviser);
      expect(winnable, `seed ${seed}`).toBe(!isLost(position));
      for (const { command } of warnings) {
        const edges = position.edges.filter(({ move }) => move.command === command);
        expect(edges.some((edge) => isLost(edge.position))).toBe(true);
      }
      if (winnable) expect(playOn(game, hint).ending.win).toBe(true);
      [won, lost, warned] = [
        won + Number(winnable),
        lost + Number(!winnable),
        warned + warnings.length,
      ];
    }
  }
  expect(Math.min(won, lost, warned)).toBeGreaterThanOrEqual(3);
});
