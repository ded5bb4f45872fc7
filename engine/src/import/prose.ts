/** Writes a draft's lines as keeper's prose. */
import { escapeMarkdown, pictureOf } from "../markdown";
import { isPicture, type Line, mergeSpans, type Span, sliceSpans, textOf } from "./lines";

export interface Prose {
  text: string;
  /** Where each line's own words stand in the text. */
  places: { from: number; to: number }[];
}

/** `lead` stands where the span is not at the start of a line, and so opens no list or heading. */
function spanText(span: Span, lead: string): string {
  if (span.picture) return pictureOf(`assets/${span.picture}`, span.text);
  const [, before = "", core = "", after = ""] = /^(\s*)(.*\S)?(\s*)$/s.exec(span.text) ?? [];
  if (!core) return span.text;
  const stars = "*".repeat((span.bold ? 2 : 0) + (span.italic ? 1 : 0));
  const isWeb = /^(?:https?|mailto):/i.test(span.href ?? "") && span.href !== core;
  const start = stars || span.struck || isWeb ? "字" : lead;
  let text = escapeMarkdown(start + core).slice(start.length);
  if (isWeb) {
    const address = span.href?.replace(
      /[\s()<>\\|]/g,
      (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, "0")}`,
    );
    text = `[${text.replace(/\\.|[[\]]/g, (found) => (found.length > 1 ? found : `\\${found}`))}](${address})`;
  } else if (/[\p{L}\p{N}]/u.test(core)) {
    text = span.struck ? `~~${text.replace(/\\?~/g, "\\~")}~~` : stars + text + stars;
  }
  return before + text + after;
}

function inline(spans: readonly Span[], lead = ""): string {
  const merged = mergeSpans(spans.map(({ marked, ...span }) => span));
  const texts = merged.map((span, index) => spanText(span, index > 0 ? "字" : lead));
  // Two spans may spell between them what neither does: `](`, `![` or `{{`.
  return texts.reduce(
    (all, text) =>
      /^(?:\]\(|!\[|\{\{)$/.test(all.slice(-1) + text.charAt(0)) && !/\\.$/.test(all)
        ? `${all.slice(0, -1)}\\${all.slice(-1)}${text}`
        : all + text,
    "",
  );
}

const row = (cells: readonly string[], count: number) =>
  `| ${Array.from({ length: count }, (_, at) => cells[at] ?? "").join(" | ")} |`;

const NUMBERED = /^(\d{1,3})\. +(?=\S)/;

/** `levels` has the lines that are headings, by their place in `lines`. */
export function proseOf(lines: readonly Line[], levels: ReadonlyMap<number, number>): Prose {
  const prose: Prose = { text: "", places: [] };
  let columns = 0;
  /** For each open list, its last number, or 0 if it has bullets. */
  let lists: number[] = [];
  const add = (before: string, words: string, after = "") => {
    const from = prose.text.length + before.length;
    prose.text += before + words + after;
    prose.places.push({ from, to: from + words.length });
  };

  const write = (line: Line, index: number) => {
    const [last, next] = [lines[index - 1], lines[index + 1]];
    const gap = last ? "\n\n" : "";
    const level = levels.get(index);
    const wasListed = lists;
    lists = [];
    if (line.cells) {
      const goesOn = line.tight && last?.cells;
      if (!goesOn) columns = widestRow(lines, index);
      const cells = line.cells.map((cell) => inline(cell, "字"));
      const rule = goesOn ? "" : `\n${row(Array(columns).fill("---"), columns)}`;
      return add(goesOn ? "\n" : gap, row(cells, columns), rule);
    }
    if (line.frame === "rule") return add(gap, "---");
    if (line.frame === "code") {
      const goesOn = line.tight && last?.frame === "code";
      const ends = !(next?.tight && next.frame === "code");
      const text = textOf(line).replace(/`{3,}/g, (ticks) => [...ticks].join(" "));
      return add(goesOn ? "\n" : `${gap}\`\`\`\n`, text, ends ? "\n```" : "");
    }
    const isQuoted = line.frame === "quote";
    const quote = isQuoted ? "> " : "";
    const apart = isQuoted && last?.frame === "quote" ? "\n>\n> " : gap + quote;
    if (level) {
      const words = inline(
        line.spans.map(({ bold, ...span }) => span),
        "字",
      ).replace(/#$/, "\\#");
      return add(`${apart}${"#".repeat(level)} `, words);
    }

    const depth = Math.min(line.depth ?? 0, wasListed.length);
    const [marker = "", written] = NUMBERED.exec(textOf(line)) ?? [];
    const number = Number(written ?? 0);
    // A list counts up by itself, so a number out of turn must stay text.
    const counts = number > 0 && (!wasListed[depth] || wasListed[depth] === number - 1);
    const isSameFrame = last?.frame === line.frame;
    if (line.bullet || counts) {
      lists = [...wasListed.slice(0, depth), line.bullet ? 0 : number];
      const goesOn =
        isSameFrame &&
        (wasListed.length > depth ? !wasListed[depth] === !!line.bullet : depth > 0 && number < 2);
      const start = `${goesOn ? `\n${quote}` : apart}${"    ".repeat(depth)}`;
      if (line.bullet) return add(`${start}- `, inline(line.spans));
      return add(start, `${number}. ${inline(sliceSpans(line.spans, marker.length))}`);
    }
    const goesOn =
      line.tight &&
      isSameFrame &&
      !last?.cells &&
      !levels.has(index - 1) &&
      !last?.spans.some(isPicture);
    if (goesOn) lists = wasListed;
    add(goesOn ? `\n${quote}${"    ".repeat(lists.length)}` : apart, inline(line.spans));
  };
  lines.forEach(write);
  return prose;
}

function widestRow(lines: readonly Line[], first: number): number {
  let widest = 1;
  for (let at = first; lines[at]?.cells && (at === first || lines[at]?.tight); at++)
    widest = Math.max(widest, lines[at]?.cells?.length ?? 0);
  return widest;
}

/** For each character of a line, where it stands in the Markdown that was made of it. */
export function offsetsIn(markdown: string, plain: string): number[] {
  let at = 0;
  return plain.split("").map((character) => {
    const found = character === "\t" ? -1 : markdown.indexOf(character, at);
    if (found >= 0) at = found + 1;
    return found < 0 ? at : found;
  });
}
