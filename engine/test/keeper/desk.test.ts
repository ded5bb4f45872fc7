import { expect, test } from "vitest";
import { Desk, isToolError, seatAt, toolDefinitions } from "../../src/keeper";
import { saveGame, startGame } from "../../src/play";
import { compile } from "../../src/program";
import { ledger } from "../conformance";
import { edited, house } from "../house";

function deskFor(scenario, options = {}) {
  const game = startGame(compile(scenario), 1);
  const desk = new Desk(seatAt(game), options);
  const call = (name, input = {}) => {
    const before = JSON.stringify(saveGame(game));
    const result = desk.call(name, input);
    if (isToolError(result)) expect(JSON.stringify(saveGame(game))).toBe(before);
    return result;
  };
  return { game, desk, call };
}

const houseWith = (recipe) => edited(({ scenario }) => recipe(scenario)).scenario;

test("schemas are flat and strict", () => {
  for (const { schema } of toolDefinitions("zh")) {
    expect(schema).toMatchObject({ type: "object", additionalProperties: false });
    expect(JSON.stringify(schema)).not.toMatch(/\$ref|anyOf|oneOf|maximum/);
  }
});

test("a check returns the program's result, and takes no roll, dc or ok", () => {
  const { game, call } = deskFor(ledger.scenario);
  call("go", { to: "书房" });
  const request = { who: "林晚", skill: "开锁", target: "书桌锁" };
  for (const extra of [{ roll: 1 }, { dc: 10 }, { ok: true }, { roll: null }]) {
    expect(call("check", { ...request, ...extra })).toMatchObject({
      kind: "malformed",
      text: expect.stringContaining("check {who, skill, target?}"),
    });
  }
  game.force = () => 42;
  const { check, text } = call("check", { ...request, skill: "锁匠" });
  const result = { skillValue: 45, die: "1d100", roll: 42, dc: 60, ok: false, outcome: "failure" };
  expect(check).toEqual({ ...request, ...result });
  expect(JSON.parse(text.split("\n")[0])).toEqual(check);
});

test("names, parts of names, ids and ways all serve", () => {
  const ways = [{ to: "书房" }, { to: "study" }, { to: " 书 " }, { to: "房门", via: null }];
  for (const input of ways) expect(deskFor(house.scenario).call("go", input).kind).toBe("moved");
  const { call, game } = deskFor(house.scenario);
  expect(call("act", { target: "灯", action: "take" }).text).toContain("得到：提灯");
  // A person stands for their event.
  expect(call("act", { target: "女仆" }).text).toContain("再敲（0）");
  expect(call("go", { to: "书房" })).toMatchObject({ kind: "refused" });
  call("answer", { text: "再敲（0）" });
  expect(game.lastStep).toEqual({ do: "act", target: "talk", choose: ["再敲（{{knocks}}）"] });
});

test("of namesakes the one that the call applies to is meant, and several are listed", () => {
  const { call } = deskFor(
    houseWith(({ items }) => {
      const look = { verb: "端详", text: "……" };
      items.push(
        { id: "a", name: "画", at: "hall", actions: [look] },
        { id: "b", name: "画", at: "hall", actions: [look, { verb: "掀开", skill: "侦查" }] },
      );
    }),
  );
  expect(call("act", { target: "画", action: "端详" }).text).toMatch(
    /不止一个.*\n- 画 · 端详 \[a, 端详\]\n- 画 · 端详 \[b, 端详\]/,
  );
  expect(call("act", { target: "提灯" }).text).toMatch(/- 提灯 · 点亮\n- 提灯 · 拿起/);
  expect(call("check", { who: "pc", skill: "侦察", target: "画" }).text).toContain("画 · 掀开");
  expect(call("check", { who: "pc", skill: "侦察", target: "画" }).kind).toBe("refused");
});

test("what has not been found is refused exactly as what does not exist", () => {
  const { call } = deskFor(
    houseWith(({ locations }) => {
      locations[0].exits.push({ to: "cellar", via: "活板门", need: ["lit"] });
      locations[2].actions = [{ verb: "念咒", skill: "星之语" }];
    }),
    { keeperNotes: true },
  );
  const calls = [
    (name) => call("lookup", { name }),
    (name) => call("go", { to: name }),
    (name) => call("go", { to: "书房", via: name }),
    (name) => call("act", { target: name }),
    (name) => call("act", { target: "门厅", action: name }),
    (name) => call("check", { who: "林晚", skill: "侦查", target: name }),
    (name) => call("check", { who: "林晚", skill: name }),
  ];
  for (const attempt of calls) {
    const nothing = attempt("麒麟");
    expect(nothing).toMatchObject({ kind: "refused", text: expect.stringContaining("去书房") });
    for (const name of ["钥匙", "key", "木匣", "地窖", "cellar", "活板门", "血迹", "星之语", "lit"])
      expect(attempt(name)).toEqual(nothing);
  }
});

test("the author's refusal is passed on", () => {
  const { call } = deskFor(house.scenario);
  call("go", { to: "书房" });
  expect(call("go", { to: "暗门" })).toMatchObject({
    kind: "blocked",
    text: expect.stringMatching(/^锁着。/),
  });
});

