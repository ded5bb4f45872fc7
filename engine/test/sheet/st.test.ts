import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STANDARD_SKILLS, skillKey, skillValue } from "../../src/rules";
import {
  derivedFigures,
  formatSt,
  importSt,
  parseSt,
  standInSkills,
  withSkill,
} from "../../src/sheet";

const values = (text) =>
  Object.fromEntries(parseSt(text).stats.map(({ key, readings }) => [key, readings.at(-1).value]));
const blank = { id: "pc.a", name: "", hp: 10, san: 50 };
const read = (text, sheet = blank, options = {}) =>
  importSt(sheet, { ...parseSt(text), language: "zh", ...options });

describe("reading", () => {
  test.each([
    [".st 力量50str50敏捷60san65hp11侦查45", { 力量: 50, 敏捷: 60, san: 65, hp: 11, 侦查: 45 }],
    [".st 力量:50 体质:55", { 力量: 50, 体质: 55 }],
    ["。st力量=50，體質 55|偵察45", { 力量: 50, 体质: 55, 侦查: 45 }],
    ["．ＳＴ　力量：５０　ＤＥＸ６０", { 力量: 50, 敏捷: 60 }],
    ["\ufeff.st 力量50\r\n.st 撬锁\u200b45\r\n", { 力量: 50, 锁匠: 45 }],
    [".ststr50dex60", { 力量: 50, 敏捷: 60 }],
    ["str50 sword20 sleight of hand30", { 力量: 50, 剑: 20, 妙手: 30 }],
    [".st Spot Hidden 45%, Fighting (Brawl): 60", { 侦查: 45, 斗殴: 60 }],
    [".st 侦查45/22/9 hp11/11 san值60理智值60", { 侦查: 45, hp: 11, san: 60 }],
    [".st 格斗：斗殴50科学（化学）30射击:步枪40", { 斗殴: 50, 化学: 30, "步枪/霰弹枪": 40 }],
    [".st 力量50 Self-defence 30 外语:英语40", { 力量: 50, "self-defence": 30, 英语: 40 }],
  ])("%s", (text, expected) => {
    expect(values(text)).toEqual(expected);
    expect(parseSt(text)).toMatchObject({ leftovers: [] });
    expect(parseSt(text).name).toBeUndefined();
    expect(parseSt(text).stats.every(({ readings }) => readings.length === 1)).toBe(true);
  });

  test.each([
    [".st 林晚-锁匠45", "林晚"],
    ["。st 林晚－－锁匠45", "林晚"],
    [".st Mary-Jane Smith - Locksmith 45", "Mary-Jane Smith"],
    [".st 7号-开锁45", "7号"],
    [".st 沈秋 锁匠45", "沈秋"],
    ["。st　沈秋，开锁 ４５", "沈秋"],
    [".st Harriet Vane Locksmith: 45", "Harriet Vane"],
    [".nn 林晚\n.st 锁匠45", "林晚"],
  ])("%s names its character", (text, name) => {
    expect(parseSt(text)).toMatchObject({ name, leftovers: [] });
    expect(values(text)).toEqual({ 锁匠: 45 });
  });

  test.each([
    ".st Spot Hidden 45",
    ".st Deep Lore 20",
    ".st 格斗 斗殴50",
    ".st 外语: 英语40",
    ".st 力量 60",
  ])("%s names nobody", (text) => expect(parseSt(text).name).toBeUndefined());

  test("two values for one skill are a conflict, which the last wins unless another is chosen", () => {
    const text = ".st 开锁45锁匠50撬锁45 侦查60侦察70";
    expect(parseSt(text).stats[0].readings).toEqual([
      { name: "锁匠", value: 50 },
      { name: "撬锁", value: 45 },
    ]);
    expect(read(text).skills).toEqual({ 锁匠: 45, 侦查: 70 });
    expect(read(text, blank, { chosen: new Map([["侦查", 60]]) }).skills.侦查).toBe(60);
  });

  test("MP is kept only where it does not follow from 意志", () => {
    const mp = (text) => read(text, { ...blank, mp: 3 }).mp;
    expect(
      [".st 意志60mp12", ".st 意志60魔法值9", ".st 侦查60", ".st 别人-侦查60"].map(mp),
    ).toEqual([undefined, 9, 3, undefined]);
  });

  test("what is not a plain value is left over, with the reason", () => {
    const text = ".st hp-1d3 侦查+5 聆听1d100 潜行4.5 mov8 db:+1d4 san120 hp0 备注 力量50 60 游泳";
    expect(values(text)).toEqual({ 力量: 50 });
    expect(parseSt(text).leftovers.map(({ text, reason }) => `${text} ${reason}`)).toEqual([
      "hp-1d3 formula",
      "侦查+5 formula",
      "聆听1d100 formula",
      "潜行4.5 formula",
      "mov8 unused",
      "db:+1d4 unused",
      "san120 range",
      "hp0 range",
      "备注 unreadable",
      "60 unreadable",
      "游泳 unreadable",
    ]);
  });

  test.each([
    [".st 汽车60驾驶60汽车驾驶60", { 汽车驾驶: 60 }],
    [".st 周明？力量50str50", { 力量: 50 }, "周明"],
    [".st 周明力量50str50", { 力量: 50 }, "周明"],
    [".st 姓名:周明 职业:医生 力量50", { 力量: 50 }, "周明"],
    [".st 力量50时代:1920s\t 身体状态:健康\t&DB=0 体格:0", { 力量: 50 }],
    [".st 力量50 护甲:无 &点38左轮=1D10", { 力量: 50 }],
    [".st 力量50 护甲:无 Spot Hidden 40", { 力量: 50, 侦查: 40 }],
    [".st 年龄25岁侦查40身高170cm 体重60kg 魔力值12 cm5", { 侦查: 40, mp: 12, 克苏鲁神话: 5 }],
    [".st 职业:医生力量50 性别:男 唱戏30", { 力量: 50, 唱戏: 30 }],
    [".st 技能1:40", { 技能1: 40 }],
    [".st 力量50点38左轮45 M1911:30", { 力量: 50, 点38左轮: 45, m1911: 30 }],
    [".st 外语1:拉丁语40 幸运值55 体形60", { 拉丁语: 40, 幸运: 55, 体型: 60 }],
    [".st 力量50 聆听5000 x7", { 力量: 50 }],
  ])("%j invents no skill", (text, expected, name) => {
    expect(values(text)).toEqual(expected);
    expect(parseSt(text).name).toBe(name);
  });

  test("other commands and other characters are not mixed in", () => {
    const text = ".st 林晚-力量50\n.ra 侦查70\n.st 罗七-力量70";
    expect(values(text)).toEqual({ 力量: 50 });
    expect(parseSt(text).leftovers).toHaveLength(2);
  });

  test("any text gives a sheet that can be played", () => {
    const bits = [..."-+:=/.,%() \n。d019", ".st", "hp", "san", "力量", "__proto__", "😀", "９"];
    const text = fc.string({ unit: fc.constantFrom(...bits), maxLength: 30 });
    fc.assert(
      fc.property(fc.oneof(text, fc.string({ unit: "grapheme" })), (line) => {
        const { hp, san, skills = {} } = read(line);
        expect(hp > 0 && san > 0 && san < 100).toBe(true);
        expect(Object.values(skills).every((n) => Number.isInteger(n) && n >= 0)).toBe(true);
      }),
      { seed: 5, numRuns: 2000 },
    );
  });
});

