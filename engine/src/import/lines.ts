/** What every reader makes of its kind of file: a flat list of lines, with how each looks. */

export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  /** Set apart by colour, underlining or another face. It is a cue, but prose cannot store it. */
  marked?: boolean;
  href?: string;
  /** A path under `assets/`, or null for a picture that could not be read. `text` describes it. */
  picture?: string | null;
}

export type Role = "title" | "scene" | "person" | "ending" | "handout" | "chapter" | "minor";

/** A paragraph, one line of a paragraph that has line breaks, or a table's row. */
export interface Line {
  spans: Span[];
  /** In a table; `spans` is then empty. */
  cells?: Span[][];
  /** It goes on the paragraph, table or frame of the line before. */
  tight?: boolean;
  /** The file itself calls it a heading of this level, from 1. */
  level?: number;
  /** The file itself says what it is the heading of. */
  role?: Role;
  /** In points. */
  size?: number;
  centred?: boolean;
  bullet?: boolean;
  /** In a list, from 0. */
  depth?: number;
  frame?: "quote" | "code" | "rule";
  /** A footnote or a comment, which is never a heading. */
  aside?: boolean;
}

export const spansText = (spans: readonly Span[]) =>
  spans.map((span) => (span.picture === undefined ? span.text : "")).join("");

export const textOf = ({ spans, cells }: Line) =>
  cells ? cells.map(spansText).join("\t") : spansText(spans);

export const isOurBook = (lines: readonly Line[]) => lines.some(({ role }) => role === "scene");

export const isPicture = (span: Span) => span.picture !== undefined;

export const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** Whether all of a line's words have this look. */
export function isAll(line: Line, look: "bold" | "italic" | "marked"): boolean {
  const worded = line.spans.filter((span) => /\p{L}/u.test(span.text));
  return worded.length > 0 && worded.every((span) => span[look]);
}

/** The value that most of the weight has. */
export function commonest<Value>(weighted: Iterable<readonly [Value, number]>): Value | undefined {
  const totals = new Map<Value, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const LOOKS = ["bold", "italic", "struck", "marked", "href"] as const;

/** Word splits a word into runs wherever it was once edited. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans) {
    const text = span.text.replace(/[^\P{Cc}\t]|[\u00ad\u200b\u2060\ufeff]/gu, "");
    const last = merged.at(-1);
    const isSame = last && LOOKS.every((look) => (last[look] || false) === (span[look] || false));
    if (isSame && !isPicture(last) && !isPicture(span)) last.text += text;
    else if (text || isPicture(span)) merged.push({ ...span, text });
  }
  return merged;
}

/** Those of the spans' characters that lie between two offsets. */
export function sliceSpans(spans: readonly Span[], from: number, to = Infinity): Span[] {
  let end = 0;
  return spans.flatMap((span) => {
    if (isPicture(span)) return span;
    const start = end;
    end += span.text.length;
    const text = span.text.slice(Math.max(0, from - start), Math.max(0, to - start));
    return text ? { ...span, text } : [];
  });
}

export function trimSpans(spans: readonly Span[]): Span[] {
  const text = spansText(spans);
  return sliceSpans(spans, text.length - text.trimStart().length, text.trimEnd().length);
}
