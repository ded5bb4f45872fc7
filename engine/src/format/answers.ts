/** When a typed answer counts as the one that the author wrote. */
// @ts-expect-error The package has no types for its tables.
import characterPairs from "opencc-js/dict/TSCharacters";
import { foldAnswer } from "./text";

let simpler: Map<string, string> | undefined;

export function simplify(character: string): string {
  // OpenCC leaves 著 to its table of phrases.
  simpler ??= new Map(
    `${characterPairs}|著 着`.split("|").map((pair) => pair.split(" ") as [string, string]),
  );
  return simpler.get(character) ?? character;
}

const DIGITS = ["〇零", "一壹", "二贰两", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"];
const DIGIT = new RegExp(`[${DIGITS.join("")}]`, "g");
const UNITS = new Map(Object.entries({ 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000 }));
const NUMERAL = /[\d十拾百佰千仟万]+/g;

/** `4十2` is 42. With no unit, as in a year or a code, the digits stand as they are. */
function inArabic(numeral: string): string {
  if (!/^(?:\d{1,4}\D|[^\d万])/.test(numeral)) return numeral;
  let [total, digits, lastUnit] = [0, "", 1];
  for (const character of numeral) {
    const unit = character === "万" ? 10_000 : UNITS.get(character);
    if (unit === undefined) digits += character;
    else {
      total =
        unit === 10_000 ? (total + Number(digits)) * unit : total + Number(digits || 1) * unit;
      [digits, lastUnit] = ["", unit];
    }
  }
  // 一百二 is 120, and 一百零二 is 102.
  return String(total + Number(digits) * (digits.length === 1 ? lastUnit / 10 : 1));
}

/** From the first character that is not punctuation, or a number's sign or point, to the last. */
const CORE = /(?:(?<![.-])-?\.?\d|[^\p{P}\s~])(?:.*[^\p{P}\s~])?/su;

/** Equal for all the ways to type one answer. */
export function answerKey(text: string): string {
  const plain = foldAnswer(text)
    .replace(/\p{Script=Han}/gu, simplify)
    .replace(/["`‘’‚“”„«»「」『』〝〞]/g, "'")
    .replace(DIGIT, (digit) => String(DIGITS.findIndex((same) => same.includes(digit))))
    .replace(NUMERAL, inArabic)
    .replace(/(?<=\d)点(?=\d)/g, ".")
    .replace(/[−–]|负(?=\d)/g, "-");
  // An answer in dots and dashes is all punctuation.
  return CORE.exec(plain)?.[0] ?? plain;
}

export function isAmong(answers: readonly string[], typed: string): boolean {
  const key = answerKey(typed);
  return answers.some((answer) => answerKey(answer) === key);
}
