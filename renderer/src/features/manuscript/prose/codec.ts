import { type Passage, sentencesOf } from "@casewright/engine/manuscript";
import type { Address } from "@casewright/schemas";
import type { Node } from "prosemirror-model";
import { EditorState } from "prosemirror-state";
import { readMarkdown } from "./read";
import { LEAF, lineOf, PLAIN, RICH } from "./schema";
import { writeMarkdown } from "./write";

export interface Range {
  from: number;
  to: number;
}

const plainText = (doc: Node, from = 0, to = doc.content.size) => doc.textBetween(from, to, "\n");

export const readPlain = (text: string) =>
  PLAIN.node(
    "doc",
    null,
    text.split(/\r?\n/).map((line) => PLAIN.node("paragraph", null, line ? PLAIN.text(line) : [])),
  );

export const write = (doc: Node) =>
  doc.type.schema === RICH ? writeMarkdown(doc) : plainText(doc);

/** A stretch of a field, in all the forms that turning it into something else may need. */
export function passageOf(doc: Node, at: Address, { from, to }: Range): Passage {
  const change = () => EditorState.create({ doc }).tr;
  const $from = doc.resolve(from);
  const $to = doc.resolve(to);
  // Whole lines go with their paragraphs, and a quotation with its last line.
  const isWhole =
    $from.parent.isTextblock &&
    $from.parentOffset === 0 &&
    $to.parentOffset === $to.parent.content.size;
  const without = isWhole
    ? change().deleteRange($from.before(), $to.after())
    : change().delete(from, to);
  return {
    at,
    text: plainText(doc, from, to).trim(),
    earlier: plainText(doc, 0, from),
    later: plainText(doc, to),
    source: write(doc.cut(from, to)),
    before: write(doc.cut(0, from)).trimEnd(),
    after: write(doc.cut(to)).trimStart(),
    without: write(without.doc),
    linked(id, label, keeps) {
      if (doc.type.schema !== RICH) return write(keeps ? doc : without.doc);
      const link = RICH.node("link", { id, label });
      const linking = change().replaceRangeWith(keeps ? to : from, to, link);
      const needsSpace = keeps && /[!-~]$/.test(plainText(doc, from, to));
      return write((needsSpace ? linking.insertText(" ", to) : linking).doc);
    },
  };
}

/** Each line of a text, with where it begins. */
export function linesOf(doc: Node): { text: string; from: number; block: Node }[] {
  const lines: ReturnType<typeof linesOf> = [];
  doc.descendants((block, position) => {
    if (block.isTextblock) lines.push({ text: lineOf(block), from: position + 1, block });
    return !block.isTextblock;
  });
  return lines;
}

/** Where words stand, whatever their case. */
export function findAll(doc: Node, words: string): Range[] {
  if (!words) return [];
  const pattern = literally(words);
  return linesOf(doc).flatMap(({ text, from }) =>
    [...text.matchAll(pattern)].map(({ index }) => ({
      from: from + index,
      to: from + index + words.length,
    })),
  );
}

export const literally = (words: string) =>
  new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");

/** Words to look for: their `nth` occurrence. A long stretch is given by its first and its last. */
export type Quote = { first: string; last?: string; nth?: number } | Range;

export function findQuote(doc: Node, quote: Quote): Range | undefined {
  if ("from" in quote) return quote.to <= doc.content.size ? quote : undefined;
  const head = findAll(doc, quote.first)[quote.nth ?? 0];
  const tail = head && findAll(doc, quote.last ?? "").find(({ to }) => to >= head.to);
  return head && { from: head.from, to: (tail ?? head).to };
}

/** The sentences of the lines that a range touches. */
export function sentencesIn(doc: Node, { from, to }: Range): Range[] {
  return linesOf(doc)
    .filter((line) => line.from <= to && from <= line.from + line.text.length)
    .flatMap((line) =>
      sentencesOf(line.text).map((found) => ({
        from: line.from + found.from,
        to: line.from + found.to,
      })),
    );
}

/** For words as they stand in Markdown, which may begin or end in the middle of an emphasis or a table. */
export function quoteOfSource(first: string, last = first): Quote {
  const lines = (source: string) =>
    linesOf(readMarkdown(source.replace(/(?<!\\)\*+/g, "").replace(/(?<!\\)\|/g, "\n\n")))
      .map(({ text }) => text.trim())
      .filter(Boolean);
  return { first: lines(first)[0] ?? LEAF, last: lines(last).at(-1) };
}
