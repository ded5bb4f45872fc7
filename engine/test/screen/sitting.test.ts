import { compile, conditionHolds, saveGame } from "@casewright/engine";
import { choicesOf } from "@casewright/engine/player";
import {
  hintLines,
  keeperScene,
  missingClues,
  parseCheck,
  resumeSitting,
  ruleThat,
  ruleValue,
  rulingText,
  Sitting,
  saveSitting,
  sightOf,
  upcoming,
} from "@casewright/engine/screen";
import fc from "fast-check";
import { expect, test } from "vitest";
import { act, go, scenarioWith } from "../play/table";
import { wanders } from "../play/wander";

const investigators = [
  { id: "ann", name: "Ann", hp: 10, san: 50, skills: { 侦查: 40, 敏捷: 70, 斗殴: 60 } },
  { id: "bo", name: "Bo", hp: 12, san: 60, skills: { 侦查: 70, 敏捷: 30 } },
];

function sit(parts, asksRolls = true) {
  const scenario = scenarioWith({ format: 2, party: { min: 2, max: 2 }, investigators, ...parts });
  const sitting = new Sitting(compile(scenario), { seed: 1 }, asksRolls);
  sitting.attempt({ do: "start" });
  return sitting;
}
const holds = ({ game }, condition) => conditionHolds(game.state, condition);
const type = (sitting, ...values) => sitting.type(values.map((value) => ({ value })));
const reloaded = (sitting, program = sitting.game.program) =>
  resumeSitting(program, JSON.parse(JSON.stringify(saveSitting(sitting))), 9);

const search = { verb: "search", skill: "侦查", difficulty: "hard", reveals: ["f1"] };

test("a roll waits for the table, and nothing happens until it is in", () => {
  const sitting = sit({ actions: [search] });
  sitting.attempt({ ...act("search"), who: "bo" });
  expect(sitting.awaited).toMatchObject({ botLine: ".ra 困难侦查", entry: { who: "Bo" } });
  expect(sitting.game.turn).toBe(0);
  expect(type(sitting, 101)).toBe(false);
  type(sitting, 35);
  expect([sitting.awaited, holds(sitting, "f1")]).toEqual([undefined, true]);
});

test("a sanity roll asks for each member's dice in turn, and shows the place that causes it", () => {
  const npcs = [{ id: "ghost", name: "Ghost", at: "yard", sanity: "1/1d6" }];
  const sitting = sit({ npcs });
  sitting.attempt(go("yard"));
  expect(sitting.awaited.botLine).toBe(".sc 1/1d6");
  expect(sitting.awaited.sight.scene.location.id).toBe("yard");
  type(sitting, 90);
  expect(sitting.awaited.botLine).toBe(".r 1d6");
  const resumed = reloaded(sitting).sitting;
  type(resumed, 4, 10);
  expect(sightOf(resumed.game).view.party.map(({ san }) => san)).toEqual([46, 59]);
});

test("a foe's roll gives the bot its value, which the bot does not have", () => {
  const attacks = [{ name: "爪", skill: 45, damage: "1d4" }];
  const npcs = [{ id: "dog", name: "Dog", at: "hall", hp: 5, attacks, skills: { 敏捷: 90 } }];
  const sitting = sit({ npcs });
  sitting.attempt(ruleThat("dog:hostile"));
  type(sitting, 1);
  expect(sitting.awaited.botLine).toBe(".ra 爪 45");
});

test("the scene has what is blocked or hidden, what it lacks, and who is best at a secret check", () => {
  const actions = [
    { verb: "pray", need: ["f1", "lit"] },
    { ...search, secret: true },
    { verb: "recall", need: ["bo:acting"] },
  ];
  const sitting = sit({ actions });
  sitting.attempt(ruleThat("f1"));
  const tries = keeperScene(sitting.game).location.tries;
  const byLabel = Object.fromEntries(tries.map((each) => [each.label, each]));
  expect(byLabel.pray).toMatchObject({ standing: "hidden", lacks: ["lit"] });
  expect(byLabel.search).toMatchObject({
    botLine: ".rah 困难侦查",
    offer: { command: { who: "bo" } },
  });
  expect(byLabel.recall).toMatchObject({ standing: "allowed", offer: { command: { who: "bo" } } });
});

test("a clue's leads go as its sources are spent", () => {
  const sitting = sit({ actions: [search] });
  const leads = () => missingClues(sitting.game).map(({ id, leads }) => [id, leads.length]);
  expect(leads()).toEqual([
    ["f1", 1],
    ["f2", 0],
  ]);
  sitting.attempt(act("search"), [99]);
  expect(leads()).toEqual([
    ["f1", 0],
    ["f2", 0],
  ]);
});

test("what is to come is told from the present time, and a daily rule comes again", () => {
  const rules = [
    { name: "Bell", daily: "23:00", then: ["lit"] },
    { name: "Flood", when: { clock: { id: "n", gte: 600 } }, then: ["f2"] },
  ];
  const sitting = sit({ clock: "n", clock_start: "22:00", rules });
  const next = () => upcoming(sitting.game).map(({ at, from }) => [at.index, from]);
  expect(next()).toEqual([
    [0, 60],
    [1, 600],
  ]);
  sitting.attempt(ruleThat({ wait: "09:00" }));
  expect([holds(sitting, "f2"), next()]).toEqual([true, [[0, 1500]]]);
});

