import { compile, holds, runWalkthrough } from "@casewright/engine";
import {
  authorEntryText,
  explain,
  lastChanges,
  obstaclesHere,
  slotName,
  valueText,
  verdictsOn,
} from "@casewright/engine/debug";
import { setupFor, Timeline, testWalkthroughs } from "@casewright/engine/playtest";
import { expect, test } from "vitest";
import { generated, ledger } from "../conformance";
import { act, add, ran, scenarioWith, table } from "../play/table";

test("an explanation says which parts hold, and what they read", () => {
  const { game } = ran([add(2)]);
  const { program, state } = game;
  const told = ({ holds, parts, slots, skillValue }) => [
    holds,
    ...slots.map(
      (slot) =>
        `${slotName(program, slot, "en")} ${valueText(program, slot, state.get(slot), "en")}`,
    ),
    ...(skillValue ? [skillValue] : []),
    ...parts.map(told),
  ];
  const condition = {
    at_least: 3,
    of: [
      { not: "lit" },
      { variable: { id: "n", gt: 2, lt: 9 } },
      { skill: { id: "侦查", gte: 50 } },
    ],
  };
  expect(told(explain(game, condition))).toEqual([
    false,
    [true, [false, "Lit off"]],
    [false, "Count 2"],
    [true, 60],
  ]);
});

test("the last change of a value is found with the field that made it", () => {
  const { game } = ran([add(2), "lit", add(3), add(0)]);
  const entry = lastChanges(game).get(game.program.slots.find("variable", "n"));
  expect(authorEntryText(game.program, entry, "zh")).toBe("变量 Count：2 → 5");
  expect(game.sources.get(entry.id).path).toEqual(["actions", 0, "then", 2]);
});

test("each obstacle, rule and beat has its standing", () => {
  const { game, step } = table({
    actions: [
      { verb: "once", once: true },
      { verb: "a", need: ["lit"] },
      { verb: "b", need: ["lit"], refusal: "no" },
      { verb: "fine" },
    ],
    items: [
      { id: "box", name: "Box", at: "hall" },
      { id: "gem", name: "Gem", at: "box" },
    ],
    events: [{ id: "e", name: "E", at: "hall" }],
    pages: [
      { event: "e", page: 1 },
      { event: "e", page: 2 },
      { event: "e", page: 3, when: "lit" },
    ],
    rules: [{ when: "lit" }, { when: { not: "lit" } }],
    beats: [{ id: "b", title: "B", done_then: ["f1"] }],
  });
  step(act("once"));
  const brief = ({ kind, standing, conditions }) =>
    [kind, standing, ...conditions.map(({ explanation }) => explanation.condition)].join(" ");
  expect(obstaclesHere(game).map(brief)).toEqual([
    "action spent",
    "action hidden lit",
    "action blocked lit",
    "item out_of_reach box:open",
    "page inactive lit",
    "page outranked",
  ]);
  expect([0, 1].map((index) => verdictsOn(game, { table: "rules", index })[0].standing)).toEqual([
    "waiting",
    "fired",
  ]);
  expect(verdictsOn(game, { table: "beats", index: 0 }).map(brief)).toEqual(["beat available f1"]);
});

test("a setup for a page makes it the active one, with the player there", () => {
  const program = compile(ledger.scenario);
  const { settings } = setupFor(program, { table: "pages", index: 1 });
  expect(settings.map(({ id, value }) => [id, value])).toEqual([
    ["sw.alarm", 1],
    ["npc.landlady", "loc.hall"],
  ]);

  const found = generated.flatMap(({ scenario }) => {
    const each = compile(scenario);
    return [...each.scenes.values()]
      .flatMap(({ pages }) => pages)
      .map(({ index }) => setupFor(each, { table: "pages", index }).sufficient);
  });
  expect(found.filter(Boolean).length / found.length).toBeGreaterThan(0.7);
});

test("a setup sets numbers to the nearest value that will do, and owns up when none will", () => {
  const pages = [
    { event: "e", page: 1, when: { variable: { id: "n", gte: 3 } } },
    { event: "e", page: 2, when: { not: "lit" } },
    { event: "e", page: 0, when: { any: [] } },
  ];
  const program = compile(scenarioWith({ events: [{ id: "e", name: "E", at: "yard" }], pages }));
  const { settings } = setupFor(program, { table: "pages", index: 0 });
  expect(settings.map(({ value }) => value)).toEqual(["yard", 1, 3]);
  const { game } = new Timeline(program, { setup: settings });
  expect(holds(game.state, program.scenes.get("e").pages[1].present)).toBe(true);
  expect(setupFor(program, { table: "pages", index: 2 }).sufficient).toBe(false);
});

test("coverage lists what no walkthrough passes through", () => {
  const { results, coverage } = testWalkthroughs(ledger.scenario, { win: ledger.walkthrough });
  expect(results).toEqual([{ file: "win", name: "撬锁读账", passed: true, ending: "end.docks" }]);
  expect(coverage.missed.map(({ kind, at, label }) => `${kind} ${label ?? at.index}`)).toEqual([
    "location 2",
    "fact 0",
    "page 0",
    "exit 布帘",
    "exit 布帘",
    "action 观察",
    "action 观察",
  ]);
});

test("options and both results of a check are covered one by one", () => {
  const scenario = scenarioWith({
    actions: [
      { verb: "do", skill: "侦查", then: [{ choice: [{ label: "{{pc}}" }, { label: "b" }] }] },
    ],
  });
  const one = { name: "one", steps: [{ ...act("do"), rolls: [5], choose: ["{{pc}}"] }] };
  expect(runWalkthrough(compile(scenario), one).passed).toBe(true);
  const { results, coverage } = testWalkthroughs(scenario, {
    one,
    stranger: { ...one, investigator: "bob" },
  });
  expect(coverage.missed.filter(({ at }) => at.path[0] === "actions")).toMatchObject([
    { kind: "failure" },
    { kind: "option", label: "b" },
  ]);
  expect(results[1].failure.fault).toEqual({ code: "no_investigator", id: "bob" });
});
