import fc from "fast-check";
import { expect, test } from "vitest";
import { readWeapon, spellWeapon } from "../../src/features/database/cells/weapon";

test.each([
  ["手枪 1d10 远程 贯穿", { skill: "手枪", damage: "1d10", ranged: true, impale: true }],
  ["射击（手枪），伤害：１Ｄ８（贯穿）", { skill: "射击（手枪）", damage: "1d8", impale: true }],
  ["斗殴2", { skill: "斗殴", damage: 2 }],
  ["Sword d6+1, impales", { skill: "Sword", damage: "1d6+1", impale: true }],
])("%s is a weapon, which is spelt so that it reads the same", (text, weapon) => {
  expect(readWeapon(text)).toEqual(weapon);
  for (const language of ["zh", "en"])
    expect(readWeapon(spellWeapon(weapon, language))).toEqual(weapon);
});

test.each(["手枪", "1d6", "手枪 1d", "远程"])("%s is refused, with an example", (text) => {
  expect(() => readWeapon(text)).toThrow(/1d6\+db/);
});

test("any text is a weapon with a skill, or is refused", () => {
  const piece = fc.constantFrom(..."斧|d|db|1|6|+|-|(|)|*| |，|远程|伤害|贯穿".split("|"));
  const law = fc.property(fc.array(piece), (pieces) => {
    let read = "";
    try {
      read = readWeapon(pieces.join("")).skill;
    } catch (error) {
      read = error.data.cause.zh;
    }
    expect(read).toMatch(/\p{L}/u);
  });
  fc.assert(law, { seed: 1, numRuns: 500 });
});
