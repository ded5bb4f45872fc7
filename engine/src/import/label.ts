/** Takes a line's opening apart, as if it were a heading: `◆【地点三：书房】（二楼）`. */
import { narrow, simplify } from "../format";
import { hasWords } from "./lines";

export interface Label {
  /** Its ornament, kind of number and bracket. Headings of one rank have one form. */
  form: string;
  number?: number;
  /** What the word beside its number calls it. */
  tag?: "scene" | "act" | "day";
  /** As typed, without ornament, number or brackets. */
  words: string;
  /** Where `words` begin in the line. */
  from: number;
  /** What follows the closing bracket. */
  after: string;
}

/** Full-width letters as plain ones and Traditional characters as Simplified, each where it stood. */
export function fold(text: string): string {
  let folded = "";
  for (const sign of narrow(text)) {
    const simple = simplify(sign);
    folded += simple.length === sign.length ? simple : sign;
  }
  return folded;
}

const HAN_DIGITS = "一二三四五六七八九";
const N = `(?:\\d{1,3}|[${HAN_DIGITS}十零〇壹贰叁肆伍陆柒捌玖]{1,3})`;
const MARKS = String.raw`\s*#=~_+|/\\·•・※§†—–\-\u2190-\u22ff\p{So}\p{Co}\ufe0f\p{Extended_Pictographic}`;
const ORNAMENT = new RegExp(`^[${MARKS}]+`, "u");
const TRAILING = new RegExp(`[${MARKS}:]`, "u");
const AFTER_NUMBER = /^[\s:.、,·—–-]*/;
const UNIT = "[号楼层室月年日点时分个名人岁天次轮米件种张本把只条位]";

const NUMBERINGS: [form: string, pattern: RegExp, tag?: Label["tag"]][] = [
  [
    "scene",
    new RegExp(
      `^(?:(?:调查|探索)?(?:地点|场景|场所|区域|房间)|scene|location|area) ?(?:(${N}|[a-z](?![a-z]))(?:[.-]\\d+)?|(?=[:·—-]))`,
      "i",
    ),
    "scene",
  ],
  ["stop", new RegExp(`^第 ?(${N}) ?[站场]`), "scene"],
  ["day", new RegExp(`^(?:第 ?(${N}) ?[天日夜晚]|day ?(\\d+))(?=$|[\\s\\p{P}])`, "iu"), "day"],
  [
    "act",
    new RegExp(
      `^(?:第 ?(${N}) ?(?<unit>部分|阶段|[章幕节回话篇卷部])|(?:part|chapter|act)[ .]?(\\d+|[ivx]+\\b))`,
      "i",
    ),
    "act",
  ],
  ["1.1", /^\d{1,2}(?<unit>(?:[.-]\d{1,2})*)[.-](\d{1,2})(?![\d:])/],
  ["(1)", /^[([【] ?(\d{1,2}) ?[)\]】]/],
  ["(一)", new RegExp(`^[([【] ?(${N}) ?[)\\]】]`)],
  ["1)", /^(\d{1,2})\)/],
  [
    "1.",
    new RegExp(`^(\\d{1,2})(?:[.、,]|:(?!\\d)|(?= ?[\\p{Script=Han}【“「])(?! ?${UNIT}))`, "u"),
  ],
  ["一、", new RegExp(`^(${N})[、.,:\\s·)]`)],
  ["①", /^([①-⑳⑴-⒇⒈-⒛㈠-㈩❶-❿Ⅰ-Ⅻ])/],
  ["A.", /^\(?([a-z]|[ivx]{2,4})(?:[、)]|\.(?![a-z]\.))/i],
];

function numberOf(written = ""): number | undefined {
  if (/^[①⑴⒈㈠❶Ⅰa壹]$/i.test(written)) return 1;
  const digit = HAN_DIGITS.indexOf(written || "-") + 1;
  return Number(written) || digit || undefined;
}

const BRACKETS = "【】[]〔〕〖〗<>〈〉「」『』{}";
/** No label is longer, and so no line costs more. */
const LONGEST_LABEL = 120;

/** `钟 楼` is spaced out for its looks. */
const closedUp = (words: string) =>
  /^\p{Script=Han}(?:\s+\p{Script=Han})+$/u.test(words) ? words.replace(/\s/g, "") : words;

export function labelOf(line: string): Label {
  const typed = line.slice(0, LONGEST_LABEL);
  const text = fold(typed);
  const label: Label = { form: "", words: "", from: 0, after: "" };
  let [at, end] = [0, text.length];
  let isNumbered = false;
  const takeNumber = () => {
    for (const [form, pattern, tag] of NUMBERINGS) {
      const found = pattern.exec(text.slice(at, end));
      if (!found || (isNumbered && !tag)) continue;
      at += found[0].length;
      at += AFTER_NUMBER.exec(text.slice(at, end))?.[0].length ?? 0;
      label.tag = tag ?? label.tag;
      if (isNumbered) return;
      label.form += form + (found.groups?.unit?.replace(/\d+/g, "1") ?? "");
      label.number = numberOf(found.findLast((group) => group && group !== found.groups?.unit));
      isNumbered = true;
      return;
    }
  };

  const ornament = /^[❶-❿]/.test(text) ? "" : (ORNAMENT.exec(text)?.[0] ?? "");
  label.form = [...ornament.trim()][0] ?? "";
  at = ornament.length;
  takeNumber();
  const bracket = BRACKETS.indexOf(text[at] ?? " ");
  const close = bracket % 2 === 0 ? text.indexOf(BRACKETS.charAt(bracket + 1), at) : -1;
  if (close > at) {
    if (!isNumbered) label.form += text[at];
    [at, end] = [at + 1, close];
    const after = line.slice(close + 1);
    label.after = hasWords(after) ? after : "";
  }
  takeNumber();
  while (end > at && TRAILING.test(text.charAt(end - 1))) end--;
  return { ...label, from: at, words: closedUp(typed.slice(at, end).trim()) };
}

/** The names in a heading's words: `书房（二楼）——最后的线索` has three. */
export const piecesOf = (words: string) =>
  words
    .split(
      /[（()）：:，,|｜~～【】「」“”]|[—–－]+|-{2,}| - |(?<=\p{Script=Han})(?:\s+|-)(?=\p{L})/u,
    )
    .map((piece) => piece.trim())
    .filter(hasWords);
