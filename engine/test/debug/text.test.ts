import { compile, loadGame, runWalkthrough, viewOf } from "@casewright/engine";
import { summarize, transcript } from "@casewright/engine/debug";
import { choiceText, entryText, matchInput, viewText } from "@casewright/engine/player";
import { expect, test } from "vitest";
import { generated, ledger } from "../conformance";
import { act, table } from "../play/table";

const program = compile(ledger.scenario);
const after = (count) =>
  runWalkthrough(program, { steps: ledger.walkthrough.steps.slice(0, count) }).game;

function meaning(view, text, language = "zh") {
  const { choice, candidates } = matchInput(view, text, language);
  return choice
    ? choiceText(choice, language)
    : candidates.map((each) => choiceText(each, language));
}

test.each([
  ["门厅", "去门厅（房门）"],
  ["我回门厅去。", "去门厅（房门）"],
  ["房门", "去门厅（房门）"],
  ["看看账本", "黑色账本 · 观察"],
  ["我把账本拿走", "黑色账本 · 取走"],
  ["取走", "黑色账本 · 取走"],
  ["观察那把锁", "书桌锁 · 观察"],
  ["观察", ["书桌锁 · 观察", "黑色账本 · 观察"]],
  ["烧掉账本", ["黑色账本 · 观察", "黑色账本 · 取走"]],
  ["不要拿账本", ["黑色账本 · 取走"]],
  ["去码头", []],
  ["", []],
])("typing %j means %j", (text, meant) => {
  expect(meaning(viewOf(after(6)), text)).toEqual(meant);
});

test("English is matched by whole words, and questions by their options", () => {
  const { view, game } = table({
    items: [{ id: "key", name: "the brass key", at: "hall", takeable: true }],
    actions: [
      {
        verb: "shout",
        then: [{ choice: [{ label: "Call for help" }, { label: "Call for tea" }] }],
      },
    ],
  });
  expect(meaning(view(), "Pick up the KEY!", "en")).toBe("the brass key · take");
  expect(meaning(view(), "take the monkey", "en")).toEqual(["the brass key · take"]);
  expect(meaning(view(), "go to the yard", "en")).toBe("Go to Yard (door)");
  game.play(act("shout"));
  expect(meaning(view(), "tea", "en")).toBe("Call for tea");
  expect(meaning(view(), "call", "en")).toHaveLength(2);
});

test("a roll that fails for its `dc` says so", () => {
  const roll = viewOf(after(4)).log.find(({ type }) => type === "check");
  expect(entryText(roll, "zh")).toBe(
    "开锁检定：1d100 = 42 / 45，失败。开锁 45 不到最低技能值 60，掷几点都不会成功。",
  );
});

test("a summary cites the entries that it rests on, and the transcript has each of them", () => {
  const game = after(11);
  const text = transcript(game, "zh");
  const summary = summarize(viewOf(game).log, "zh");
  expect(summary.map((line) => line.text)).toEqual([
    "到过：书房、门厅、码头",
    "得到：黑色账本",
    "得知：交易时间",
    "检定 1 次，成功 0 次",
    "理智 65 → 60",
    "结局：赶到码头",
  ]);
  for (const id of summary.flatMap(({ cites }) => cites)) expect(text).toContain(`\n#${id} `);
  expect(text).not.toContain("女房东已警戒");
  expect(transcript(game, "zh", { forKeeper: true })).toContain("◆ 开关 女房东已警戒：开");
});

test("no text has a hole or, for a player, an id, even from another program's save", () => {
  const games = generated.map(
    ({ scenario, walkthrough }) =>
      runWalkthrough(compile(scenario, walkthrough.investigator), walkthrough).game,
  );
  for (const game of [...games, loadGame(program, ledger.save).game]) {
    for (const language of ["zh", "en"]) {
      expect(transcript(game, language, { forKeeper: true })).not.toMatch(/undefined|NaN|\[object/);
      expect(transcript(game, language) + viewText(viewOf(game), language)).not.toMatch(
        /undefined|\b(loc|item|npc|ev|fact)\./,
      );
    }
  }
});