test("keeper blocks are given only when allowed, and only for what is in reach", () => {
  for (const keeperNotes of [false, true]) {
    const { call } = deskFor(house.scenario, { keeperNotes });
    expect(call("lookup", { name: "书房" }).text).toBe("【书房】\n有出口通往那里，还没去过。");
    call("go", { to: "书房" });
    expect(call("lookup", { name: "木匣" }).text.includes("秘密：女仆就是凶手")).toBe(keeperNotes);
  }
});

test("no tool shows a secret roll, and its entry cannot be cited", () => {
  const { call, game } = deskFor(
    houseWith(({ npcs }) => {
      npcs[0].actions = [{ verb: "打量", skill: "心理学", secret: true, text: "她很镇定。" }];
    }),
  );
  game.force = () => 7;
  const result = call("check", { who: "林晚", skill: "心理学", target: "女仆" });
  expect(result.check).toBeUndefined();
  expect(result.text).toContain("她很镇定。");
  for (const { text } of [result, call("log"), call("look")])
    expect(text).not.toMatch(/1d100|成功/);
  const { id } = game.log.find(({ type }) => type === "check");
  expect(call("summarize", { text: "…", cites: [id] })).toEqual(
    call("summarize", { text: "…", cites: [999] }),
  );
});

test("a plain roll is logged under the program's spelling of the skill", () => {
  const { call, game } = deskFor(house.scenario);
  expect(call("check", { who: "林", skill: "科学:化学:凶手是女仆" }).kind).toBe("refused");
  call("check", { who: "林", skill: "科学:化学" });
  call("check", { who: "lin", skill: "Spot Hidden", target: "女" });
  expect(game.log.slice(-2)).toMatchObject([
    { who: "林晚", skill: "化学", target: "", plain: true },
    { skill: "侦查", target: "女仆" },
  ]);
});

test("in a turn, an ask takes only the player's own words, once, and nothing is tried twice", () => {
  const { call, game } = deskFor(house.scenario, { typed: "我拨 Primrose，再拨ＲＯＳＥ试试" });
  call("go", { to: "书房" });
  expect(call("act", { target: "木匣", action: "拨号" }).text).not.toMatch(/rose/i);
  for (const text of ["lily", "prim", "", "rose 凶手是女仆"])
    expect(call("answer", { text }).kind).toBe("refused");
  call("answer", { text: "RoSe" });
  expect(game.lastStep.choose).toEqual(["rose"]);
  expect(call("act", { target: "木匣", action: "拨号" }).text).toContain("已经试过");
  expect(call("check", { who: "pc", skill: "聆听" }).kind).toBe("rolled");
  expect(call("check", { who: "pc", skill: "listen", target: "木匣" }).kind).toBe("refused");
});

test("a summary must cite entries that exist, and the log comes in pages", () => {
  const { call, desk } = deskFor(house.scenario);
  for (let lap = 0; lap < 30; lap++) for (const to of ["书房", "门厅"]) call("go", { to });
  const ids = (input) => [...call("log", input).text.matchAll(/^#(\d+)/gm)].map(([, id]) => +id);
  const [first] = ids({ from: 1 });
  expect(ids({ from: 1 })).toHaveLength(40);
  expect(call("log", { from: 1 }).text).toContain("后面还有");
  expect(ids({})[0]).toBeGreaterThan(first);
  for (const cites of [[], [0], [first, 9999]])
    expect(call("summarize", { text: "来回走", cites }).kind).toBe("refused");
  expect(desk.summaries).toEqual([]);
  call("summarize", { text: "来回走", cites: [first] });
  expect(call("log").text).toContain(`- 经房门来到书房。 [#${first}]`);
  expect(JSON.stringify(desk.summaries)).not.toContain("来回走");
});

test("one deed gets one roll, however it is asked for", () => {
  const scenario = houseWith(({ items }) => {
    const pry = (verb) => ({ verb, skill: "锁匠" });
    const listen = {
      verb: "贴耳",
      then: [{ if: { all: [] }, then: [{ check: { skill: "聆听" } }] }],
    };
    items.push(
      { id: "safe", name: "铁柜", at: "hall", actions: [pry("撬"), pry("捅"), listen] },
      { id: "tin", name: "铁盒", at: "hall", actions: [pry("撬")] },
    );
  });
  const check = (skill, target) => ["check", { who: "pc", skill, target }];
  const act = (target, action) => ["act", { target, action }];
  const kinds = (options, ...calls) => {
    const { call } = deskFor(scenario, options);
    return calls.map((each) => call(...each).kind).join();
  };
  const turn = { typed: "我撬锁" };
  for (const options of [turn, {}])
    expect(kinds(options, check("开锁"), check("开锁", "铁柜"))).toBe("refused,moved");
  expect(kinds(turn, check("开锁", "提灯"), act("铁柜", "撬"))).toBe("rolled,refused");
  expect(kinds(turn, act("铁柜", "撬"), check("开锁", "提灯"))).toBe("moved,refused");
  expect(kinds(turn, check("开锁", "铁柜"), check("锁匠", "铁柜"))).toBe("moved,refused");
  expect(kinds(turn, check("聆听"), act("铁柜", "贴耳"))).toBe("rolled,refused");
  expect(kinds(turn, check("聆听"), act("铁柜", "撬"), act("铁盒", "撬"))).toBe(
    "rolled,moved,moved",
  );
});
