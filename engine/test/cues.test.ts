import { mechanicsIn, timeIn } from "@casewright/engine/cues";
import fc from "fast-check";
import { expect, test } from "vitest";

const found = (text) =>
  mechanicsIn(text).map(({ from, to, check, sanity }) =>
    [text.slice(from, to), sanity ?? `${check.skill}`, check?.difficulty]
      .filter(Boolean)
      .join(" = "),
  );

test.each([
  ["通过侦察检定可以发现", ["侦察检定 = 侦查"]],
  ["这里有【困难聆听】。", ["【困难聆听】 = 聆听 = hard"]],
  ["一次话术/取悦/信用检定", ["话术/取悦/信用检定 = 话术,取悦,信用评级"]],
  ["困难难度的【话术】或【法律】检定", ["困难难度的【话术】或【法律】检定 = 话术,法律 = hard"]],
  ["对他过一个心理学，成功的人", ["心理学 = 心理学"]],
  ["急救成功后能走", ["急救 = 急救"]],
  ["灵感（极难）鉴定", ["灵感（极难）鉴定 = 灵感 = extreme"]],
  ["進行圖書館檢定", ["圖書館檢定 = 图书馆使用"]],
  ["科学（化学）检定", ["科学（化学）检定 = 化学"]],
  ["A hard Spot Hidden roll finds it", ["hard Spot Hidden roll = Spot Hidden = hard"]],
  ["需要ＳＣ　１／１ｄ４＋１。", ["ＳＣ　１／１ｄ４＋１ = 1/1d4+1"]],
  ["看到的人sc0/1", ["sc0/1 = 0/1"]],
  ["理智检定（0/D3）。", ["理智检定（0/D3） = 0/1d3"]],
  ["损失 1D3/1D10 点理智值", ["损失 1D3/1D10 点理智值 = 1d3/1d10"]],
  ["san值-1d2/1d6", ["san值-1d2/1d6 = 1d2/1d6"]],
  ["理智检定：成功不损失，失败损失1D4点", ["理智检定：成功不损失，失败损失1D4点 = 0/1d4"]],
])("%s", (text, expected) => expect(found(text)).toEqual(expected));

test.each([
  "推荐技能：【侦查】、聆听，过历史",
  "【斗殴】55%（27/11），伤害4D6/2D6，理智 50/99",
  "他们经过森林，通过历史悠久的街，跳转至【图书馆】",
  "生命值：12/10 理智：75",
  "成功则受 1D6 点伤害，失败为 4D6。",
  "The history of the law is hard to track.",
])("%s calls for nothing", (text) => expect(found(text)).toEqual([]));

test.each([
  ["２２：３０\t淹没一楼", { time: "22:30" }],
  ["第三日夜里11点，上簇", { day: 3, time: "23:00" }],
  ["下午两点半：靠岸", { time: "14:30" }],
  ["8月9日 库干", {}],
  ["一点也不怕", undefined],
  ["晚上很冷", undefined],
])("the time in %s", (line, time) => {
  expect(timeIn(line)).toEqual(time && { to: expect.any(Number), ...time });
});

test("whatever the text, what is found lies within it, in order and apart", () => {
  const words = [
    "侦查",
    "或",
    "检定",
    "【",
    "】",
    "困难",
    "sc",
    "1",
    "d",
    "/",
    "(",
    ")",
    "过",
    "成功",
    "失败",
    " ",
    "😀",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 40 }), (parts) => {
      const text = parts.join("");
      const bounds = [0, ...mechanicsIn(text).flatMap(({ from, to }) => [from, to]), text.length];
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
