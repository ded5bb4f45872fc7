/** Joins again the paragraphs that a page, or a text copied from one, has broken into lines. */
import { isAll, type Line, sliceSpans, textOf, trimSpans } from "./lines";

/** A line as it was set. Lengths are in characters of full width. */
export interface SetLine extends Line {
  indent: number;
  /** What is left of the line after its last character. */
  room: number;
  /** More than the usual space lies above it. */
  spaced?: boolean;
}

const ENDS_SENTENCE = /(?:[。！？!?：:\]】]|(?<!\d)\.)[”’」』"）)]*$|[）)]$/;
const OPENS_ITEM =
  /^(?:[\d０-９]{1,2}[.．、)）](?![\d０-９])|[(（][\d一二三四五六七八九十]{1,3}[)）]|[一二三四五六七八九十]{1,3}、|[◆◇●○■□▲△▼★☆※•①-⑳]|[-*+] )/;
const OPENS_PARAGRAPH = /^(?:[【[〔(（“「]|[^，。：:]{1,8}[：:]|[\d０-９])/;
const FIELD = /^\p{L}{2,6}[：:]/u;
/** What may not begin or end a line is carried over with its neighbour. */
const CARRIED = /^[“‘（(【《「[]*(?:[!-~]+|.)[，。、；：！？”’）】》」…—]*/u;

export const widthOf = (text: string) =>
  text.length - (text.match(/[ -~\t\u00a0-\u02ff]/g)?.length ?? 0) / 2;

function continues(before: SetLine, line: SetLine, isIndented: boolean): boolean {
  if (line.spaced || line.bullet || line.level || before.level) return false;
  if (line.cells || before.cells || line.frame !== before.frame || line.aside !== before.aside)
    return false;
  if (Math.abs((line.size ?? 0) - (before.size ?? 0)) > 0.6) return false;
  const [above, text] = [textOf(before).trim(), textOf(line).trim()];
  if (!above || !text || above.includes("\t") || text.includes("\t")) return false;
  // A list of figures may break before one.
  const isFigure = /\d[、，]\p{L}+$/u.test(above) && /^\d+、/.test(text);
  if ((OPENS_ITEM.test(text) && !isFigure) || /[-.…·_]{4} ?\d+$/.test(above)) return false;
  if (/[\d%％]$/.test(above) && FIELD.test(text)) return false;
  const hasEnded = ENDS_SENTENCE.test(above);
  if (before.room >= widthOf(CARRIED.exec(text)?.[0] ?? "") + (hasEnded ? 0 : 1.1)) return false;
  const mayBeHeading = line.room > 6 && !/[。！？，.!?…”）)\]]$/.test(text);
  if (mayBeHeading && isAll(line, "bold") && !before.spans.at(-1)?.bold) return false;
  if (!hasEnded) return line.indent < 1.5 || !isIndented || /[\p{L}，、]$/u.test(above);
  return isIndented && line.indent < 1 && !mayBeHeading && !OPENS_PARAGRAPH.test(text);
}

export function unwrap(set: readonly SetLine[]): Line[] {
  const full = set.filter((line) => line.room < 2);
  // Where paragraphs are indented, a line that is not goes on from the one above.
  const isIndented = full.filter(({ indent }) => indent >= 1.5).length > full.length / 8;
  const lines: Line[] = [];
  for (const [index, line] of set.entries()) {
    const [before, open] = [set[index - 1], lines.at(-1)];
    const { indent, room, spaced, ...plain } = line;
    const spans = trimSpans(line.spans);
    if (!before || !open || !continues(before, line, isIndented)) {
      lines.push({ ...plain, spans });
      continue;
    }
    const isLatin = /[!-~]$/.test(textOf(before).trim()) && /^[\w("']/.test(textOf(line).trim());
    const last = open.spans.at(-1);
    if (isLatin && last && !last.text.endsWith("-")) last.text += " ";
    open.spans.push(...spans);
  }
  return lines;
}

/** Lines that have no page: they are joined only if many of them stop short at one width. */
export function unwrapIfWrapped(lines: readonly (Line & { spaced?: boolean })[]): Line[] {
  const texts = lines.map((line) => (line.cells ? "" : textOf(line).trimEnd()));
  const widths = texts.map(widthOf);
  const sorted = widths.filter(Boolean).sort((a, b) => a - b);
  const edge = sorted[Math.floor(sorted.length * 0.85)] ?? 0;
  const full = texts.filter((_, index) => Math.abs((widths[index] ?? 0) - edge) <= 2);
  const broken = full.filter((text) => !ENDS_SENTENCE.test(text)).length;
  const longer = sorted.filter((width) => width > edge * 1.25).length;
  const isWrapped =
    edge >= 14 && broken >= Math.max(3, sorted.length / 6) && longer <= sorted.length / 25;
  return unwrap(
    lines.map((line, index) => ({
      ...line,
      indent: widthOf(/^\s*/.exec(texts[index] ?? "")?.[0] ?? ""),
      room: isWrapped ? Math.max(0, edge - (widths[index] ?? 0) - (line.bullet ? 2 : 0)) : Infinity,
    })),
  );
}

/** Wingdings' bullets come out of a PDF as letters, or as characters for private use. */
const BULLET = /^\s*(?:[•·▪‣◦\uf06c-\uf0ff]\s*|[-*+] +)|^\t[lnupØü] ?\t/;

export function withTypedBullet<Typed extends Line>(line: Typed): Typed {
  const text = textOf(line);
  const found = BULLET.exec(text)?.[0];
  if (!found || line.cells || !/[\p{L}\p{N}]/u.test(text.slice(found.length))) return line;
  return { ...line, bullet: true, spans: sliceSpans(line.spans, found.length) };
}
