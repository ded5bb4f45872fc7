import { describe, expect, test } from "vitest";
import { act, add, go, table } from "./table";

const say = (text) => ({ say: text });
const always = { all: [] };
const light = [
  { verb: "light", then: ["lit"] },
  { verb: "douse", then: [{ unset: "lit" }] },
  { verb: "wait" },
];

describe("rules", () => {
  test("one fires once a game, or with `repeat` once a commit, the start included", () => {
    const rules = [
      { when: always, then: [add(100)] },
      { when: always, then: [add()], repeat: true },
    ];
    const { step, n, game } = table({ rules });
    expect([n(), game.turn]).toEqual([101, 0]);
    step(go("yard"));
    expect([n(), game.turn]).toEqual([102, 1]);
  });

  test("settling starts again from the top after each thing done, and endings come last", () => {
    const { said, game } = table({
      rules: [
        { when: "f1", then: [say("first rule")] },
        { when: "lit", then: [say("second rule")] },
      ],
      beats: [{ id: "b", title: "B", done: always, done_then: ["lit", "f1", say("beat")] }],
      events: [{ id: "e", name: "E" }],
      pages: [{ event: "e", page: 1, trigger: "auto", then: [say("page")] }],
      endings: [{ id: "over", title: "Over", when: always }],
    });
    expect(said()).toEqual(["beat", "first rule", "second rule", "page"]);
    expect(game.ending.id).toBe("over");
  });
});

describe("beats", () => {
  test("`fail` wins over `done`, and is final", () => {
    const beats = [
      { id: "b", title: "B", ready: "lit", done: always, fail: always, done_then: ["f1"] },
    ];
    const { step } = table({ beats, actions: [...light, { verb: "force", then: ["b:done"] }] });
    step(act("wait"), { expect: { not: "b:available" } });
    step(act("light"), { expect: "b:failed" });
    step(act("force"), { expect: { all: ["b:failed", { not: "f1" }] } });
  });

  test("with no `done`, one waits for every fact in `done_then`, and for ever if there is none", () => {
    const beats = [
      { id: "b", title: "B", done_then: ["f1", "f2", "lit"] },
      { id: "c", title: "C", done_then: ["lit"] },
    ];
    const { step } = table({
      beats,
      actions: ["f1", "f2"].map((fact) => ({ verb: fact, reveals: [fact] })),
    });
    step(act("f1"), { expect: "b:available" });
    step(act("f2"), { expect: { all: ["b:done", "lit", "c:available"] } });
  });

  test("a mark runs `done_then` there and then, once", () => {
    const { step, said } = table({
      beats: [{ id: "b", title: "B", status: "locked", done_then: [say("done"), "b:done"] }],
      actions: [{ verb: "do", then: ["b:done", say("next"), "b:done"] }],
    });
    step(act("do"));
    expect(said()).toEqual(["done", "next"]);
  });
});

describe("event pages", () => {
  const withPages = (pages, event = {}, parts = {}) =>
    table({
      actions: light,
      events: [{ id: "e", name: "E", ...event }],
      pages: pages.map((page, position) => ({ event: "e", page: position + 1, ...page })),
      ...parts,
    });

  test("the highest that holds is active, and a `once` page gives way but runs to its end", () => {
    const { step, said } = withPages([
      { then: [say("one")] },
      { once: true, when: { not: "e:A" }, then: ["e:A", say("two")] },
      { when: "lit", description: "only scenery" },
    ]);
    step(act(undefined, "e"));
    step(act(undefined, "e"));
    step(act("light"));
    step(act(undefined, "e"), { refused: true });
    expect(said()).toEqual(["two", "one"]);
  });

  test("`enter` runs on arriving, at the start too, once a commit for the whole event", () => {
    const pages = [
      { trigger: "enter", then: [say("one"), "e:A"] },
      { trigger: "enter", when: "e:A", then: [say("two")] },
    ];
    const { step, said } = withPages(pages, { at: "hall" });
    step(act("wait"));
    step(go("yard"));
    expect(said()).toEqual(["one"]);
    step(go("hall"));
    expect(said()).toEqual(["one", "two"]);
  });

  test("`auto` runs once a commit for each page, even if they hand over to each other", () => {
    const { said } = withPages([
      { trigger: "auto", then: [say("one"), "e:A"] },
      { trigger: "auto", when: "e:A", then: [say("two"), { unset: "e:A" }] },
    ]);
    expect(said()).toEqual(["one", "two"]);
  });

  test("a person moves when their page changes, and is otherwise left where they were put", () => {
    const { step } = withPages(
      [{ at: "yard" }, { when: "lit", at: "hall" }],
      { npc: "bob" },
      {
        npcs: [{ id: "bob", name: "Bob", at: null }],
        actions: [...light, { verb: "call", then: [{ move: { who: "bob", to: "here" } }] }],
      },
    );
    step(act("wait"), { expect: { at: { who: "bob", is: "yard" } } });
    step(act("call"), { expect: "bob:here" });
    step(act("light"), { expect: "bob:here" });
    step(act("douse"), { expect: { at: { who: "bob", is: "yard" } } });
  });

  test("`hold` leaves only its own command, and only while it can be acted on", () => {
    const { step, view } = withPages([
      { hold: true },
      { when: "lit", hold: true, then: [{ unset: "lit" }] },
    ]);
    step(act("light"));
    expect(view()).toMatchObject({ held: true, exits: [], location: { actions: [] } });
    step(go("yard"), { refused: true });
    step({ do: "check", who: "Ann", skill: "侦查" }, { refused: true });
    step(act(undefined, "e"));
    step(go("yard"));
  });
});

test("a description is the last of its list that holds", () => {
  const description = [
    { text: "dark" },
    { when: "lit", text: "bright" },
    { when: "f1", text: "known" },
  ];
  const { step, view } = table({
    locations: [{ id: "hall", title: "Hall", description, actions: light }],
  });
  expect(view().location.description).toBe("dark");
  step(act("light"));
  expect(view().location.description).toBe("bright");
});
