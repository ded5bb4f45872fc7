import { parseStatBlock, statBlocksIn } from "@casewright/engine/sheet";
import fc from "fast-check";
import { expect, test } from "vitest";

const read = (text) => parseStatBlock(text, "zh");
const BODY = { 力量: 60, 体质: 55, 体型: 70, 敏捷: 45 };

test.each([
  "STR 60 CON 55 SIZ 70 DEX 45",
  "STR60CON55SIZ70DEX45",
  "力量60体质55体型70敏捷45",
  "力量\u3000６０\u3000體質：５５\r\n体型＝７０，敏捷 ４５",
  "str 60 / con 55 / siz 70 / dex 45",
  "力量(STR) 60 体质CON55 SIZ 体型 70 敏捷（DEX）：45",
  "STR 60 (30/12) CON 55 (27/11) SIZ 70/35/14 DEX 45",
  "- **STR**：60\n- **CON**：55\n- **SIZ**：70\n- **DEX**：45",
  "| 力量 | 体质 | 体型 | 敏捷 |\n|---|---|:-:|---|\n| 60 | 55 | 70 | 45 |",
  "STR CON SIZ DEX APP\n60 55 70 45 —",
  "STR\tCON\n60\t55\nSIZ\tDEX\n70\t45",
  "属性\t力量\t体质\t体型\t敏捷\n数值\t60\t55\t70\t45\n半值\t30\t27\t35\t22",
  "STR\nCON\nSIZ\nDEX\n60\n55\n70\n45",
  "STR\n60\nCON\n55\nSIZ\n70\nDEX\n45",
  "力量\t60\t体质\t55\t\n体型\t70\t敏捷\t45\t",
  "属性\t掷骰\t平均\nSTR\t(2D6+5)×5\t60\nCON 55 (3D6 x 5)\nSIZ (2D6+7)*5\nDEX 2D6×5 (45)",
])("the same figures from %j", (text) => {
  expect(read(text)).toEqual({ fields: { hp: 12, skills: BODY }, workedOut: ["hp"], notes: [] });
});

test.each([
  ["斗殴 50% (25/10)，伤害 1D3+DB", [["斗殴", 50, "1d3+db"]]],
  ["【撕咬】40％（20/8），伤害：２Ｄ６＋伤害加值", [["撕咬", 40, "2d6+db"]]],
  ["战斗：触手 65 D8+2", [["触手", 65, "1d8+2"]]],
  ["爪击 45%\n伤害 1D6+1D4", [["爪击", 45, "1d6+1d4"]]],
  ["武器\t成功率\t伤害\n铁锹\t35%\t1D8+DB", [["铁锹", 35, "1d8+db"]]],
  ["闪避 25 木棍 50 伤害1D6", [["木棍", 50, "1d6"]]],
  [".38 左轮 40% (20/8), 伤害 1D10", [[".38 左轮", 40, "1d10", "ranged", "impale"]]],
  ["12号霰弹枪 45%，伤害4D6/2D6/1D6", [["12号霰弹枪", 45, "4d6", "ranged"]]],
  ["尾刺 30%，伤害 1D6（贯穿）", [["尾刺", 30, "1d6", "impale"]]],
  ["Fighting 50% (25/10), damage 1D6 + damage bonus", [["Fighting", 50, "1d6+db"]]],
  [
    "斗殴 50%，伤害 1D3+DB 或小刀 1D4+DB",
    [
      ["斗殴", 50, "1d3+db"],
      ["小刀", 50, "1d4+db", "impale"],
    ],
  ],
  [
    "啄 30% 1D4；扑 20% 1D6",
    [
      ["啄", 30, "1d4"],
      ["扑", 20, "1d6"],
    ],
  ],
  ["斗殴 55% 闪避 30%", [["斗殴", 55, "1d3+db"]]],
  ["DB：+1D6\n拳 50%，伤害 1D3+DB", [["拳", 50, "1d3+1d6"]]],
])("the attacks of %j", (text, attacks) => {
  expect(
    read(text).fields.attacks?.map(({ name, skill, damage, ...kinds }) => [
      name,
      skill,
      damage,
      ...Object.keys(kinds),
    ]),
  ).toEqual(attacks);
});

