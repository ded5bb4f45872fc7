import { answerKey } from "@casewright/engine/format";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ran } from "./table";

const is = (id, eq) => ({ resource: { id, eq } });

test.each([
  ["-1d4+2", 1, 5],
  ["-1d4+2", 4, 3],
  ["1d4-2", 1, 4],
  ["1d4-2", 4, 7],
])("from 5 HP, %s on a %i leaves %i", (hp, roll, left) => {
  ran([{ resource: { hp: -5 } }, { resource: { hp } }], { rolls: [roll], expect: is("hp", left) });
});

test.each([
  [75, 10, 79],
  [85, 10, 85],
  [85, -2, 83],
  [60, 10, 70],
])("with Mythos 20, SAN %i and %i make %i", (san, change, left) => {
  const investigators = [{ id: "a", name: "A", hp: 9, san, skills: { "Cthulhu Mythos": 20 } }];
  ran([{ resource: { san: change } }], { expect: is("san", left) }, { investigators });
});

test.each([
  ["O'Dell", "O’Dell"],
  ["灯塔", "灯塔。"],
  ["灯塔", "「燈塔」！"],
  ['说"是"的人', "說“是”的人"],
  ["1923", "一九二三"],
  ["1903年", "一九〇三年"],
  ["42", "四十二"],
  ["13号房", "十三號房"],
  ["120", "一百二"],
  ["102", "壹佰零贰"],
  ["20300", "两万零三百"],
  ["3.14", "三点一四"],
  ["-1", "（负一）"],
  ["42", "...42?"],
])("%s is answered by %s", (answer, typed) => {
  ran([{ ask: "?", answers: [answer], then: ["lit"] }], { choose: [typed], expect: "lit" });
});

test.each([
  ["3.14", "314"],
  ["-1", "1"],
  [".5", "5"],
  ["007", "7"],
  ["万一", "10001"],
  ["...---", "..."],
  ["?", ""],
])("%s is not answered by %s", (answer, typed) => {
  ran([{ ask: "?", answers: [answer], else: ["lit"] }], { choose: [typed], expect: "lit" });
});

test("a full stop or brackets change no answer that has a letter or digit", () => {
  const word = fc.string({ unit: fc.constantFrom(..."a1.-十万零燈 '"), maxLength: 8 });
  fc.assert(
    fc.property(word, word, (before, after) => {
      expect(answerKey(`（${before}x${after}）。`)).toBe(answerKey(`${before}x${after}`));
    }),
    { seed: 1 },
  );
});
