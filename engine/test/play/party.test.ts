import { handoutOf, loadGame, playerLog, saveGame, veil } from "@casewright/engine";
import { explain } from "@casewright/engine/debug";
import { entryText } from "@casewright/engine/player";
import { diceRange, parseDice } from "@casewright/engine/rules";
import { expect, test } from "vitest";
import { act, add, go, ran, table } from "./table";

const party = {
  format: 2,
  party: { min: 2, max: 2 },
  investigators: [
    {
      id: "ann",
      name: "Ann",
      hp: 10,
      san: 50,
      skills: { 侦查: 40, 敏捷: 40, 斗殴: 50 },
      handout: "{{pc}} did it",
    },
    {
      id: "bob",
      name: "Bob",
      hp: 4,
      san: 60,
      mp: 2,
      skills: { 侦查: 70, 敏捷: 80, 力量: 70, 体型: 70 },
    },
  ],
};
const ghoul = {
  id: "ghoul",
  name: "Ghoul",
  at: "yard",
  hp: 13,
  armor: 1,
  states: ["hostile"],
  skills: { 敏捷: 60, 力量: 50 },
  attacks: [{ name: "claws", skill: 30, damage: "1d6" }],
};
const gun = {
  id: "gun",
  name: "Gun",
  at: "inv.pc",
  weapon: { skill: "手枪", damage: "1d10", ranged: true, impale: true },
};
const fight = () => table({ ...party, npcs: [ghoul], items: [gun] });
const told = (game, language, since = 0) =>
  playerLog(game, since).map((entry) => entryText(entry, language));

test.each([
  ["1d6+1d4", 2, 10],
  ["(2d6+6)*5", 40, 90],
  ["-(1d4-2)", -2, 1],
  ["２Ｄ６ × 5 - d4", 6, 59],
])("%s is from %i to %i", (text, ...range) => expect(diceRange(parseDice(text))).toEqual(range));

test.each(["1d6*", "(1d6", "1d6)", "2*1d6", "1 2", "1d6++1", "()", "1d6*1d6", "(99999*99999)*9"])(
  "%s is no amount",
  (text) => expect(parseDice(text)).toBeUndefined(),
);

test("an offer names the best member, and lists all who may try", () => {
  const { view } = table({
    ...party,
    actions: [
      { verb: "search", skill: "侦查" },
      { verb: "pray", need: ["bob:acting"], refusal: "Not you" },
      { verb: "listen", skill: "侦查", secret: true },
    ],
  });
  const [search, pray, listen] = view().location.actions;
  expect(search.command.who).toBe("bob");
  expect(search.members.map(({ name, value }) => [name, value])).toEqual([
    ["Bob", 70],
    ["Ann", 40],
  ]);
  expect([pray.blocked, pray.members]).toEqual([undefined, [{ id: "bob", name: "Bob" }]]);
  // Offering the best member would tell which skill is rolled.
  expect([listen.command.who, listen.members[0]]).toEqual([undefined, { id: "ann", name: "Ann" }]);
});

test("a refusal stays hidden until its `refusal_when` holds", () => {
  const actions = [
    { verb: "open", need: ["f2"], refusal: "Locked", refusal_when: "f1" },
    { verb: "learn", then: ["f1"] },
  ];
  const { game, step, view } = table({ actions });
  expect([view().location.actions.length, game.play(act("open")).refusal]).toEqual([
    1,
    { code: "no_action" },
  ]);
  step(act("learn"));
  expect([view().location.actions[0].blocked, game.play(act("open")).refusal.text]).toEqual([
    "Locked",
    "Locked",
  ]);
});

test("a group roll against someone is one entry, with everyone's dice", () => {
  const check = { skill: "侦查", by: "any", against: { who: "ghoul", skill: "力量" } };
  const { game } = ran([{ check }], { rolls: [90, 60, 5] }, { ...party, npcs: [ghoul] });
  const [, contest, ...rest] = playerLog(game);
  expect([rest, contest.rolls.map(({ roll }) => roll), contest.against.who]).toEqual([
    [],
    [90, 60],
    "Ghoul",
  ]);
  expect(contest).toMatchObject({ type: "contest", who: "Bob", outcome: "failure", ok: false });
});

test("a secret group roll leaves no trace in the player's log", () => {
  const check = { skill: "侦查", by: "all", against: { value: 50 }, secret: true };
  expect(playerLog(ran([{ check }], {}, party).game).map(({ type }) => type)).toEqual(["act"]);
});

