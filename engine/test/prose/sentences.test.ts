import { describeLogicAt } from "@casewright/engine/analysis";
import {
  describeAddress,
  describeCheck,
  describeCondition,
  describeEffect,
  describeEffects,
  plainText,
  recordName,
} from "@casewright/engine/prose";
import { expect, test } from "vitest";
import { ledger } from "../conformance";
import { house } from "../house";

const zh = { scenario: house.scenario, language: "zh" };
const en = { ...zh, language: "en" };
const both = (describe, value) => [zh, en].map((voice) => plainText(describe(voice, value)));

test.each([
  ["stain", "已知 血迹", "血迹 is known"],
  [{ not: "key:held" }, "未持有 钥匙", "not holding 钥匙"],
  [{ switch: "lit", on: false }, "灯亮着 为关", "灯亮着 is off"],
  [{ event: "talk", slot: "A" }, "女仆 的独立开关 A 为开", "self switch A of 女仆 is on"],
  ["search:done", "情节 搜查书房 已完成", "搜查书房 is done"],
  [
    { all: ["hall:here", { any: ["lin", "box:dusty"] }] },
    "身处 门厅 且 （林晚 在队伍中 或 木匣 有状态“dusty”）",
    "at 门厅 and (林晚 is with the party or 木匣 is “dusty”)",
  ],
  [
    { variable: { id: "knocks", gt: 1, lte: { variable: "minutes" } } },
    "敲门次数 > 1 且 ≤ 分钟",
    "敲门次数 > 1 and ≤ 分钟",
  ],
  [{ at: { who: "key", is: "inv.pc" } }, "钥匙 在 背包", "钥匙 is at the inventory"],
  [{ any: [] }, "从不", "never"],
  [{ what: 1 }, '无法识别：{"what":1}', 'not understood: {"what":1}'],
])("the condition %j", (condition, ...sentences) => {
  expect(both(describeCondition, condition)).toEqual(sentences);
});

test.each([
  [{ unset: "key:held" }, "失去 钥匙", "Lose 钥匙"],
  [{ variable: { id: "knocks", sub: "1d3" } }, "敲门次数 减少 1d3", "Subtract 1d3 from 敲门次数"],
  [{ resource: { hp: "-1d3", san: 2 } }, "生命 −1d3，理智 +2", "HP −1d3, SAN +2"],
  [{ say: "{0}请回。", who: "maid" }, "女仆：{0}请回。", "女仆: {0}请回。"],
  [{ end: "dead" }, "进入结局 死亡", "End the game: Dead"],
])("the effect %j", (effect, ...sentences) => {
  expect(both(describeEffect, effect)).toEqual(sentences);
});

test("a rule reads as a sentence, in which each name is a link", () => {
  const voice = { scenario: ledger.scenario, language: "zh" };
  const [{ when, then }] = ledger.scenario.rules;
  expect(plainText(describeCondition(voice, when))).toBe(
    "开锁 失败 且 进屋后的分钟数 ≥ 3（00:03）",
  );
  expect(describeEffect(voice, then[0])).toEqual([
    { text: "移动 " },
    { text: "女房东", ref: { id: "npc.landlady", table: "npcs" } },
    { text: " → " },
    { text: "门厅", ref: { id: "loc.hall", table: "locations" } },
  ]);
});

test("a check names its terms", () => {
  expect(
    both(describeCheck, { skill: "开锁", difficulty: "hard", dc: 60, bonus: -1, push: [] }),
  ).toEqual([
    "开锁 检定（困难，最低技能值 60，惩罚骰 ×1，可孤注一掷）",
    "开锁 check (hard, least skill 60, penalty die ×1, may be pushed)",
  ]);
});

test("a list is an outline", () => {
  const lines = describeEffects(zh, house.scenario.rules[0].then.slice(1));
  expect(lines.map(({ depth, sentence }) => "  ".repeat(depth) + plainText(sentence))).toEqual([
    "如果 钥匙 在 木匣",
    "  关闭开关 灯亮着",
    "否则",
    "  进入结局 被捉住",
    "聆听 / 侦查 检定（灯亮着 为开 时奖励骰 ×1）",
    "  失败时",
    "    情节 搜查书房 → 已失败",
  ]);
});

test("places and nameless records have names", () => {
  const at = { table: "locations", index: 1, path: ["exits", 1, "need", 1, "not"] };
  expect(describeAddress(zh, at)).toBe("书房 › 出口“暗门” › 条件");
  expect(plainText(describeLogicAt(zh, at))).toBe("女仆 不在身边");
  expect([recordName(zh, "pages", 1), recordName(en, "rules", 0)]).toEqual([
    "女仆 第 2 页",
    "Rule 1",
  ]);
});
