/** Undoes the layout of a stat block, so that each figure stands after its name. */
import { standardSkill } from "../rules";
import { isFigure } from "./parse-st";

export interface StatRow {
  text: string;
  /** The lines that it came from; `to` is past the last. */
  from: number;
  to: number;
  /** In a table with a row for each person, whose it is. */
  owner?: string;
}

/** Longer lines are prose. The limit also bounds what any pattern can cost. */
const LONGEST = 600;

function plain(line: string): string {
  return line
    .slice(0, LONGEST)
    .normalize("NFKC")
    .replace(/[\u200b\u2060\ufeff]|\*\*|__|\\(?=\W)/g, "")
    .replace(/[‐–—−]/g, "-")
    .replace(/^\s*(?:[#>]+|[-*+] |[•·●◆■※▪])/, "")
    .replace(/[|│]/g, "\t")
    .replace(/ +/g, " ")
    .replace(/^[\s:=-]*$/, "")
    .trim();
}

/** `力量(STR)` and `STR 力量` name one figure twice. */
export function figureNamed(label: string): string | undefined {
  const name = label.replace(/^[\s:=]+|[\s:=]+$/g, "");
  if (name.length > 40 || /[,。]/.test(name)) return undefined;
  if (isFigure(name)) return name;
  const [han = "", latin = ""] = [/\p{Script=Han}+/u, /[a-z]+/i].map((run) => run.exec(name)?.[0]);
  const isTwice = /^[\s()/]*$/.test(name.replace(han, "").replace(latin, ""));
  return isTwice && isFigure(han) && isFigure(latin) ? han : undefined;
}

export const isCharacteristic = (name: string) => standardSkill(name)?.characteristic === true;

const VALUE = /^(?:[+-]?\d[\dd+/%()-]*|-+|\?+|无|無|n\/a)$/i;
const cellsOf = (text: string) =>
  text.split(text.includes("\t") ? "\t" : " ").map((cell) => cell.trim());

/** A table copied as plain text often has one cell on each line. */
function joinLoneCells(rows: StatRow[]): StatRow[] {
  const joined: StatRow[] = [];
  let before: string | undefined;
  for (const row of rows) {
    const isShort = row.text.length < 16 && !row.text.includes("\t");
    const kind = !isShort
      ? undefined
      : VALUE.test(row.text)
        ? "value"
        : figureNamed(row.text) && "name";
    const last = joined.at(-1);
    if (last && kind && kind === before && last.text.length < LONGEST) {
      Object.assign(last, { text: `${last.text}\t${row.text}`, to: row.to });
    } else joined.push({ ...row });
    before = kind;
  }
  return joined;
}

/** The names in a table's heading, without the corner above a column of owners. */
function headingOf(text: string): string[] | undefined {
  if (/\d/.test(text)) return undefined;
  const whole = figureNamed(text);
  const names = whole ? [whole] : cellsOf(text).map(figureNamed);
  const figures = names.filter((name) => name !== undefined);
  return figures.length > 0 && !names.includes(undefined, 1) ? figures : undefined;
}

function underHeading(names: string[], row: StatRow): StatRow | undefined {
  const cells = cellsOf(row.text.replace(/ (?=\()/g, ""));
  const values = cells.slice(-names.length);
  const owner = cells.slice(0, -names.length).join(" ");
  const isValue = (cell: string) => cell === "" || VALUE.test(cell);
  if (values.length < names.length || (owner && names.length < 3)) return undefined;
  if (values.filter(isValue).length < names.length * 0.7) return undefined;
  const pairs = names.flatMap((name, at) =>
    /\d/.test(values[at] ?? "") ? `${name} ${values[at]}` : [],
  );
  const isOwned =
    /\p{L}/u.test(owner) && !/^(数值|數值|值|平均|普通|常规|value|average)/i.test(owner);
  return { ...row, text: pairs.join(", "), ...(isOwned && { owner }) };
}

const FRACTION_ROW = /^(半值|困[难難]|[极極][难難]|五分之一|1\/[25]\s|half|fifth|hard|extreme)/i;

export function statRows(lines: readonly string[]): StatRow[] {
  const rows = joinLoneCells(
    lines
      .map((line, from) => ({ text: plain(line), from, to: from + 1 }))
      .filter(({ text }) => text),
  );
  const result: StatRow[] = [];
  let table: { names: string[]; heading: StatRow } | undefined;
  for (const row of rows) {
    const filled = table && underHeading(table.names, row);
    if (table && filled) {
      if (result.at(-1) === table.heading) filled.from = result.pop()?.from ?? filled.from;
      result.push(FRACTION_ROW.test(row.text) ? { ...row, text: "" } : filled);
      continue;
    }
    const names = headingOf(row.text);
    table = names && { names, heading: row };
    result.push(row);
  }
  return result;
}
