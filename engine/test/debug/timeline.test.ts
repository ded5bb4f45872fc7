import { compile, runWalkthrough, saveGame, startGame, viewOf } from "@casewright/engine";
import { differenceText } from "@casewright/engine/debug";
import { Timeline } from "@casewright/engine/playtest";
import fc from "fast-check";
import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { ledger } from "../conformance";
import { act, add, go, scenarioWith } from "../play/table";
import { bytesOf, pickOne, wanders } from "../play/wander";

const runs = { seed: 5, numRuns: 100 };

test("going back anywhere and replaying gives the save of playing straight", () => {
  fc.assert(
    fc.property(wanders, fc.nat(), ({ program, seed, picks }, back) => {
      const straight = startGame(program, seed);
      const timeline = new Timeline(program, { seed });
      for (const pick of picks) for (const player of [straight, timeline]) pickOne(player, pick);
      timeline.goTo(back % timeline.script.length);
      timeline.goOn();
      expect(timeline.stop).toBeUndefined();
      expect(bytesOf(timeline.game)).toBe(bytesOf(straight));
      timeline.recompile(compile(program.scenario));
      expect(bytesOf(timeline.game)).toBe(bytesOf(straight));
    }),
    runs,
  );
});

test("going back and giving the same commands by hand does too", () => {
  fc.assert(
    fc.property(wanders, fc.nat(), ({ program, seed, picks }, back) => {
      const timeline = new Timeline(program, { seed });
      for (const pick of picks) pickOne(timeline, pick);
      const wanted = bytesOf(timeline.game);
      const position = back % timeline.script.length;
      const later = timeline.script.slice(position + 1);
      timeline.goTo(position);
      for (const { step } of later) {
        const { rolls, choose = [], ...command } = step;
        timeline.play(command);
        for (const answer of choose) timeline.answer(answer);
      }
      expect(bytesOf(timeline.game)).toBe(wanted);
    }),
    runs,
  );
});

test("history is bounded, and what is kept as a walkthrough still leads to the same save, forced dice and all", () => {
  fc.assert(
    fc.property(wanders, ({ program, seed, picks }) => {
      const timeline = new Timeline(program, { seed }, [], 6);
      for (const pick of picks) {
        if (pick % 3 === 0) timeline.wishes = { percentile: "failure", sum: 1 };
        pickOne(timeline, pick);
        expect(timeline.script.length).toBeLessThanOrEqual(6);
      }
      fc.pre(!timeline.unrecordable);
      const { failure, game } = runWalkthrough(program, timeline.toWalkthrough("kept"));
      expect(failure).toBeUndefined();
      expect(bytesOf(game)).toBe(bytesOf(timeline.game));
    }),
    runs,
  );
});

describe("after an edit", () => {
  const scenario = scenarioWith({
    actions: [
      { verb: "search", skill: "侦查", reveals: ["f1"] },
      { verb: "ask", then: [{ choice: [{ label: "yes", then: [add()] }, { label: "no" }] }] },
    ],
  });
  function edited(recipe) {
    const timeline = new Timeline(compile(scenario));
    timeline.wishes = { percentile: 55 };
    timeline.play(act("search"));
    timeline.play(act("ask"));
    timeline.answer("yes");
    timeline.play({ ...go("yard"), via: "door" });
    timeline.expect(["yard:here"]);
    timeline.recompile(
      compile(produce(scenario, (draft) => void recipe(draft, ...draft.locations[0].actions))),
    );
    return timeline;
  }
  const reason = ({ program, stop }) =>
    stop && `${stop.at}: ${differenceText(program, stop.difference, "en")}`;

  test("play stays where it was, with the same dice even if a roll was added before them", () => {
    const timeline = edited((draft, search) => {
      search.text = "New words.";
      draft.rules = [{ when: { all: [] }, then: [add("1d6")], repeat: true }];
    });
    expect(reason(timeline)).toBeUndefined();
    expect(viewOf(timeline.game).log).toMatchObject([
      {},
      { roll: 55 },
      { text: "New words." },
      {},
      {},
      {},
      { to: "Yard" },
    ]);
  });

  test("a renamed id, verb, option or way is followed", () => {
    const timeline = edited((draft, search, ask) => {
      search.verb = "rummage";
      ask.then[0].choice[0].label = "aye";
      draft.locations[0].exits[0] = { to: "garden", via: "gate" };
      draft.locations[1].id = "garden";
    });
    expect(reason(timeline)).toBeUndefined();
    expect(saveGame(timeline.game).state).toMatchObject({
      pc_location: "garden",
      known_facts: ["f1"],
      variables: { n: 1 },
    });
  });

  test.each([
    [
      (_, search) => (search.difficulty = "hard"),
      "1: With the same roll, the 侦查 check now fails.",
    ],
    [
      (_, __, ask) => (ask.need = ["lit"]),
      "2: This step can no longer be made: its condition does not hold (Lit is on).",
    ],
    [(_, __, ask) => ask.then[0].choice.shift(), '2: The answer "yes" is not on offer.'],
    [
      (_, __, ask) => ask.then.push({ ask: "Why?", answers: [] }),
      "2: A question has no answer: Why?",
    ],
    [
      (_, search) => (search.then = [{ move: { who: "pc", to: "yard" } }]),
      "1: This step used to end at Hall, and now ends at Yard.",
    ],
    [(_, search) => (search.resource = { hp: -10 }), '1: This step now reaches the ending "Dead".'],
  ])(
    "it stops at the first step that differs, and goes on when the edit is undone (%#)",
    (recipe, text) => {
      const timeline = edited(recipe);
      expect(reason(timeline)).toBe(text);
      timeline.recompile(compile(scenario));
      expect(bytesOf(timeline.game)).toBe(bytesOf(edited(() => {}).game));
    },
  );

  test("the rest can be played past a refused step, a changed result or a new question", () => {
    const timelines = [
      edited((_, __, ask) => (ask.need = ["lit"])),
      edited((_, search) => (search.difficulty = "hard")),
      edited((_, __, ask) => ask.then.push({ ask: "Why?", answers: [] })),
    ];
    timelines[2].answer("because");
    for (const timeline of timelines) {
      timeline.goOn();
      expect([reason(timeline), viewOf(timeline.game).location.name]).toEqual([undefined, "Yard"]);
    }
  });
});