describe("importing", () => {
  const sheet = { ...blank, name: "林晚", skills: { 开锁: 45, 聆听: 50 }, keeper: { notes: "n" } };

  test("keeps the sheet's spellings and whatever the line leaves out", () => {
    expect(read(".st 锁匠60 spot hidden 40 hp12", sheet)).toEqual({
      ...sheet,
      hp: 12,
      skills: { 开锁: 60, 聆听: 50, 侦查: 40 },
    });
  });

  test("can replace the skills, and does not list those at their base", () => {
    const { skills } = read(".st 闪避30敏捷60会计5侦查25母语70唱戏0", sheet, { replace: true });
    expect(skills).toEqual({ 敏捷: 60, 母语: 70, 唱戏: 0 });
  });

  test("keeps nothing of the stand-in's, nor of another character's", () => {
    const standIn = { ...blank, skills: { ...standInSkills("zh"), 侦查: 65 } };
    expect(read(".st 体质60体型70意志45", standIn)).toEqual({
      ...blank,
      hp: 13,
      san: 45,
      skills: { 体质: 60, 体型: 70, 意志: 45 },
    });
    expect(read(".st 罗七-侦查70", sheet).skills).toEqual({ 侦查: 70 });
    expect(read(".st 林晚-侦查70", sheet).skills).toEqual({ ...sheet.skills, 侦查: 70 });
  });

  test("setting a skill leaves no second name for it", () => {
    const skills = { 开锁: 1, 聆听: 2, 锁匠: 3 };
    expect(withSkill({ skills }, "Locksmith", 9)).toEqual({ 开锁: 9, 聆听: 2 });
    expect(withSkill({ skills }, "撬锁", undefined)).toEqual({ 聆听: 2 });
  });
});

