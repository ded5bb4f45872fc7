import { countWords, narrationOf, outcomeOf, tellsFailure } from "@casewright/engine/manuscript";
import { expect, test } from "vitest";

test.each([
  ["灯灭了。门开着。", "灯灭了。门开着。"],
  ["3书房：一张桌子。过侦查可以发现暗格。窗开着。", "一张桌子。"],
  ["他说：进来。", "他说：进来。"],
  ["柜里有坛子。[里面是井水]", "柜里有坛子。"],
  ["天亮了。ＳＡＮ＋１ｄ６", "天亮了。"],
  ["可以问出来的事：", undefined],
  ["（KP：他在说谎。）", undefined],
  ["The lamp is out. The keeper may add a moth.", "The lamp is out."],
])("what may be read aloud of %s", (line, aloud) => {
  const range = narrationOf(line, "书房");
  expect(range && line.slice(range.from, range.to)).toBe(aloud);
});

test.each([
  ["调查员通过一个成功的【侦查】检定，可以注意到窗上有霜。", "窗上有霜。", false],
  ["【心理学】成功的话，能看出他在撒谎。", "他在撒谎。", false],
  ["[过幸运还能翻到一根撬棍]", "翻到一根撬棍", false],
  ["想下水就过体质，失败呛咳不止", "呛咳不止", true],
  ["失败则只看到灰尘。", "只看到灰尘。", true],
  ["进行【机械维修】检定：油管完好。", "油管完好。", false],
  ["此时说服成功，他会交出钥匙]", "他会交出钥匙", false],
  ["会客室的钟停了。", "会客室的钟停了。", false],
  ["A Spot Hidden roll reveals a scratch.", "A scratch.", false],
])("what players are told of %s", (sentence, told, isFailure) => {
  expect([outcomeOf(sentence), tellsFailure(sentence)]).toEqual([told, isFailure]);
});

test("words are counted as Word counts them", () => {
  const prose = "### 门厅\n\n- **灯**灭了，见[女仆](#maid)。SC 0/1d3 ![](assets/a.png)";
  expect(countWords(prose)).toBe(12);
});
