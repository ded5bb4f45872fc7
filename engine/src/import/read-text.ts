/** Plain text, which has often been copied out of a PDF. */
import type { Line } from "./lines";
import { unwrapIfWrapped, withTypedBullet } from "./unwrap";

const PAGE_MARK =
  /^(?:-+ ?\d+(?: of \d+)? ?-+|— ?\d+ ?—|[-=\s]*第 ?\d+ ?页(?:[\s,，/]*共 ?\d+ ?页)?[-=\s]*|[-=\s]*page \d+(?: of \d+)?[-=\s]*|\f)$/i;

/** Leaves out each page's mark, with its number and the blank lines round it. */
function withoutPageMarks(rows: string[]): string[] {
  const isMark = rows.map((row) => row.length < 40 && PAGE_MARK.test(row.replace(/^ +| +$/g, "")));
  const gone = [...isMark];
  let page = 1;
  const isNumber = (index: number, number: number) => rows[index]?.trim() === `${number}`;
  isMark.forEach((marks, index) => {
    if (!marks) return;
    for (const step of [-1, 1]) {
      let at = index + step;
      for (; rows[at]?.trim() === "" && !isMark[at]; at += step) gone[at] = true;
      if (isNumber(at, step < 0 ? page : page + 1)) gone[at] = true;
    }
    page++;
  });
  if (page > 1 && isNumber(0, 1)) gone[0] = true;
  return rows.filter((_, index) => !gone[index]);
}

/** A page makes text bold by printing it twice. */
function withoutDouble(row: string): string {
  const [first = "", second, third] = row.split("\t").map((part) => part.trimEnd());
  return first.length > 5 && first === second && third === undefined ? first : row;
}

export function readText(text: string): Line[] {
  const rows = withoutPageMarks(text.replaceAll("\f", "\n\f\n").split(/\r\n?|[\n\v\u2028\u2029]/));
  const written = rows.filter((row) => row.trim()).length;
  // Some converters put a blank line after every line, whether or not its paragraph ends.
  const isDoubleSpaced = rows.length - written > written * 0.9;
  const lines = rows.flatMap((row, index) => {
    const spaced = !isDoubleSpaced && !rows[index - 1]?.trim();
    return row.trim() ? withTypedBullet({ spans: [{ text: withoutDouble(row) }], spaced }) : [];
  });
  return unwrapIfWrapped(lines);
}
