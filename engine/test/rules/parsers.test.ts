import { fillPlaceholders, parseMark, placeholdersIn } from "@casewright/engine/format";
import { diceOf, diceRange, formatDice, parseDice, parseSanity } from "@casewright/engine/rules";
import { ID_PATTERN, LIMITS } from "@casewright/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";

const fuzz = (...args) => fc.assert(fc.property(...args), { seed: 11, numRuns: 1000 });
const soup = (...pieces) =>
  fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .array(fc.constantFrom(...pieces), { maxLength: 8 })
        .map((parts) => parts.join("")),
    },
    { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
  );
const diceSoup = soup(
  "d",
  "D",
  "ｄ",
  "+",
  "-",
  "−",
  "0",
  "1",
  "6",
  "１２",
  "100",
  "9999999999",
  " ",
  "/",
  ".",
  "e",
  "db",
  "(",
  ")",
  "*",
);
const id = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => ID_PATTERN.test(text));

test("whatever parses as dice is within the limits, and parses the same once written out", () => {
  fuzz(diceSoup, (text) => {
    const dice = parseDice(text);
    if (!dice) return;
    for (const { count, sides } of dice.terms) {
      expect(count).toBeLessThanOrEqual(LIMITS.diceCount);
      expect(sides).toBeLessThanOrEqual(LIMITS.diceSides);
    }
    expect(diceRange(dice).every(Number.isSafeInteger)).toBe(true);
    expect(parseDice(formatDice(dice))).toEqual(dice);
  });
});

test("dice read the same in capitals, at full width and with spaces around signs", () => {
  const dice = fc.record({
    sign: fc.constantFrom(1, -1),
    count: fc.integer({ min: 1, max: LIMITS.diceCount }),
    sides: fc.integer({ min: 1, max: LIMITS.diceSides }),
    constant: fc.integer({ min: -999, max: 999 }),
  });
  fuzz(dice, ({ sign, count, sides, constant }) => {
    const wanted = diceOf([{ count, sides, times: sign }], constant);
    const text = formatDice(wanted);
    const wide = text.replace(/./g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
    for (const variant of [text.toUpperCase(), wide, ` ${text.replace(/[+-]/g, " $& ")} `]) {
      expect(parseDice(variant)).toEqual(wanted);
    }
  });
});

test("a sanity loss is exactly two amounts", () => {
  fuzz(diceSoup, diceSoup, (left, right) => {
    const [pass, fail] = [parseDice(left), parseDice(right)];
    expect(parseSanity(`${left}/${right}`)).toEqual(pass && fail && { pass, fail });
  });
});

test("a mark splits at its first colon, and loses nothing", () => {
  fuzz(soup(":", "：", "a", "门", "🕯️", " ", "#"), (mark) => {
    const { id: name, word } = parseMark(mark);
    expect(name).not.toContain(":");
    expect(word === undefined ? name : `${name}:${word}`).toBe(mark);
  });
});

test("the placeholders found are the ones filled, and each is a valid id", () => {
  fuzz(soup("{{", "}}", "{", "}", " ", "a", "钟", ":", "$&", "\n"), (text) => {
    const asked = [];
    expect(fillPlaceholders(text, (name) => void asked.push(name))).toBe(text);
    expect(asked).toEqual(placeholdersIn(text));
    expect(asked.every((name) => ID_PATTERN.test(name))).toBe(true);
  });
});

test("any id can be a placeholder, and its value is never read as a pattern or another placeholder", () => {
  fuzz(id, soup("$&", "$1", "{{a}}", "林"), (name, value) => {
    expect(fillPlaceholders(`<{{ ${name} }}>`, (asked) => (asked === name ? value : "?"))).toBe(
      `<${value}>`,
    );
  });
});