test("a wish is spent on one roll, and one that no roll can meet is reported", () => {
  const actions = [
    { verb: "easy", skill: "侦查", once: false },
    { verb: "beyond", skill: "侦查", dc: 90 },
  ];
  const timeline = new Timeline(compile(scenarioWith({ actions })));
  timeline.wishes = { percentile: "hard" };
  timeline.play(act("easy"));
  expect([timeline.game.log.at(-1).outcome, timeline.wishes.percentile]).toEqual([
    "hard",
    undefined,
  ]);
  timeline.wishes = { percentile: "success" };
  timeline.play(act("beyond"));
  expect([timeline.game.log.at(-1).ok, timeline.unmetWish]).toEqual([false, "success"]);
});

test("a value set by hand is replayed, can be gone back over, and bars a walkthrough", () => {
  const timeline = new Timeline(compile(scenarioWith()));
  timeline.set({ kind: "location", id: "", word: "", value: "yard" });
  timeline.recompile(compile(scenarioWith()));
  expect(saveGame(timeline.game).state).toMatchObject({
    pc_location: "yard",
    visited: ["hall", "yard"],
  });
  expect(timeline.unrecordable).toBe("setting");
  timeline.goTo(0);
  expect([viewOf(timeline.game).location.name, timeline.unrecordable]).toEqual(["Hall", undefined]);
});

test("a save made mid-question opens at the question, and replays its answer", () => {
  const program = compile(scenarioWith({ actions: [{ verb: "do", skill: "侦查", push: [] }] }));
  const first = new Timeline(program);
  first.wishes = { percentile: 90 };
  first.play(act("do"));
  const second = new Timeline(program, { save: saveGame(first.game) });
  for (const timeline of [first, second]) {
    timeline.wishes = { percentile: 7 };
    timeline.answer("push");
  }
  second.recompile(program);
  expect([second.stop, bytesOf(second.game)]).toEqual([undefined, bytesOf(first.game)]);
});

test("a failing walkthrough opens at its step, and re-recording keeps what still holds", () => {
  const program = compile(
    produce(ledger.scenario, (draft) => {
      draft.items[1].actions[2].resource.san = -7;
    }),
  );
  const timeline = new Timeline(program, {}, ledger.walkthrough.steps);
  expect(timeline.stop).toEqual({
    at: 8,
    difference: { code: "expectation", condition: { resource: { id: "san", eq: 60 } } },
  });
  while (timeline.stop) timeline.goOn();
  const kept = timeline.toWalkthrough("again");
  expect(runWalkthrough(program, kept).failure).toBeUndefined();
  expect(kept.steps.slice(0, 7)).toEqual(ledger.walkthrough.steps.slice(0, 7));
  expect(kept.steps[7].expect.all).toHaveLength(4);
  expect(kept.steps.at(-1).ending).toBe("end.docks");
});
