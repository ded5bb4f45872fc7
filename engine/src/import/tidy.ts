/** Gives the lines of every reader one shape, whatever their file's habits. */
import {
  isPicture,
  type Line,
  mergeSpans,
  type Span,
  sliceSpans,
  spansText,
  textOf,
  trimSpans,
} from "./lines";

const clean = (spans: readonly Span[]) => trimSpans(mergeSpans(spans));

/** A picture gets a line of its own, so that it neither splits a sentence nor goes with a heading. */
function withPicturesApart(line: Line): Line[] {
  if (line.cells) return [{ ...line, cells: line.cells.map(clean) }];
  const firstWord = line.spans.findIndex((span) => !isPicture(span) && span.text.trim());
  const pictures = (spans: Span[]) => spans.filter(isPicture).map((span) => ({ spans: [span] }));
  const spans = clean(line.spans.filter((span) => !isPicture(span)));
  const isKept = spans.length > 0 || line.frame === "rule" || line.frame === "code";
  const before = Math.max(0, firstWord);
  return [
    ...pictures(line.spans.slice(0, before)),
    ...(isKept ? [{ ...line, spans }] : []),
    ...pictures(line.spans.slice(before)),
  ];
}

function cellsAtTabs(line: Line | undefined): Span[][] {
  if (!line || line.cells || line.level || line.frame || line.bullet) return [];
  const found = [...spansText(line.spans).matchAll(/[^\t]+/g)].filter(([text]) => text.trim());
  return found.map(({ 0: text, index }) =>
    clean(sliceSpans(line.spans, index, index + text.length)),
  );
}

/** Lines that tabs divide alike are a table, unless the tabs only follow their numbers. */
function withTypedTables(lines: Line[]): Line[] {
  const rows = lines.map((line) => (textOf(line).includes("\t") ? cellsAtTabs(line) : []));
  const counts = rows.map((cells) =>
    cells.length === 2 && /^\W?[\d一二三四五六七八九十]+[.、)）]$/.test(spansText(cells[0] ?? []))
      ? 0
      : cells.length,
  );
  return lines.map((line, index) => {
    const count = counts[index] ?? 0;
    const tight = counts[index - 1] === count;
    return count > 1 && (tight || counts[index + 1] === count)
      ? { spans: [], cells: rows[index], tight }
      : line;
  });
}

export function tidy(lines: readonly Line[]): Line[] {
  let wasBlank = false;
  const kept = lines.flatMap((line) => {
    const apart = withPicturesApart(wasBlank ? { ...line, tight: false } : line);
    wasBlank = apart.length === 0;
    return apart;
  });
  return withTypedTables(kept);
}