test("a fight shows its order, keeps turns, and is told in words", () => {
  const { game, step, view } = fight();
  step(go("yard"));
  expect(view().fight.order.map(({ name, due }) => [name, due])).toEqual([
    ["Bob", true],
    ["Ghoul", false],
    ["Ann", false],
  ]);
  const attack = { do: "attack", target: "ghoul" };
  expect(game.play({ ...attack, who: "ann" }).refusal.code).toBe("not_due");
  const since = game.log.length;
  // Bob hits for 1d3 + 1d4; the ghoul picks him, hits for 1d6, and he goes down.
  step(attack, { rolls: [20, 90, 2, 3, 2, 20, 90, 5] });
  expect(told(game, "en", since).map((text) => text.split("\n").at(-1))).toEqual([
    "Bob attacks Ghoul bare-handed, and hits for 4 damage (1d3+1d4, less 1 for armour).",
    "Ghoul attacks Bob with claws, and hits for 5 damage (1d6).",
    "Bob · HP −4 (4 → 0)",
    "Bob goes down.",
  ]);
  expect(told(game, "zh", since)[0]).toContain(
    "Bob徒手攻击Ghoul，命中，造成 4 点伤害（1d3+1d4，护甲挡下 1）。",
  );
  expect(view().party.map(({ out, acting }) => [out, acting])).toEqual([
    [undefined, true],
    ["down", false],
  ]);
  expect(view().fight.foes[0]).toMatchObject({
    wounds: "light",
    attacks: [{ weapon: "Gun" }, { skill: "斗殴" }],
  });

  const save = saveGame(game);
  expect(save).toMatchObject({
    format: 2,
    party: ["ann", "bob"],
    state: { npc_hp: { ghoul: 9 }, had_turn: ["ghoul", "bob"] },
  });
  expect(saveGame(loadGame(game.program, save).game)).toEqual(save);
  step({ ...attack, with: "gun" }, { rolls: [1, 1], expect: "ghoul:down" });
  expect([view().fight, saveGame(game).state.had_turn]).toEqual([undefined, undefined]);
});

test("damage may be a variable's value", () => {
  const attacks = [
    { name: "curse", skill: 99, damage: { variable: "n" }, ranged: true, impale: true },
  ];
  const { step } = table({
    npcs: [{ ...ghoul, attacks }],
    variables: [{ id: "n", name: "n", value: 3 }],
  });
  step(go("yard"), { rolls: [1], expect: { resource: { id: "hp", eq: 4 } } });
});

test("no view holds a handout or a foe's HP, and a veiled one no member's id", () => {
  const { game, step, view } = fight();
  step(go("yard"));
  expect(handoutOf(game, "ann")).toBe("Ann did it");
  expect(JSON.stringify(view())).not.toMatch(/did it|:13\b/);
  expect(JSON.stringify(veil(game.program, view(), String))).not.toMatch(/"(ann|bob|ghoul|gun)"/);
});

test("a changed characteristic moves what follows from it", () => {
  const raise = (id, amount) => ({ skill: { id, add: amount } });
  const then = [
    raise("敏捷", 50),
    raise("力量", 99),
    raise("体型", 99),
    add("db"),
    raise("克苏鲁神话", 60),
  ];
  const { game, view, n } = ran(then, { rolls: [6] }, party);
  expect([n(), view().party[0]]).toMatchObject([
    6,
    { san: 39, skills: { 敏捷: 90, 闪避: 45, 克苏鲁神话: 60 } },
  ]);
  expect(loadGame(game.program, saveGame(game)).game.state.values).toEqual(game.state.values);
});

test("a game of one that spends nothing new saves as format 1", () => {
  const alone = { investigators: [party.investigators[1]] };
  expect(saveGame(ran([add()], {}, alone).game).format).toBe(1);
  expect(saveGame(ran([{ resource: { mp: -3 } }], {}, alone).game)).toMatchObject({
    format: 2,
    state: { mp: 0, hp: 3 },
  });
});

test("the debugger explains `anyone` member by member", () => {
  const { game } = table(party);
  const { holds, parts } = explain(game, { anyone: { resource: { id: "hp", lt: 5 } } });
  expect([holds, parts.map((part) => [part.member, part.holds, part.slots])]).toEqual([
    true,
    game.program.members.map(({ record, hp }) => [record.id, record.id === "bob", [hp]]),
  ]);
});
