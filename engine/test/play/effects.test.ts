import { describe, expect, test } from "vitest";
import { act, add, ran, table } from "./table";

const say = (text) => ({ say: text });

describe("variables", () => {
  test.each([
    [-7, { div: 2 }, -4],
    [-7, { mod: 3 }, -1],
    [7, { mod: -3 }, 1],
    [7, { div: 0 }, 7],
    [7, { mod: 0 }, 7],
    [-3, { mod: 3 }, 0],
    [99_999_999, { mul: 99_999_999 }, 99_999_999],
    [4, { add: { variable: "n" } }, 8],
  ])("%i with %j is %i", (value, operation, result) => {
    const variables = [{ id: "n", name: "n", value }];
    expect(ran([{ variable: { id: "n", ...operation } }], {}, { variables }).n()).toBe(result);
  });

  test("each change is clamped before the next sees it", () => {
    expect(ran([add(9), add(-1)], {}, { variables: [{ id: "n", name: "n", max: 3 }] }).n()).toBe(2);
  });

  test("a leading minus is the dice's alone, and a forced roll is their plain sum", () => {
    expect(ran([add("-2D4+1")], { rolls: [5] }).n()).toBe(-4);
  });
});

describe("HP and SAN", () => {
  test("HP stays within its start and SAN within 99", () => {
    const { view } = ran([{ resource: { hp: 5, san: 80 } }]);
    expect(view().investigator).toMatchObject({ hp: 10, san: 99 });
  });

  test("HP goes first, and at 0 nothing more runs or is rolled", () => {
    const { view, said } = ran([{ resource: { san: "-1d6", hp: -10 } }, say("after")], {
      ending: "dead",
    });
    expect(view().investigator.san).toBe(50);
    expect(said()).toEqual([]);
  });

  test.each([
    [[50], 49, []],
    [[51, 4], 46, []],
    [[51, 5], 45, ["shock"]],
    [[100], 44, ["shock"]],
    [[96, 1], 49, []],
  ])("a sanity roll of %j leaves %i", (rolls, san, heard) => {
    const { view, said } = ran([{ sanity: "1/1d6", shock: [say("shock")] }], { rolls });
    expect([view().investigator.san, said()]).toEqual([san, heard]);
  });

  test("a sanity roll never heals, and `check` conditions do not see it", () => {
    const { view, holds } = ran([{ sanity: "0/1d3-5" }], { rolls: [70, 1] });
    expect(view().investigator.san).toBe(50);
    expect(holds({ check: { skill: "理智", result: "failure" } })).toBe(false);
  });
});

describe("checks", () => {
  const outcome = (check, roll) =>
    ran([{ check }], { rolls: [roll] }).game.log.find(({ type }) => type === "check");

  test.each([
    [{}, 1, "critical"],
    [{}, 12, "extreme"],
    [{}, 30, "hard"],
    [{}, 60, "success"],
    [{}, 99, "failure"],
    [{}, 100, "fumble"],
    [{ difficulty: "hard" }, 31, "failure"],
    [{ difficulty: "hard" }, 96, "fumble"],
    [{ difficulty: "extreme" }, 13, "failure"],
    [{ dc: 60 }, 60, "success"],
    [{ dc: 61 }, 1, "failure"],
    [{ dc: 61 }, 100, "fumble"],
  ])("skill 60 with %j on a %i is %s", (fields, roll, expected) => {
    expect(outcome({ skill: "侦查", ...fields }, roll).outcome).toBe(expected);
  });

  test("`dc` in the result is the author's, or else the target number", () => {
    expect(outcome({ skill: "侦查", dc: 20 }, 5).dc).toBe(20);
    expect(outcome({ skill: "侦查", difficulty: "hard" }, 5).dc).toBe(30);
  });

  test("the best of several skills is used, through aliases and base values", () => {
    expect(outcome({ skill: ["聆听", "锁匠"] }, 5)).toMatchObject({
      skill: "锁匠",
      skillValue: 45,
    });
    expect(outcome({ skill: "聆听" }, 5).skillValue).toBe(20);
  });

  test("bonuses that hold are summed and clamped", () => {
    const bonus = [
      { when: { all: [] }, add: 2 },
      { when: { not: "lit" }, add: 2 },
      { when: "lit", add: -9 },
    ];
    expect(outcome({ skill: "侦查", bonus }, 5).bonus).toBe(2);
  });

  test.each([
    [[70], ["accept"], "else"],
    [[70, 70], ["push"], "push"],
    [[70, 100], ["push"], "push"],
    [[70, 10], ["push"], "then"],
    [[100], [], "else"],
  ])("pushing: rolls %j and answers %j run `%s`", (rolls, choose, list) => {
    const effect = {
      check: { skill: "侦查", push: [say("push")] },
      then: [say("then")],
      else: [say("else")],
    };
    expect(ran([effect], { rolls, choose }).said()).toEqual([list]);
  });

  test("a result word holds for that outcome or better, and none holds before the first check", () => {
    const holding = ({ holds }) =>
      ["success", "hard", "extreme", "critical", "failure", "fumble"].filter((result) =>
        holds({ check: { skill: "侦察", result } }),
      );
    const rolled = (roll) => holding(ran([{ check: { skill: "侦查" } }], { rolls: [roll] }));
    expect(holding(table({ actions: [{ verb: "x", skill: "侦查" }] }))).toEqual([]);
    expect(rolled(12)).toEqual(["success", "hard", "extreme"]);
    expect(rolled(100)).toEqual(["failure", "fumble"]);
  });

  test("a secret roll is logged but not shown", () => {
    const { game, view } = ran([{ check: { skill: "侦查", secret: true } }]);
    expect(game.log.map(({ type }) => type)).toContain("check");
    expect(JSON.stringify(view().log)).not.toContain("roll");
  });
});

