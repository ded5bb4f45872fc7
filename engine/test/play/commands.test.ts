import { describe, expect, test } from "vitest";
import { act, add, go, table } from "./table";

const names = (things) => things.map(({ name }) => name);
const refused = { refused: true };

describe("reach", () => {
  test("goes into open containers only, never into a person's pockets or past a failing `when`", () => {
    const { view, step } = table({
      npcs: [{ id: "bob", name: "Bob", at: "hall", states: ["open"] }],
      items: [
        {
          id: "box",
          name: "Box",
          at: "hall",
          actions: [{ verb: "open", then: ["box:open", "lit"] }],
        },
        { id: "tin", name: "Tin", at: "box", contains: ["gem"] },
        { id: "gem", name: "Gem", takeable: true },
        { id: "purse", name: "Purse", at: "bob" },
        { id: "moth", name: "Moth", at: "hall", when: "lit" },
      ],
    });
    expect(names(view().items)).toEqual(["Box"]);
    step(act("open", "box"));
    expect(names(view().items)).toEqual(["Box", "Tin", "Moth"]);
    step(act("take", "gem"), refused);
  });

  test("a thing with a looking action keeps its description for that action", () => {
    const items = [
      { id: "map", name: "Map", description: "Old.", at: "hall", actions: [{ verb: "examine" }] },
    ];
    const { view, step, said } = table({ items });
    expect(JSON.stringify(view())).not.toContain("Old.");
    step(act("examine", "map"));
    expect(said()).toEqual(["Old."]);
  });

  test("a takeable item can be taken once, and then travels with the player", () => {
    const { step, view } = table({
      items: [{ id: "key", name: "Key", at: "hall", takeable: true }],
    });
    step(act("take", "key"));
    step(act("take", "key"), refused);
    step(go("yard"), { expect: "key:here" });
    expect(names(view().inventory)).toEqual(["Key"]);
  });
});

describe("actions", () => {
  test("an unmet `need` hides one unless it has a refusal, and a spent one is hidden", () => {
    const { view, step, game } = table({
      actions: [
        { verb: "hidden", need: ["lit"] },
        { verb: "blocked", need: ["lit"], refusal: "Too dark, {{pc}}." },
        { verb: "search", skill: "侦查", refusal: "never shown" },
      ],
    });
    step(act("search"), { rolls: [90] });
    expect(view().location.actions).toMatchObject([
      { label: "blocked", blocked: "Too dark, Ann." },
    ]);
    expect(game.play(act("hidden"))).toEqual(game.play(act("no such action")));
  });

  test("`need` is judged before time passes, and the outcome after", () => {
    const before = { clock: { id: "n", eq: 0 } };
    const actions = [{ verb: "wait", time: 5, need: [before], text: "{{n}}" }];
    const { step, said } = table({ clock: "n", actions });
    step(act("wait"));
    step(act("wait"), refused);
    expect(said()).toEqual(["5"]);
  });

  test("`resource` is skipped only when every fact was known already", () => {
    const resource = { san: -5 };
    const { step, view } = table({
      actions: [
        { verb: "one", reveals: ["f1"], resource },
        { verb: "both", reveals: ["f1", "f2"], resource, then: [add()] },
      ],
    });
    for (const action of ["one", "one", "both"]) step(act(action));
    step(act("both"), { expect: { variable: { id: "n", eq: 2 } } });
    expect(view().investigator.san).toBe(40);
  });

  test("`go` takes the first matching exit whose `need` holds", () => {
    const exits = ["gate", "hedge", "wall"].map((via, position) => ({
      to: "yard",
      via,
      need: position === 0 ? ["lit"] : [],
      then: [{ say: via }],
    }));
    const { step, said } = table({
      locations: [
        { id: "hall", title: "Hall", exits },
        { id: "yard", title: "Yard" },
      ],
    });
    step({ ...go("yard"), via: "gate" }, refused);
    step(go("yard"));
    expect(said()).toEqual(["hedge"]);
  });
});

describe("the check command", () => {
  const parts = {
    clock: "n",
    time: 1,
    items: [
      {
        id: "lock",
        name: "Lock",
        at: "hall",
        actions: [{ verb: "pick", skill: "开锁", then: ["lit"] }],
      },
    ],
  };
  const check = (skill, target) => ({ do: "check", who: "Ann", skill, target });

  test("is the target's action with that skill, under any of its names", () => {
    const { step } = table(parts);
    step(check("锁匠", "Lock"), { rolls: [10], expect: "lit" });
    step(check("锁匠", "lock"), refused);
  });

  test("is otherwise a plain roll, which takes no time and which conditions do not see", () => {
    const { step, n, game } = table(parts);
    step(check("开锁", "Hall"), {
      rolls: [10],
      expect: { not: { check: { skill: "开锁", result: "success" } } },
    });
    expect([n(), game.log.length]).toEqual([0, 1]);
  });

  test("is refused for another person, an unknown skill or a target out of reach", () => {
    const { step } = table(parts);
    step({ ...check("侦查"), who: "Bob" }, refused);
    step(check("levitation"), refused);
    step(check("侦查", "Yard"), refused);
  });
});

test("nothing is allowed after the ending", () => {
  const endings = [
    { id: "out", title: "Out", when: "yard:here" },
    { id: "late", title: "Late", when: "yard:here" },
  ];
  const { step, view } = table({ endings });
  step(go("yard"), { ending: "out" });
  step(go("hall"), refused);
  expect(view().exits).toEqual([]);
});
