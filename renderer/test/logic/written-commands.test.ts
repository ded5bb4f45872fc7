import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { commandsFromText, commandsToText } from "../../src/parts/logic/commands/clipboard";
import { leftCommands, withTyped, writtenCommands } from "../../src/parts/logic/commands/typed";
import { writtenCondition } from "../../src/parts/logic/conditions/typed";
import { getProject, loadDocument } from "../../src/workbench";

beforeEach(() =>
  loadDocument({
    walkthroughs: {},
    scenario: {
      format: 1,
      id: "garden",
      title: "花园",
      start: "yard",
      locations: [{ id: "yard", title: "花园" }],
      items: [{ id: "spade", name: "铁锹" }],
      npcs: [{ id: "maid", name: "女仆" }],
      clock: "clock",
      clock_start: "20:00",
      variables: [
        { id: "liking", name: "好感度" },
        { id: "clock", name: "时间" },
      ],
    },
  }),
);

const roll = (skill, more = {}) => ({ check: { skill, ...more } });

test.each([
  ["理智 1/1d6", { sanity: "1/1d6" }],
  ["理智检定（0/1D3）", { sanity: "0/1d3" }],
  ["【SC 0/1】", { sanity: "0/1" }],
  ["sc 0/1", { sanity: "0/1" }],
  ["请进行一次理智检定：1/1D4+1。", { sanity: "1/1d4+1" }],
  ["损失 0/1d3 点理智", { sanity: "0/1d3" }],
  ["。ＳＣ１／１Ｄ６", { sanity: "1/1d6" }],
  ["Sanity check: 0/d4", { sanity: "0/1d4" }],
  ["1/1d6", { sanity: "1/1d6" }],
  ["理智 1d6", { sanity: "0/1d6" }],
  ["san -1d3", { resource: { san: "-1d3" } }],
  ["生命+2", { resource: { hp: 2 } }],
  ["受到1d6点伤害", { resource: { hp: "-1d6" } }],
  ["恢复 2 点生命值", { resource: { hp: 2 } }],
  ["damage 1d6+1", { resource: { hp: "-1d6-1" } }],
  ["侦查检定", roll("侦查")],
  ["困难侦查", roll("侦查", { difficulty: "hard" })],
  [".ra 极难 侦察", roll("侦查", { difficulty: "extreme" })],
  ["【聆听（困难）】", roll("聆听", { difficulty: "hard" })],
  ["侦查或聆听", roll(["侦查", "聆听"])],
  ["过一个侦查/聆听检定，奖励骰", roll(["侦查", "聆听"], { bonus: 1 })],
  ["暗骰心理学", roll("心理学", { secret: true })],
  ["Make a Hard Spot Hidden or Listen roll", roll(["侦查", "聆听"], { difficulty: "hard" })],
  ["好感度+1", { variable: { id: "liking", add: 1 } }],
  ["好感度 －1d3", { variable: { id: "liking", sub: "1d3" } }],
  ["好感度增加2点", { variable: { id: "liking", add: 2 } }],
  ["好感度=-5", { variable: { id: "liking", set: -5 } }],
  ["关闭独立开关A", { event: "ev", slot: "A", on: false }],
  ["独立开关 b = 开", { event: "ev", slot: "B", on: true }],
  ["全员 聆听", roll("聆听", { by: "any" })],
  ["全员进行一次幸运检定", roll("幸运", { by: "lowest" })],
  ["全员潜行", roll("潜行", { by: "all" })],
  ["全员 攀爬，须全部成功", roll("攀爬", { by: "all" })],
  ["每人 敏捷", { each: [roll("敏捷")] }],
  ["全员 sc 1/1d6", { each: [{ sanity: "1/1d6" }] }],
  ["力量对抗 女仆", roll("力量", { against: { who: "maid", skill: "力量" } })],
  ["与女仆进行力量对抗", roll("力量", { against: { who: "maid", skill: "力量" } })],
  ["潜行对抗女仆", roll("潜行", { against: { who: "maid", skill: "聆听" } })],
  ["说服对抗女仆的意志", roll("说服", { against: { who: "maid", skill: "意志" } })],
  ["意志对抗 60", roll("意志", { against: { value: 60 } })],
  ["魔法-3", { resource: { mp: -3 } }],
  ["消耗 1d4 点魔法值", { resource: { mp: "-1d4" } }],
  ["女仆 生命-3", { resource: { who: "maid", hp: -3 } }],
  ["克苏鲁神话+5", { skill: { id: "克苏鲁神话", add: 5 } }],
  ["幸运-1d10", { skill: { id: "幸运", add: "-1d10" } }],
  ["等到 08:00", { wait: "08:00" }],
  ["睡到早上八点半", { wait: "08:30" }],
  [
    "等到 第二天 22:00",
    { if: { clock: { id: "clock", lt: 1560 } }, then: [{ variable: { id: "clock", set: 1560 } }] },
  ],
  ["救醒同伴 2", { revive: 2 }],
  ["take 1d6 damage", { resource: { hp: "-1d6" } }],
  ["女仆投降", { unset: "maid:hostile" }],
  ["伤害 1D6+1D4", { resource: { hp: "-1d6-1d4" } }],
  ["女仆受到1d3+db点伤害", { resource: { who: "maid", hp: "-1d3-db" } }],
  ["sc 1d4/2d6+1", { sanity: "1d4/2d6+1" }],
  ["与女仆开战", "maid:hostile"],
  ["获得铁锹", "spade:held"],
  ["失去道具：铁锹", { unset: "spade:held" }],
  ["女仆：请进。", { say: "请进。", who: "maid" }],
  ["KP信息：她在撒谎。", { note: "她在撒谎。" }],
  ["【守秘人提示】她在撒谎。", { note: "她在撒谎。" }],
  ["KP：她在撒谎。", { note: "她在撒谎。" }],
  ["**Keeper’s note:** she lies", { note: "she lies" }],
])("%s is the same command typed or pasted", (text, command) => {
  const typed = [];
  withTyped(text, "ev", [], (commands) => typed.push(...commands))[0].run();
  expect([typed, writtenCommands(text, "ev")]).toEqual([[command], [command]]);
});

