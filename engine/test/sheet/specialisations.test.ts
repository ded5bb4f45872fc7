import { expect, test } from "vitest";
import { skillKey, skillValue } from "../../src/rules";

test.each([
  ["拉丁语", "外语（拉丁语）", "外语:拉丁文", "Language (Latin)", "Language (Other) (Latin)"],
  ["阿卡德语", "外语（阿卡德语）", "外语阿卡德语", "其他语言【阿卡德语】", "外语2-阿卡德语"],
  ["生存:沙漠", "生存（沙漠）", "沙漠生存", "生存沙漠", "Survival (Desert)"],
  ["技艺：写作", "写作", "艺术与手艺（写作）", "Art/Craft (Writing)", "技艺 写作"],
  ["汽车驾驶", "驾驶", "驾驶（汽车）", "駕駛：汽車", "Drive Auto"],
  ["驾驶（飞行器）", "Pilot (Aircraft)", "驾驶飞机"],
  ["母语", "母语（汉语）", "Language (Own): English"],
  ["幸运", "幸运值"],
  ["体型", "体形"],
  ["精神分析", "心理分析"],
  ["物理学", "物理", "科学（物理）"],
  ["追踪", "跟踪"],
  ["潜行", "躲藏"],
  ["闪避", "躲避"],
])("every spelling of %s finds the sheet's value under any other", (...names) => {
  for (const written of names) {
    expect(skillKey(skillKey(written))).toBe(skillKey(written));
    for (const rolled of names) {
      expect(skillValue({ skills: { [written]: 63 } }, rolled), `${written} ${rolled}`).toBe(63);
    }
  }
});

test.each([
  ["生存：森林", 10],
  ["生存（沼泽）", 10],
  ["技艺：木工", 5],
  ["外语（古埃及语）", 1],
  ["Language (Latin)", 1],
  ["科学：海洋学", 1],
  ["驾驶（马车）", 1],
  ["驾驶（汽车）", 20],
  ["射击：弩", 20],
  ["Art History", 0],
])("%s has its family's base, %i, whatever other members the sheet has", (name, base) => {
  expect(skillValue({ skills: { "生存:沙漠": 70, 英语: 70, 历史: 70 } }, name)).toBe(base);
});

test("the language named as one's own is spoken", () => {
  expect(skillValue({ skills: { "母语（汉语）": 80 } }, "中文")).toBe(80);
});