describe("questions", () => {
  test("a choice with nothing on offer is skipped, even if an option shows as blocked", () => {
    const choice = [{ label: "a", need: ["lit"], refusal: "dark" }];
    expect(ran([{ choice }, say("on")]).said()).toEqual(["on"]);
  });

  test("while one is open the player sees what has happened, and can only answer", () => {
    const choice = [
      { label: "{{pc}} stays" },
      { label: "b", need: ["lit"], refusal: "dark" },
      { label: "c", need: ["lit"] },
    ];
    const { game, view } = table({ actions: [{ verb: "do", then: ["f1", { choice }] }] });
    game.play(act("do"));
    expect(view()).toMatchObject({ clues: [{ name: "First" }], exits: [], turn: 0 });
    expect(view().question.options).toEqual([
      { answer: "{{pc}} stays", label: "Ann stays" },
      { answer: "b", label: "b", blocked: "dark" },
    ]);
    expect([game.play(act("do")).ok, game.answer("b").ok, game.answer("c").ok]).toEqual([
      false,
      false,
      false,
    ]);
    game.answer("{{pc}} stays");
    expect(view()).toMatchObject({ question: undefined, turn: 1 });
  });

  test.each([
    ["　ＲＯＳＥ７ ", "yes"],
    ["rose 7", "no"],
  ])("the typed answer %j is a %s", (typed, heard) => {
    const ask = { ask: "?", answers: ["Rose7"], clue: "f1", then: [say("yes")], else: [say("no")] };
    expect(ran([ask], { choose: [typed] }).said()).toEqual([heard]);
  });
});

describe("moving things", () => {
  const items = [
    { id: "box", name: "Box", at: "hall" },
    { id: "tin", name: "Tin", at: "box" },
  ];

  test("a move that would put an item inside itself does nothing", () => {
    const { holds } = ran([{ move: { who: "box", to: "tin" } }], {}, { items });
    expect(holds({ at: { who: "box", is: "here" } })).toBe(true);
  });

  test("unsetting `held` removes only what is held", () => {
    const { holds } = ran(
      ["tin:held", { unset: "tin:held" }, { unset: "box:held" }],
      {},
      { items },
    );
    expect(holds({ all: [{ at: { who: "tin", is: null } }, "box:here"] })).toBe(true);
  });

  test("a location passed through counts as visited", () => {
    const { holds } = ran([
      { move: { who: "pc", to: "yard" } },
      { move: { who: "pc", to: "hall" } },
    ]);
    expect(holds({ all: ["yard:visited", "hall:here"] })).toBe(true);
  });
});

test("placeholders are filled when the text is said, and the time wraps at midnight", () => {
  const head = { clock: "n", clock_start: "23:50", time: 15 };
  expect(ran([say("{{pc}} {{time}} {{n}}"), add(1), say("{{n}}")], {}, head).said()).toEqual([
    "Ann 00:05 15",
    "16",
  ]);
});