test("a place that is open as the game begins opens next at its own hour", () => {
  const actions = [{ verb: "shop", need: [{ hours: ["08:00", "18:00"] }] }];
  const { game } = sit({ clock: "n", clock_start: "15:00", actions });
  expect(upcoming(game).map(({ from }) => from)).toEqual([17 * 60]);
});

test("a hint tells walking to and fro as time to pass, and leaves the game alone", () => {
  const { game } = sit({ clock: "n", time: 10, actions: [{ verb: "pray" }] });
  const there = [go("yard"), go("hall")];
  const steps = [...there, ...there, ...there, act("pray"), ...there];
  expect(hintLines(game, steps)).toEqual([
    { until: 60, at: "hall" },
    ...steps.slice(6).map((step) => ({ step })),
  ]);
  expect(game.turn).toBe(0);
});

test("a ruling in a fight is nobody's turn", () => {
  const npcs = [{ id: "dog", name: "Dog", at: "hall", hp: 5, states: ["hostile"] }];
  const sitting = sit({ npcs });
  const due = () => sightOf(sitting.game).view.fight?.order.find((each) => each.due).id;
  sitting.attempt({ ...ruleThat({ resource: { hp: -1 } }), who: "bo" });
  expect([due(), sightOf(sitting.game).view.party[1].hp]).toEqual(["ann", 11]);
  const { state, program } = sitting.game;
  sitting.attempt(ruleValue(state, program.fighters.get("dog").hp, 0));
  expect(due()).toBeUndefined();
});

test("a keeper can call for any check, sanity roll or damage, in a scenario that has none", () => {
  const sitting = sit({});
  const { program } = sitting.game;
  const check = parseCheck(program, ".ra 困难 攀爬");
  expect([check, parseCheck(program, "nonsense")]).toEqual([
    { skill: "攀爬", difficulty: "hard" },
    undefined,
  ]);
  sitting.attempt({ ...ruleThat({ check }), who: "bo" }, [5]);
  expect(sitting.game.log.at(-1)).toMatchObject({ who: "Bo", skill: "攀爬", roll: 5, ok: true });
  sitting.attempt(ruleThat({ each: [{ sanity: "0/1d3" }] }));
  expect(sitting.awaited.botLine).toBe(".sc 0/1d3");
  type(sitting, 99, 2, 1);
  sitting.attempt({ ...ruleThat({ resource: { hp: "-(1d6+1)" } }), who: "bo" }, [3]);
  expect(sightOf(sitting.game).view.party).toMatchObject([
    { hp: 10, san: 48 },
    { hp: 8, san: 60 },
  ]);
});

test("numbers can be set down to nothing and up again, and the last to fall ends the game", () => {
  const sitting = sit({});
  const set = (member, value) => {
    const { state, program } = sitting.game;
    const ruling = ruleValue(state, program.members[member].hp, value);
    expect(rulingText(program, ruling, "en")).toContain(investigators[member].name);
    sitting.attempt(ruling);
  };
  set(0, 0);
  expect(holds(sitting, "ann")).toBe(false);
  set(0, 4);
  expect(holds(sitting, "ann")).toBe(true);
  set(0, 0);
  set(1, 0);
  expect(sitting.game.ending.id).toBe("dead");
});

test("a ruling is taken out alone, unless later steps rest on it", () => {
  const sitting = sit({ actions: [{ verb: "pray", need: ["f1"] }] });
  for (const deed of [ruleThat("f1"), ruleThat("f2"), act("pray"), go("yard")])
    sitting.attempt(deed);
  const [, first, second] = sitting.timeline.played;
  expect([sitting.strike(first.key), sitting.strike(second.key)]).toEqual([false, true]);
  expect(["f1", "f2", "yard:here"].map((mark) => holds(sitting, mark))).toEqual([
    true,
    false,
    true,
  ]);
});

test("an edited scenario keeps the position, even where the steps would now lead elsewhere", () => {
  const sitting = sit({ actions: [{ verb: "pray", reveals: ["f1"] }] });
  sitting.attempt(act("pray"));
  const edited = sit({ actions: [{ verb: "pray", reveals: ["f2"] }] }).game.program;
  const resumed = reloaded(sitting, edited);
  expect([resumed.historyLost, holds(resumed.sitting, "f1")]).toEqual([true, true]);
});

test("after any play, a reload has the same game, awaits the same roll, and can step back", () => {
  const property = fc.property(wanders, ({ program, seed, picks }) => {
    const sitting = new Sitting(program, { seed });
    sitting.attempt({ do: "start" });
    for (const pick of picks) {
      const { view } = sightOf(sitting.game);
      const open = choicesOf(view, "zh").filter(({ blocked }) => !blocked);
      const { command, answer = "?" } = open[pick % open.length] ?? {};
      const request = sitting.awaited?.request;
      if (!request) sitting.attempt(command ?? { do: "answer", text: answer });
      else if (pick % 3 === 0) sitting.rollOne();
      else type(sitting, request.least + (pick % (request.most - request.least + 1)));
    }
    const resumed = reloaded(sitting);
    const seen = ({ game, awaited }) => [saveGame(game).state, game.question, awaited?.botLine];
    expect(resumed.historyLost).toBe(false);
    expect(seen(resumed.sitting)).toEqual(seen(sitting));
    for (const each of [sitting, resumed.sitting]) each.undo();
    expect(seen(resumed.sitting)).toEqual(seen(sitting));
  });
  fc.assert(property, { seed: 16, numRuns: 120 });
});