test.each([
  "3/4",
  "sc 1/1d",
  "理智只剩 3 点了。",
  "你获得了铁锹。",
  "这很困难",
  "B-52",
  "全员到齐了。",
  "力量对抗不了命运。",
  "等到雨停",
  "1926-1",
  "打开开关后灯亮了",
  "The lighthouse keeper: a quiet man",
  "Keepers came and went.",
])("%s stays narration", (text) => {
  expect(writtenCommands(text, "ev")).toEqual([{ say: text }]);
});

test("a pasted passage keeps the keeper's parts from players, and fills a check's branches", () => {
  const text = `门开着。（KP：有人来过）\n侦查成功：地上有泥。\n失败：sc 0/1\n灯亮着。KP信息：是幻觉\nKP信息\n凶手是女仆。\n\n钟响了。`;
  expect(writtenCommands(text, undefined)).toEqual([
    { say: "门开着。" },
    { note: "有人来过" },
    { ...roll("侦查"), then: [{ say: "地上有泥。" }], else: [{ sanity: "0/1" }] },
    { say: "灯亮着。" },
    { note: "是幻觉" },
    { note: "凶手是女仆。" },
    { say: "钟响了。" },
  ]);
});

test("a degree of success pasted after a check becomes its list, and a new opponent is made", () => {
  expect(writtenCommands("力量对抗 看守\n成功：门开了。\n大失败：生命-1", undefined)).toEqual([
    {
      ...roll("力量", {
        against: { who: "npc.看守", skill: "力量" },
        on: { fumble: [{ resource: { hp: -1 } }] },
      }),
      then: [{ say: "门开了。" }],
    },
  ]);
});

test.each([
  ["22:00-06:00", { hours: ["22:00", "06:00"] }],
  ["8:00-18:00", { hours: ["08:00", "18:00"] }],
  ["每天晚上十点到凌晨四点", { hours: ["22:00", "04:00"] }],
  ["第二天 22:00 之后", { clock: { id: "clock", gte: 1560 } }],
  ["23:00前", { clock: { id: "clock", lt: 180 } }],
  ["好感度≥3", { variable: { id: "liking", gte: 3 } }],
  ["魔法至少 3 点", { resource: { id: "mp", gte: 3 } }],
  ["女仆的生命<=4", { resource: { id: "hp", who: "maid", lte: 4 } }],
  ["有人 侦查>=60", { anyone: { skill: { id: "侦查", gte: 60 } } }],
  ["铁锹", undefined],
  ["25:99-1", undefined],
])("%s is read as a condition", (text, condition) => {
  expect(writtenCondition(text)).toEqual(condition);
});

test("a variable or a clue that a text brings in is made once, and not by looking at it", () => {
  const text = "警戒值+1\n警戒值+2\n获得线索：她在撒谎";
  withTyped(text, undefined, [], () => {});
  expect(getProject().scenario.variables).toHaveLength(2);
  expect(writtenCommands(text, undefined)).toEqual([
    { variable: { id: "var.警戒值", add: 1 } },
    { variable: { id: "var.警戒值", add: 2 } },
    "fact.她在撒谎",
  ]);
});

test("a line that is left is kept, and a half-typed search is kept from players", () => {
  const left = (text, begun?) => leftCommands(text, begun, undefined);
  expect([left("灯灭了"), left("hddj"), left("花", "移动调查员")]).toEqual([
    [{ say: "灯灭了" }],
    [{ note: "hddj" }],
    [{ note: "移动调查员：花" }],
  ]);
});

test("pasted commands set the self switches of the event that they land in", () => {
  const commands = (event) => [
    `${event}:A`,
    { if: `${event}:B`, then: [{ event, slot: "C" }, "other:A"] },
  ];
  expect(commandsFromText(commandsToText(commands("old"), "old"), "new")).toEqual(commands("new"));
});

test("any text is read without an error, and gives a command if it has words", () => {
  const piece = fc.constantFrom(
    ..."侦查|困难|或|sc|1d6|/|+|-|1|（|）|【|】|：|\n| |成功|好感度|独立开关|A|KP|门".split("|"),
    ..."全员|对抗|与|女仆|的|等到|8:00|第二天|魔法|大失败|有人|>=".split("|"),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      writtenCondition(pieces.join(""));
      expect(writtenCommands(`${pieces.join("")}\n雨`, "ev").length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 300 },
  );
});
