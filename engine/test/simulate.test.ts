import { compile, runWalkthrough } from "@casewright/engine";
import { plainText } from "@casewright/engine/prose";
import {
  compareTables,
  comparisonRemarks,
  playTables,
  simulate,
  simulationRemarks,
  tableWalkthrough,
  tally,
} from "@casewright/engine/simulate";
import { expect, test } from "vitest";
import { saltWell } from "./conformance";
import { scenarioWith } from "./play/table";
import { randomScenario } from "./random-scenario";

const endings = [
  { id: "win", title: "真相", win: true },
  { id: "lose", title: "迷雾" },
];
const simulated = (parts, games = 100) =>
  simulate(compile(scenarioWith({ endings, ...parts })), { games });
const stepsOf = (scenario, number = 1) => tableWalkthrough(compile(scenario), 0, number).steps;
const decisions = (steps) => steps.map(({ rolls, ending, ...decided }) => decided);
const headlines = (remarks) => remarks.map(({ headline }) => plainText(headline));

test("players gain nothing from what they were not shown: swapping two unseen outcomes changes no choice before either", () => {
  let compared = 0;
  for (let seed = 0; seed < 150; seed++) {
    const scenario = randomScenario(seed, 1 + (seed % 2));
    const swapped = structuredClone(scenario);
    const deeds = [...swapped.locations, ...swapped.items, ...swapped.npcs].flatMap(
      ({ id, actions = [] }) => actions.map((action) => ({ id, action })),
    );
    const pair = [deeds[seed % deeds.length], deeds[(seed * 7 + 1) % deeds.length]];
    if (pair[0] === pair[1]) continue;
    const [first, second] = pair.map(({ action }) => action);
    // One of them now wins outright, which anyone who peeked would head for.
    [first.then, second.then] = [[...(second.then ?? []), { end: "win" }], first.then];
    const isEither = ({ target, action }) =>
      pair.some((deed) => deed.id === target && deed.action.verb === action);
    const [before, after] = [scenario, swapped].map((each) => {
      const steps = decisions(stepsOf(each));
      const met = steps.findIndex(isEither);
      return met < 0 ? steps : [...steps.slice(0, met), { ...steps[met], choose: undefined }];
    });
    expect(after, `seed ${seed}`).toEqual(before);
    compared += before.length - 1;
  }
  expect(compared).toBeGreaterThan(1000);
});

test("ids tell players nothing", () => {
  const renamed = (value) =>
    JSON.parse(JSON.stringify(value).replace(/\b(loc|npc|it|f)\.(?=[a-z])/g, "win.$1_"));
  expect(stepsOf(renamed(saltWell.scenario))).toEqual(renamed(stepsOf(saltWell.scenario)));
});

test("any game replays as a walkthrough, to the ending that was counted", () => {
  for (let seed = 0; seed < 40; seed++) {
    const program = compile(randomScenario(seed, 2));
    const [table] = playTables(program, seed, 7, 1);
    const { failure, game } = runWalkthrough(program, tableWalkthrough(program, seed, 7));
    expect([failure, game.ending?.id, game.turn], `seed ${seed}`).toEqual([
      undefined,
      table.ending,
      table.steps,
    ]);
  }
});

test("a seed gives the same result however the games are shared out, and another seed another", () => {
  const program = compile(saltWell.scenario);
  const whole = simulate(program, { games: 12, seed: 3 });
  const later = playTables(compile(saltWell.scenario), 3, 6, 7);
  expect(tally(program, 3, [...playTables(program, 3, 1, 5), ...later])).toEqual(whole);
  expect(simulate(program, { games: 12, seed: 4 }).steps).not.toEqual(whole.steps);
  expect(
    Object.values(whole.endings).reduce((sum, share) => sum + share, whole.unfinished),
  ).toBeCloseTo(1, 4);
});

test("between things that look alike they choose by lot, whichever is written first", () => {
  const actions = endings.map(({ id }, position) => ({
    verb: `拉第 ${position} 根杆`,
    then: [{ end: id }],
  }));
  for (const order of [actions, actions.toReversed()])
    expect(Math.abs(simulated({ actions: order }, 400).endings.win - 0.5)).toBeLessThan(0.08);
});

