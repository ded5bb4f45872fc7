import { expect, test } from "vitest";
import { startGame, viewOf } from "../../src/play";
import { matchInput } from "../../src/player";
import { compile } from "../../src/program";

const verbs = (...all) => all.map((verb) => ({ verb, text: "……" }));
const labels = ["不同意", "拒绝帮助她", "留下", "Do not sign"];
const program = compile({
  format: 1,
  id: "study",
  title: "书房",
  start: "study",
  investigators: [{ id: "lin", name: "林晚", hp: 10, san: 50 }],
  locations: [
    {
      id: "study",
      title: "书房",
      exits: [{ to: "cellar", via: "楼梯" }],
      actions: [{ verb: "商量", then: [{ choice: labels.map((label) => ({ label })) }] }],
    },
    { id: "cellar", title: "地窖" },
  ],
  items: [
    { id: "lock", name: "不锈钢锁", at: "study", actions: verbs("撬开") },
    { id: "pin", name: "发夹", at: "inv.pc" },
    { id: "door", name: "oak door", at: "study", actions: verbs("force") },
  ],
  npcs: [{ id: "maid", name: "女仆", at: "study", actions: verbs("打晕", "告别") }],
});

function typing(text, asked = false) {
  const game = startGame(program);
  if (asked) game.play({ do: "act", target: "study", action: "商量" });
  const { choice, candidates } = matchInput(viewOf(game), text, "zh");
  return choice?.label ?? candidates.length;
}

test.each([
  ["撬锁", "撬开"],
  ["我想用发夹小心地撬一下那把锁。", "撬开"],
  ["撬不锈钢锁", "撬开"],
  ["跟女仆告别", "告别"],
  ["从楼梯去地窖看看", "楼梯"],
  ["I'd like to force the door", "force"],
])("%s is done", (text, label) => expect(typing(text)).toBe(label));

test.each([
  ...[
    "不撬锁",
    "先不撬锁",
    "没撬锁",
    "勿撬锁",
    "不敢撬锁",
    "放弃撬锁",
    "撬锁还是算了",
    "不撬不锈钢锁",
  ],
  ...["能撬锁吗", "撬锁？", "如果撬锁会怎样", "谁撬了锁", "假装撬锁", "别跟女仆告别", "不去地窖"],
  ...["打量女仆", "打女仆", "从地窖走开", "don’t force the door", "I won't force the door"],
  ...["avoid the door, no force", "should I force the door"],
])("%s is only asked about", (text) => expect(typing(text)).toBeGreaterThan(0));

test("an option is never taken for its opposite", () => {
  for (const text of ["同意", "帮助她", "不留下", "sign"]) expect(typing(text, true)).toBe(1);
  expect(["我不同意", "那就留下吧"].map((text) => typing(text, true))).toEqual(["不同意", "留下"]);
});
