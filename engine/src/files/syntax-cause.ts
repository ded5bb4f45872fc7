import type { Localized } from "@casewright/schemas";
import { type ParseErrorCode, printParseErrorCode } from "jsonc-parser";

/** What a Chinese input method or a word processor types in place of JSON's own marks. */
const LOOKALIKES = new Map([
  ["，", ","],
  ["、", ","],
  ["：", ":"],
  ["“", '"'],
  ["”", '"'],
  ["‘", '"'],
  ["’", '"'],
  ["＂", '"'],
  ["「", '"'],
  ["」", '"'],
  ["｛", "{"],
  ["｝", "}"],
  ["［", "["],
  ["］", "]"],
  ["【", "["],
  ["】", "]"],
  ["－", "-"],
  ["\u3000", " "],
  ["\u00a0", " "],
  ...[..."０１２３４５６７８９"].map((digit, value) => [digit, `${value}`] as const),
]);

const missing = ({ zh, en }: Localized): Localized => ({
  zh: `这里应有${zh}`,
  en: `${en} is expected here`,
});
const badEscape = {
  zh: "文本里的反斜杠 \\ 用法不对；要写反斜杠本身，请写成 \\\\",
  en: "a backslash in this text is misused; write \\\\ for a backslash itself",
};
const badNumber = { zh: "数字的写法不对", en: "this number is malformed" };

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, Localized>> = {
  PropertyNameExpected: missing({ zh: "带双引号的字段名", en: "a field name in double quotes" }),
  ValueExpected: missing({ zh: "一个值", en: "a value" }),
  ColonExpected: missing({ zh: "冒号 :", en: "a colon" }),
  CommaExpected: { zh: "这之前少了逗号 ,", en: "a comma is missing before this" },
  CloseBraceExpected: missing({ zh: "右花括号 }", en: "a closing brace }" }),
  CloseBracketExpected: missing({ zh: "右方括号 ]", en: "a closing bracket ]" }),
  EndOfFileExpected: {
    zh: "内容已经结束，后面却还有文字；可能多了一个括号",
    en: "there is more after the end; perhaps a bracket too many",
  },
  UnexpectedEndOfComment: { zh: "注释没有用 */ 结束", en: "this comment is not closed with */" },
  UnexpectedEndOfString: {
    zh: '文本没有在本行用 " 结束；换行请写成 \\n',
    en: 'this text is not closed with " on its line; write \\n for a line break',
  },
  InvalidCharacter: {
    zh: "文本里有制表符等控制字符；制表符请写成 \\t",
    en: "this text holds a control character; write \\t for a tab",
  },
  InvalidEscapeCharacter: badEscape,
  InvalidUnicode: badEscape,
  InvalidNumberFormat: badNumber,
  UnexpectedEndOfNumber: badNumber,
};

/** Says where and why parsing stopped, in an author's terms. */
export function syntaxCause(
  text: string,
  code: ParseErrorCode,
  offset: number,
  length: number,
): [offset: number, cause: Localized] {
  if (text.trim() === "") return [0, { zh: "文件是空的", en: "the file is empty" }];
  const marker = text.search(/^(<{7}|={7}|>{7})/m);
  if (marker >= 0) {
    return [
      marker,
      {
        zh: "这里有版本合并留下的冲突标记；编辑器的“修复文件”可以按记录合并两边的修改",
        en: "a merge left conflict markers here; the editor's Mend the file merges the two sides by record",
      },
    ];
  }
  const name = printParseErrorCode(code);
  const token = text.slice(offset, offset + length);
  if (token.startsWith("```")) {
    return [
      offset,
      {
        zh: "这是 Markdown 的代码块标记，不属于 JSON；请删去以 ``` 开头的行",
        en: "this is a Markdown code fence, not JSON; delete the lines that begin with ```",
      },
    ];
  }
  const lookalike = findLookalike(text, offset, token, name === "UnexpectedEndOfString");
  if (lookalike !== undefined) {
    const [found = "", wanted] = [text[lookalike], LOOKALIKES.get(text[lookalike] ?? "")];
    return [
      lookalike,
      wanted === " "
        ? {
            zh: "这里是全角或特殊空格，应改为普通空格",
            en: "a full-width or special space; use a plain one",
          }
        : {
            zh: `这里是全角符号 ${found}，应改为半角的 ${wanted}（请切换到英文输入法）`,
            en: `full-width ${found} here; it should be the plain ${wanted}`,
          },
    ];
  }
  const shown = JSON.stringify(token.slice(0, 30));
  return [
    offset,
    CAUSES[name] ?? {
      zh: `无法理解 ${shown}；文本和字段名都要放在半角双引号里`,
      en: `${shown} cannot be understood; text and field names go in double quotes`,
    },
  ];
}

function findLookalike(text: string, offset: number, token: string, unclosed: boolean) {
  if (!unclosed && LOOKALIKES.has(token[0] ?? "")) return offset;
  // A text closed with a curly quote runs on to the line's end, or up to the next text's opening quote.
  const from = unclosed
    ? offset
    : text[offset - 1] === '"'
      ? text.lastIndexOf('"', offset - 2)
      : -1;
  if (from < 0) return undefined;
  const runOn = unclosed ? token : text.slice(from, offset - 1);
  const quote = runOn.slice(-200).search(/[“”＂][\s,:，：\]}[{\d]*$/);
  return quote < 0 ? undefined : from + Math.max(0, runOn.length - 200) + quote;
}
