import { expect, test } from "vitest";
import { KeeperTurn, rehearse, seatAt, TURN_LIMITS } from "../../src/keeper";
import { playerLog, startGame } from "../../src/play";
import { compile } from "../../src/program";
import { house } from "../house";
import { scriptedModel } from "./scripted-model";

const program = compile(house.scenario);
const listen = ["check", { who: "林晚", skill: "聆听" }];
const toStudy = ["go", { to: "书房" }];
const rolls = (game) => game.log.filter(({ type }) => type === "check");

test("the narrator gets the words, the view and this turn's entries, and no tools' talk", async () => {
  const game = startGame(program);
  game.play({ do: "act", target: "lamp", action: "take" });
  const { model, requests } = scriptedModel([[toStudy], [["lookup", { name: "木匣" }]]]);
  const turn = new KeeperTurn(seatAt(game), "进书房看看", [
    { text: "女仆可疑", cites: [game.log.at(-1).id] },
  ]);
  await turn.run(model);
  const [referee, narrator] = requests.slice(-2).map((request) => JSON.stringify(request));
  expect(referee).toMatch(/前情.*得到：提灯.* \[#\d+\].*最近的日志.*女仆就是凶手/);
  expect(referee).not.toContain("可疑");
  expect(narrator).toMatch(/【书房】.*进书房看看.*经房门来到书房/);
  expect(narrator).not.toMatch(/可疑|凶手|得到：提灯|⟦referee⟧/);
  expect([turn.prose, turn.unmet]).toEqual(["夜深了。", false]);
});

test("a retry goes on from the request that failed, and rolls nothing again", async () => {
  const game = startGame(program);
  const narrations = ["fail", "", "你什么也没听见。"];
  const { model } = scriptedModel([[listen], "fail", [listen]], () => narrations.shift());
  const turn = new KeeperTurn(seatAt(game), "我听听");
  for (const cause of ["cut", "cut", "no narration"])
    await expect(turn.run(model)).rejects.toThrow(cause);
  await turn.run(model);
  expect(rolls(game)).toHaveLength(1);
  expect([turn.prose, turn.unmet]).toEqual(["你什么也没听见。", true]);
});

test("a malformed call may be corrected, and is a fault if it is not", async () => {
  const mended = new KeeperTurn(seatAt(startGame(program)), "进书房");
  await mended.run(scriptedModel([[["go", '{"to": "书']], [toStudy]]).model);
  expect(mended.results.map(({ kind }) => kind)).toEqual(["malformed", "moved"]);

  const { model, requests } = scriptedModel([[["teleport", {}]], [], [toStudy]]);
  const turn = new KeeperTurn(seatAt(startGame(program)), "进书房");
  await expect(turn.run(model)).rejects.toThrow("malformed");
  await turn.run(model);
  expect(requests[2]).toEqual(requests[0]);
  expect(turn.unmet).toBe(false);
});

test("the referee is cut short at its limits, and never decides a push", async () => {
  const look = ["look", {}];
  for (const [each, requests, calls] of [
    [1, TURN_LIMITS.requests, TURN_LIMITS.requests],
    [50, 1, TURN_LIMITS.calls],
  ]) {
    const turn = new KeeperTurn(seatAt(startGame(program)), "嗯");
    await turn.run(scriptedModel(Array(99).fill(Array(each).fill(look))).model);
    expect([turn.exchanges.length - 1, turn.results.length]).toEqual([requests, calls]);
  }

  const game = startGame(program);
  game.force = () => 90;
  const push = ["answer", { text: "孤注一掷" }];
  const search = ["act", { target: "书房", action: "搜查" }];
  await new KeeperTurn(seatAt(game), "搜").run(
    scriptedModel([[toStudy, search, push], [push]]).model,
  );
  expect(game.question.kind).toBe("push");
  await new KeeperTurn(seatAt(game), "拼了").run(scriptedModel([[push]]).model);
  expect(rolls(game).map(({ pushed }) => pushed)).toEqual([undefined, true]);
});

test("context stays bounded over 500 turns", async () => {
  const game = startGame(program);
  const sizes = [];
  let summaries = [];
  for (let count = 0; count < 500; count++) {
    const cites = playerLog(game).map(({ id }) => id);
    const note = ["summarize", { text: "记".repeat(600), cites }];
    const { model, requests } = scriptedModel([
      [["go", { to: count % 2 ? "门厅" : "书房" }], listen, ["log", {}], note],
    ]);
    const turn = new KeeperTurn(seatAt(game), "走走", summaries);
    await turn.run(model);
    ({ summaries } = turn.desk);
    // The cites that the referee passed are its own words, and not context.
    const texts = requests.flatMap(({ messages }) => messages.map(({ text }) => text));
    sizes.push(texts.join("").length);
  }
  expect([game.turn, summaries.length]).toEqual([1000, 8]);
  expect(Math.max(...sizes.slice(400))).toBeLessThan(Math.max(...sizes.slice(50, 100)) * 1.1);
});

test("a rehearsal tells a model that does each step from one that does not", async () => {
  const [talk, knock, again] = rehearse(program, house.walkthroughs.win);
  expect([talk, knock].map(({ turn }) => turn.words)).toEqual(["女仆……我想交谈。", "再敲（0）"]);
  await talk.turn.run(scriptedModel([[toStudy]]).model);
  await knock.turn.run(scriptedModel([[["answer", { text: "再敲" }]]]).model);
  await again.turn.run(scriptedModel([[["act", { target: "女仆" }]]]).model);
  expect([talk, knock, again].map((cue) => cue.understood())).toEqual([false, true, true]);
});
