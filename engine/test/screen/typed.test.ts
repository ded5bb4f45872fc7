import { chatText, checkLine, parseRolls, sanityLine } from "@casewright/engine/screen";
import { readGuests } from "@casewright/engine/sheet";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["42", [42]],
  ["４２，00 7", [42, 100, 7]],
  ["3 + 5", [8]],
  ["林晚进行侦查检定：D100=42/60 成功", [42]],
  ["<林晚>的理智检定: 1d100=77/60 失败 理智变化: 60 ➯ 57 (扣除1d6=3点)", [77, 3]],
  ["掷出了 2D6=3+4=7", [7]],
  ["B=72[奖励骰:4]=42/60", [42]],
  ["大成功", []],
  ["-3", []],
])("the rolls in %s", (text, values) => {
  expect(parseRolls(text).map(({ value }) => value)).toEqual(values);
});

test("an author's text stays one argument of one command, and a story is never a command", () => {
  expect(checkLine({ skill: "侦查\n.st hp0", bonus: -2 })).toBe(".rap2 侦查.sthp0");
  expect(sanityLine("１/1D6 ")).toBe(".sc 1/1d6");
  expect(chatText("门上写着\n.st hp-5")).toBe("门上写着\n\u200b.st hp-5");
});

const CARD = "力量50体质60体型60敏捷70意志65侦查60";
const read = (text, taken = []) => readGuests(text, taken, "zh");
const names = (text) => read(text).guests.map(({ name }) => name);

test.each([
  [`.st 林晚-${CARD}\n.st 周生-${CARD}`, ["林晚", "周生"]],
  [`.st ${CARD}\r\n\r\n。st ${CARD}`, ["调查员1", "调查员2"]],
  [`.nn 林晚\n.st ${CARD}\n.nn 周生\n.st ${CARD}`, ["林晚", "周生"]],
  [`.st ${CARD}\n.nn 林晚\n.st ${CARD}\n.nn 周生`, ["林晚", "周生"]],
  [`.st 林晚-${CARD} .st 周生-${CARD}`, ["林晚", "周生"]],
  [`.st 林晚-${CARD}\n.st 聆听70`, ["林晚"]],
])("the guests in %j", (text, expected) => expect(names(text)).toEqual(expected));

test("a guest's HP and SAN are worked out, and a line with too little is named", () => {
  const { guests, troubles } = read(`.st 林晚-${CARD}\n.st 聆听70\n.st 周生-侦查50`);
  expect(guests).toMatchObject([{ hp: 12, san: 65, skills: { 侦查: 60, 聆听: 70 } }]);
  expect(troubles).toEqual([expect.stringContaining("周生")]);
  expect(read(`.st ${CARD}`, guests).guests[0].id).not.toBe(guests[0].id);
});

test("any text gives whole rolls, and guests who can play", () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 3 }),
    fc.constantFrom(".st ", ".nn ", "\n", "-", "hp", "san", "d", "=", "+", "9", "100", CARD),
  );
  const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
    const text = pieces.join("");
    for (const { value } of parseRolls(text)) expect(Number.isInteger(value)).toBe(true);
    const { guests } = read(text);
    expect(new Set(guests.map(({ id }) => id)).size).toBe(guests.length);
    for (const { hp, san } of guests) expect(Math.min(hp, san)).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 16, numRuns: 400 });
});
