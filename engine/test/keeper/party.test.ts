import { expect, test } from "vitest";
import { Desk, rehearse, seatAt } from "../../src/keeper";
import { startGame, viewOf } from "../../src/play";
import { matchInput, viewText } from "../../src/player";
import { compile, partyIn } from "../../src/program";
import { saltWell } from "../conformance";
import { scriptedModel } from "./scripted-model";

const member = (id, name, skills) => ({ id, name, hp: 30, san: 50, skills, handout: `⟦${id}⟧` });
const scenario = {
  format: 2,
  id: "yard",
  title: "后院",
  start: "yard",
  party: { min: 3, max: 3 },
  investigators: [
    member("ji", "纪南乔", { 敏捷: 80, 锁匠: 20 }),
    member("he", "贺长庚", { 敏捷: 70, 锁匠: 65 }),
    member("ada", "Ada Lane", { 敏捷: 60 }),
  ],
  locations: [
    {
      id: "yard",
      title: "后院",
      actions: [
        { verb: "撬锁", skill: "锁匠", once: false },
        { verb: "细听", skill: "聆听", by: "any" },
        { verb: "叫骂", then: ["guard:hostile"] },
      ],
    },
  ],
  items: [
    { id: "gun", name: "左轮", at: "inv.pc", weapon: { skill: "手枪", damage: "1", ranged: true } },
    { id: "diary", name: "贺长庚日记", at: "yard", takeable: true },
  ],
  npcs: [{ id: "guard", name: "看守", at: "yard", hp: 99, skills: { 敏捷: 10 } }],
  endings: [],
};
const begin = () => startGame(compile(scenario), 1);
const fighting = () => {
  const game = begin();
  game.play({ do: "act", target: "yard", action: "叫骂" });
  return game;
};
const typed = (game, text) => matchInput(viewOf(game), text, "zh").choice?.command;

test.each([
  ["撬锁", "he"],
  ["让纪南乔撬锁", "ji"],
  ["南乔：撬锁", "ji"],
  ["纪南乔 去撬锁", "ji"],
  ["have Ada 撬锁", "ada"],
])("%s is done by %s", (text, who) => {
  expect(typed(begin(), text)).toMatchObject({ action: "撬锁", who });
});

test("a name that only begins another's, or stands in a refusal, picks no one", () => {
  expect(typed(begin(), "贺长庚日记 拿起")).toMatchObject({ target: "diary", action: "take" });
  for (const text of ["别让贺长庚撬锁", "贺长庚不撬锁", "贺长庚"])
    expect(typed(begin(), text)).toBeUndefined();
});

test("an attack names its weapon, and is never guessed", () => {
  expect(typed(fighting(), "用左轮攻击看守")).toEqual({
    do: "attack",
    target: "guard",
    with: "gun",
  });
  expect(typed(fighting(), "徒手打看守")).toEqual({ do: "attack", target: "guard" });
  expect(matchInput(viewOf(fighting()), "攻击看守", "zh").candidates).toHaveLength(2);
});

test("the view in words has each member, who is best, the fight's order, and no handout", () => {
  const text = viewText(viewOf(fighting()), "zh");
  expect(text).toContain("贺长庚 · 生命 30/30 · 理智 50");
  expect(text).toContain("战斗：纪南乔 → 贺长庚 → Ada Lane → 看守。轮到纪南乔。");
  expect(viewText(viewOf(begin()), "zh")).toMatch(/撬锁（锁匠，贺长庚）\n.*细听（聆听，全员/);
  expect(text + new Desk(seatAt(begin())).call("lookup", { name: "贺" }).text).not.toContain("⟦");
});

test("the keeper names who acts, and the best member acts if it does not", () => {
  const game = begin();
  const desk = new Desk(seatAt(game));
  const roller = () => game.log.findLast(({ type }) => type === "check").who;
  desk.call("act", { target: "后院", action: "撬锁" });
  expect(roller()).toBe("贺长庚");
  desk.call("act", { target: "后院", action: "撬锁", who: "南乔" });
  expect(roller()).toBe("纪南乔");
  expect(desk.call("check", { who: "Ada", skill: "锁匠", target: "后院" }).check.skillValue).toBe(
    1,
  );
  expect(desk.call("act", { target: "后院", action: "撬锁", who: "看守" }).kind).toBe("refused");
});

test("in one turn of talk, each member strikes once, in order, and rolls a plain skill once", () => {
  const desk = new Desk(seatAt(fighting()), { typed: "一起上" });
  const attack = (more) => desk.call("attack", { target: "看守", ...more });
  expect(attack({ who: "贺长庚" }).text).toContain("还没轮到");
  expect(attack({ damage: 9 }).kind).toBe("malformed");
  expect(attack({ with: "左轮" }).text).toContain("纪南乔用左轮攻击看守");
  expect([attack(), attack(), attack()].map(({ kind }) => kind)).toEqual([
    "moved",
    "moved",
    "refused",
  ]);

  const calm = new Desk(seatAt(begin()), { typed: "大家都看看" });
  const kinds = ["ji", "he", "ji"].map((who) => calm.call("check", { who, skill: "侦查" }).kind);
  expect(kinds).toEqual(["rolled", "rolled", "refused"]);
});

test("a rehearsal of a party's walkthrough says who acts, and the same step counts as understood", async () => {
  const walkthrough = Object.values(saltWell.walkthroughs.endings).find(({ steps }) =>
    steps.some((step) => step.do === "attack"),
  );
  const program = compile(saltWell.scenario, partyIn(walkthrough));
  const blows = walkthrough.steps.filter((step) => step.do === "attack");
  const cues = [...rehearse(program, walkthrough)].filter(({ turn }) =>
    turn.words.includes("攻击"),
  );
  expect(cues).toHaveLength(blows.length);
  const [{ turn, understood }] = cues;
  const [{ target, with: weapon }] = blows;
  expect(program.members.some(({ record }) => turn.words.startsWith(`${record.name}：`))).toBe(
    true,
  );
  await turn.run(scriptedModel([[["attack", { target, with: weapon }]]]).model);
  expect(understood()).toBe(true);
});
