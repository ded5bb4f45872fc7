import { compile, loadGame, saveGame, startGame, viewOf } from "@casewright/engine";
import { Save } from "@casewright/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { act, add, scenarioWith, table } from "./table";
import { bytesOf, pickOne, wanders } from "./wander";

const runs = { seed: 5, numRuns: 150 };

test("saving and resuming at every step, mid-question too, gives the save of playing straight", () => {
  let questions = 0;
  fc.assert(
    fc.property(wanders, ({ program, seed, picks }) => {
      const straight = startGame(program, seed);
      let resumed = startGame(program, seed);
      for (const pick of picks) {
        questions += Number(resumed.pending !== undefined);
        const loaded = loadGame(program, JSON.parse(bytesOf(resumed)));
        expect(loaded.losses).toEqual([]);
        resumed = loaded.game;
        for (const game of [straight, resumed]) pickOne(game, pick);
        expect(bytesOf(resumed)).toBe(bytesOf(straight));
      }
      expect(viewOf(resumed)).toEqual(viewOf(straight));
      Save.parse(saveGame(resumed));
    }),
    runs,
  );
  expect(questions).toBeGreaterThan(50);
});

test("a refused command or answer changes nothing", () => {
  let refusals = 0;
  fc.assert(
    fc.property(wanders, ({ program, seed, picks }) => {
      const straight = startGame(program, seed);
      const pestered = startGame(program, seed);
      for (const pick of picks) {
        const stray = program.moves[pick % program.moves.length].command;
        const trial = loadGame(program, saveGame(pestered)).game;
        if (!trial.play(stray).ok) {
          refusals++;
          expect(pestered.play(stray).ok).toBe(false);
        }
        if (pestered.question?.kind !== "ask")
          expect(pestered.answer("no such option").ok).toBe(false);
        expect(bytesOf(pestered)).toBe(bytesOf(straight));
        for (const game of [straight, pestered]) pickOne(game, pick);
      }
    }),
    { ...runs, numRuns: 80 },
  );
  expect(refusals).toBeGreaterThan(100);
});

test("a save means the same after rules, pages, actions and records are reordered", () => {
  const reversed = (value) =>
    Object.fromEntries(
      Object.entries(value).map(([key, list]) => {
        const isTable =
          Array.isArray(list) &&
          !["investigators", "then", "done_then"].includes(key) &&
          list.every((each) => each.id ?? each.verb ?? each.when ?? each.event);
        return [key, isTable ? list.map(reversed).reverse() : list];
      }),
    );
  const sorted = (state) =>
    JSON.parse(
      JSON.stringify(state, (_, value) =>
        Array.isArray(value) ? value.map((each) => JSON.stringify(each)).sort() : value,
      ),
    );
  fc.assert(
    fc.property(wanders, ({ program, seed, picks }) => {
      const game = startGame(program, seed);
      for (const pick of picks) pickOne(game, pick);
      const { pending, ...save } = saveGame(game);
      const loaded = loadGame(compile(reversed(program.scenario)), save);
      expect(loaded.losses).toEqual([]);
      expect(sorted(saveGame(loaded.game).state)).toEqual(sorted(save.state));
    }),
    runs,
  );
});

test("after reordering, the rule that fired and the action that was spent are still those", () => {
  const rules = [
    { when: "f1", then: [add(1)] },
    { when: "f2", then: [add(10)] },
  ];
  const actions = ["f1", "f2"].map((fact) => ({ verb: fact, once: true, reveals: [fact] }));
  const before = table({ rules, actions });
  before.step(act("f1"));
  const edited = compile(
    scenarioWith({ rules: rules.toReversed(), actions: actions.toReversed() }),
  );
  const { game } = loadGame(edited, saveGame(before.game));
  expect([game.play(act("f1")).ok, game.play(act("f2")).ok]).toEqual([false, true]);
  expect(saveGame(game).state.variables).toEqual({ n: 11 });
});

test("a save from before an edit loads, and names what is gone", () => {
  const items = [{ id: "key", name: "Key", at: "hall" }];
  const before = table({
    items,
    actions: [{ verb: "do", then: ["key:held", "f1", "f2", { move: { who: "pc", to: "yard" } }] }],
  });
  before.step(act("do"));
  const edited = scenarioWith({
    locations: [{ id: "hall", title: "Hall" }],
    facts: [{ id: "f2", name: "Second" }],
  });
  const { game, losses } = loadGame(compile(edited), saveGame(before.game));
  expect(losses).toEqual([
    { kind: "location", id: "yard" },
    { kind: "thing", id: "key" },
    { kind: "fact", id: "f1" },
  ]);
  expect(viewOf(game)).toMatchObject({ location: { name: "Hall" }, clues: [{ name: "Second" }] });
});

test("ids such as `__proto__` survive a save", () => {
  const parts = {
    variables: [{ id: "__proto__", name: "odd" }],
    items: [{ id: "constructor", name: "🔑", at: "hall" }],
    actions: [
      { verb: "do", then: [{ variable: { id: "__proto__", set: 3 } }, "constructor:held"] },
    ],
  };
  const { game, step } = table(parts);
  step(act("do"));
  expect(bytesOf(loadGame(game.program, JSON.parse(bytesOf(game))).game)).toBe(bytesOf(game));
  expect(bytesOf(game)).toContain('"__proto__":3');
});
