import { Fault } from "@casewright/engine/files";
import { foldAnswer } from "@casewright/engine/format";

const YES = ["true", "yes", "y", "1", "on", "是", "真", "对", "开", "开启", "可", "√", "✓", "✔"];
const NO = ["false", "no", "n", "0", "off", "否", "假", "错", "关", "关闭", "不可", "×", "✗", "✘"];

export function readFlag(text: string): boolean {
  const word = foldAnswer(text);
  if (YES.includes(word)) return true;
  if (NO.includes(word)) return false;
  throw new Fault({
    zh: `“${text}”不是“是”或“否”`,
    en: `“${text}” is neither TRUE nor FALSE`,
  });
}

/** Digits, perhaps in thousands, perhaps with a fraction of nought. `1.000` could be either, so it is refused. */
const INTEGER = /^([+-]?)(\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:[.,]00?)?$/;

export function readInteger(text: string): number {
  const plain = foldAnswer(text)
    .replace(/^'/, "")
    .replace(/^[−–]/, "-")
    .replace(/^\((.*)\)$/, "-$1");
  const [, sign, digits] = INTEGER.exec(plain) ?? [];
  const value = Number(`${sign}${digits?.replace(/\D/g, "")}`);
  if (Number.isSafeInteger(value)) return value || 0;
  throw new Fault({
    zh: `“${text}”不是整数。请只写数字，例如 12`,
    en: `“${text}” is not a whole number. Write digits alone, such as 12`,
  });
}

export const splitList = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

export const WORD_BREAK = /[,，、;；\n]/;

/** `侦查 60、聆听：50`, or run together as on a character sheet: `侦查60聆听50`. */
export function readSkills(text: string): Record<string, number> {
  const pairs = splitList(text, WORD_BREAK).flatMap((part) =>
    part.split(/(?<=[\d０-９])(?![\d０-９])/),
  );
  const skills = new Map<string, number>();
  for (const pair of pairs) {
    const [, label = "", value] = /^([^\d０-９]*)([\d０-９]+)$/.exec(pair) ?? [];
    const name = label
      .trim()
      .replace(/[:：=]$/, "")
      .trim();
    if (value === undefined || !/[\p{L})）]$/u.test(name) || skills.has(name)) {
      throw new Fault({
        zh: `读不懂“${pair}”。每项技能写一次，例如“侦查 60、聆听 50”`,
        en: `Cannot read “${pair}”. Give each skill once, as in “Spot Hidden 60, Listen 50”`,
      });
    }
    skills.set(name, readInteger(value));
  }
  return Object.fromEntries(skills);
}