test.each([
  ["护甲：2", { armor: 2 }, 0],
  ["护甲：无", {}, 0],
  ["护甲：厚皮提供 3 点护甲", { armor: 3 }, 1],
  ["Armor: 2-point hide", { armor: 2 }, 1],
  ["护甲：子弹只造成１点伤害", {}, 1],
  ["HP 14 护甲 1 理智损失：0/1D6", { hp: 14, armor: 1, sanity: "0/1d6" }, 0],
  ["Sanity Loss: 1/1D8 Sanity points to see it", { sanity: "1/1d8" }, 1],
  ["生命值：12/10", { hp: 12 }, 0],
  ["SAN 55/55", {}, 1],
  [
    "技能：侦察 60%，外语（拉丁语）40%，讨价还价 70",
    { skills: { 侦查: 60, 拉丁语: 40, 讨价还价: 70 } },
    0,
  ],
  ["Spot Hidden 45%, Sense Prey 70%", { skills: { 侦查: 45, "Sense Prey": 70 } }, 0],
  ["STR 700 POW 210", { skills: { 力量: 700, 意志: 210 } }, 0],
  ["消耗：6点魔法值；施法后力量 5 点", {}, 1],
  ["年龄 45 身高 180", {}, 1],
])("%j gives its fields, and keeps what they cannot hold", (text, fields, notes) => {
  expect(read(text).fields).toEqual(fields);
  expect(read(text).notes).toHaveLength(notes);
});

test("a whole block gives its name, and notes only what does not follow", () => {
  const block = read(
    "**守夜人（醒着时）**\nSTR 60 CON 55 SIZ 70 DEX 45 POW 50\nHP：13 MP：10 DB：+1D4 体格：1 移动：6\n每回合攻击：1\n斗殴 50% (25/10)，伤害 1D3+DB\n法术：枯萎术",
  );
  expect(block).toEqual({
    name: "守夜人（醒着时）",
    fields: {
      hp: 13,
      skills: { ...BODY, 意志: 50 },
      attacks: [{ name: "斗殴", skill: 50, damage: "1d3+db" }],
    },
    workedOut: [],
    notes: ["移动力 6", "法术：枯萎术"],
  });
});

test("the 6th edition's characteristics are multiplied by five", () => {
  expect(read("STR 12 CON 11 SIZ 14 DEX 9 HP 13").fields).toEqual({ hp: 13, skills: BODY });
  expect(read("STR 5 CON 20 SIZ 5 DEX 20 HP 2").workedOut).toEqual([]);
});

test("a second person's figures are not mixed into the first one's", () => {
  const { fields, notes } = read("STR 60 CON 55\nSTR 10 DEX 90");
  expect([fields.skills, notes]).toEqual([{ 力量: 60, 体质: 55 }, ["STR 10 DEX 90"]]);
});

test("blocks are found among prose, and in a table of several people", () => {
  const lines = [
    "门很重，需要力量 60 以上才推得开。",
    "老周",
    "STR 60 CON 55 SIZ 70",
    "",
    "斗殴 40%",
    "他不爱说话。",
    "姓名\tSTR\tCON\tSIZ\tHP",
    "甲\t50\t50\t50\t10",
    "乙\t70\t60\t60\t12",
  ];
  expect(
    statBlocksIn(lines, "zh").map(({ name, from, to, fields }) => [name, from, to, fields.hp]),
  ).toEqual([
    [undefined, 2, 5, 12],
    ["甲", 6, 8, 10],
    ["乙", 8, 9, 12],
  ]);
});

test("whatever the text, the fields are whole numbers and amounts", () => {
  const words =
    "STR CON SIZ 力量 HP 斗殴 小刀 伤害 护甲 理智损失 DB 半 或 __proto__ 0 5 60 1D6 d % + - / ( ) ： ， | × 😀".split(
      " ",
    );
  const text = fc.array(fc.constantFrom(...words, " ", " ", "\t", "\n"), { maxLength: 60 });
  fc.assert(
    fc.property(text, (parts) => {
      const lines = parts.join("").split("\n");
      const found = statBlocksIn(lines, "en");
      for (const { fields } of [read(parts.join("")), ...found]) {
        const { hp = 1, armor = 1, skills = {}, attacks = [] } = fields;
        expect(Math.min(hp, armor)).toBeGreaterThan(0);
        expect(
          [...Object.values(skills), ...attacks.map(({ skill }) => skill)].every(Number.isInteger),
        ).toBe(true);
        for (const { damage } of attacks)
          expect(damage).toMatch(/^-?(\d+d\d+|\d+|db)([+-](\d+d\d+|\d+|db))*$/);
      }
      for (const { from, to } of found) expect(from < to && to <= lines.length).toBe(true);
    }),
    { numRuns: 600, seed: 13 },
  );
});