test("they answer only with the clue, and come back once they have it", () => {
  const ask = { ask: "密码？", answers: ["42"], clue: "f1", then: [{ end: "win" }] };
  const locations = (actions) => [
    {
      id: "hall",
      title: "大厅",
      exits: [{ to: "yard", via: "门" }],
      actions: [{ verb: "拨号", then: [ask] }],
    },
    { id: "yard", title: "院子", exits: [{ to: "hall", via: "门" }], actions },
  ];
  expect(simulated({ locations: locations([]) }, 10)).toMatchObject({
    endings: { win: 0 },
    unfinished: 1,
  });
  expect(simulated({ locations: locations([{ verb: "读", reveals: ["f1"] }]) }).endings.win).toBe(
    1,
  );
});

test("they do not give up while there is something to look at", () => {
  const actions = [
    { verb: "放弃调查，回家", then: [{ end: "lose" }] },
    { verb: "翻抽屉", reveals: ["f1"] },
    { verb: "对质", need: ["f1", "yard:visited"], then: [{ end: "win" }] },
  ];
  expect(simulated({ actions }).endings.win).toBe(1);
});

const party = {
  format: 2,
  party: { min: 2, max: 2 },
  investigators: [
    { id: "ann", name: "Ann", hp: 10, san: 50, skills: { 侦查: 30 } },
    { id: "bob", name: "Bob", hp: 10, san: 50, skills: { 侦查: 80 } },
  ],
};

test("they send the best member, and tend their wounds before going on", () => {
  const actions = [
    {
      verb: "搜查",
      skill: "侦查",
      then: [{ resource: { hp: -7 } }],
      else: [{ resource: { hp: -7 } }],
    },
    { verb: "包扎", resource: { hp: 5 } },
  ];
  expect(stepsOf(scenarioWith({ ...party, actions })).slice(1, 4)).toMatchObject([
    { action: "搜查", who: "bob" },
    { action: "包扎", who: "bob" },
    { do: "go" },
  ]);
});

test("they beat a weak foe, and mostly run from one that they cannot hurt", () => {
  const against = (armor) => {
    const attacks = [{ name: "爪", skill: 40, damage: "1d2" }];
    const npcs = [
      { id: "foe", name: "它", at: "yard", hp: 3, armor, states: ["hostile"], attacks },
    ];
    return simulated({ ...party, npcs, endings: [{ ...endings[0], when: "foe:down" }] }, 40);
  };
  expect(against(0).endings.win).toBeGreaterThan(0.8);
  expect(against(50).unfinished).toBeGreaterThan(0.6);
});

const tideTable = (dc) =>
  scenarioWith({
    endings,
    facts: [
      { id: "f1", name: "潮汐表" },
      { id: "f2", name: "闲话" },
    ],
    actions: [
      { verb: "翻书", skill: "侦查", difficulty: dc, reveals: ["f1"] },
      { verb: "打听", skill: "侦查", difficulty: "extreme", reveals: ["f2"] },
      { verb: "出海", need: ["f1"], then: [{ end: "win" }] },
      { verb: "回家", then: [{ end: "lose" }] },
    ],
  });

test("a rare clue is remarked on only if a good ending needs it", () => {
  const scenario = tideTable("extreme");
  const simulation = simulate(compile(scenario), { games: 200 });
  const share = Math.round(simulation.facts.f1 * 100);
  expect(Math.abs(share - 12)).toBeLessThan(6);
  const said = headlines(simulationRemarks({ scenario, language: "zh" }, simulation));
  expect(said).toContain(`只有 ${share}% 的桌找到了「潮汐表」，而好结局需要它`);
  expect(said.join()).not.toContain("闲话");
});

test("after an edit, it says what moved, and nothing if nothing did", () => {
  const [hard, easy] = ["extreme", "regular"].map((dc) =>
    playTables(compile(tideTable(dc)), 0, 1, 200),
  );
  const comparison = compareTables(hard, easy);
  const win = comparison.shifts.find(({ id }) => id === "win");
  expect(win.after - win.before).toBeGreaterThan(0.35);
  expect([hard, easy].map((tables) => tables[win.example - 1].ending)).toEqual(["lose", "win"]);
  const voice = { scenario: tideTable("regular"), language: "en" };
  expect(plainText(comparisonRemarks(voice, comparison)[0].details[0].sentence)).toMatch(
    /^“(真相|迷雾)”: \d+% → \d+%$/,
  );
  expect(compareTables(easy, easy)).toEqual({ differing: 0, shifts: [] });
});