describe("writing", () => {
  test("uses the names that bots know", () => {
    const sheet = { ...blank, name: "林晚", skills: { 开锁: 45, 侦察: 60, M1911: 30 } };
    expect(formatSt(sheet, "zh")).toEqual({
      text: ".st 林晚-锁匠45侦查60hp10san50",
      omitted: ["M1911"],
    });
    expect(formatSt(sheet, "en").text).toBe(".st 林晚-Locksmith:45 SpotHidden:60 hp:10 san:50");
  });

  test("reads back as the same sheet, but for what it says that it left out", () => {
    const known = STANDARD_SKILLS.flatMap(({ zh, en, aliases }) => [zh, en, ...aliases]);
    const odd = fc.string({ unit: fc.constantFrom(..."唱戏d- 1:(a,"), minLength: 1, maxLength: 5 });
    const sheets = fc.record({
      name: fc.oneof(fc.constantFrom("林晚", "Mary-Jane O'Neil"), odd),
      hp: fc.integer({ min: 1, max: 30 }),
      san: fc.integer({ min: 1, max: 99 }),
      skills: fc.dictionary(fc.oneof(fc.constantFrom(...known), odd), fc.nat(120)),
    });
    fc.assert(
      fc.property(sheets, fc.constantFrom("zh", "en"), (sheet, language) => {
        const { text, omitted } = formatSt(sheet, language);
        expect(parseSt(text).leftovers).toEqual([]);
        const back = read(text);
        expect([back.hp, back.san]).toEqual([sheet.hp, sheet.san]);
        if (!omitted.includes(sheet.name)) expect(back.name).toBe(sheet.name);
        for (const name of Object.keys(sheet.skills)) {
          if (known.includes(name)) expect(omitted).not.toContain(name);
          if (omitted.some((lost) => skillKey(lost) === skillKey(name))) continue;
          expect(skillValue(back, name)).toBe(skillValue(sheet, name));
        }
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

test("no name stands for two skills", () => {
  for (const { zh, en, aliases } of STANDARD_SKILLS) {
    expect([en, ...aliases].map(skillKey)).toEqual([en, ...aliases].map(() => zh));
  }
});

test.each([
  [30, 34, "-2", "-2"],
  [40, 44, "-1", "-1"],
  [60, 64, "0", "0"],
  [60, 65, "+1D4", "1"],
  [80, 85, "+1D6", "2"],
  [100, 104, "+1D6", "2"],
  [100, 105, "+2D6", "3"],
  [140, 145, "+3D6", "4"],
])("STR %i and SIZ %i give a damage bonus of %s", (STR, SIZ, bonus, build) => {
  expect(derivedFigures({ skills: { STR, SIZ } }).map(({ value }) => value)).toEqual([
    bonus,
    build,
  ]);
});
