/** Markdown, with the bits of HTML that note-taking programs put in it. */
import type { MarkedToken, Token, Tokens } from "marked";
import { markdown } from "../markdown";
import type { Line, Span } from "./lines";
import { unwrapIfWrapped } from "./unwrap";

const LAYOUT_TAG =
  /<\/?(?:p|div|span|font|center|u|b|i|em|strong|mark|small|big|su[bp]|details|summary|a|table|thead|tbody|t[rdh])(?:\s[^<>]*)?>/gi;
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  nbsp: " ",
  ensp: " ",
  emsp: "　",
};

const withoutTags = (text: string) =>
  text
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/<\/t[dh]>/gi, "\t")
    .replace(LAYOUT_TAG, "")
    .replace(/&([a-z]{2,4});/g, (whole, name) => ENTITIES[name] ?? whole);

/** A picture's `href` is its address as written. Whoever can read files replaces that with an asset. */
function spansOf(tokens: Token[] = [], look: Omit<Span, "text"> = {}): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span | Span[] => {
    switch (token.type) {
      case "strong":
        return spansOf(token.tokens, { ...look, bold: true });
      case "em":
        return spansOf(token.tokens, { ...look, italic: true });
      case "del":
        return spansOf(token.tokens, { ...look, struck: true });
      case "link":
        return spansOf(
          token.tokens,
          token.raw === token.text ? look : { ...look, href: token.href },
        );
      case "image":
        return { text: token.text, picture: null, href: token.href };
      case "br":
        return { text: "\n" };
      case "codespan":
      case "escape":
        return { ...look, text: token.text };
      default:
        return { ...look, text: withoutTags(token.raw) };
    }
  });
}

/** One line for each line break. */
export function breakLines(spans: readonly Span[], look: Omit<Line, "spans">): Line[] {
  const lines: Line[] = [{ ...look, spans: [] }];
  const { bullet, level, role, ...following } = look;
  for (const span of spans) {
    span.text.split("\n").forEach((text, index) => {
      if (index > 0) lines.push({ ...following, spans: [], tight: true });
      lines.at(-1)?.spans.push({ ...span, text });
    });
  }
  return lines;
}

function listLines({ items, ordered, start }: Tokens.List, look: Omit<Line, "spans">): Line[] {
  const depth = look.depth === undefined ? 0 : look.depth + 1;
  return items.flatMap((item, index) => {
    const lines = linesOf(item.tokens, { ...look, depth });
    const number = /\d+/.exec(item.raw)?.[0] ?? "1";
    // Authors who number every item 1 mean them to count up.
    if (ordered)
      lines[0]?.spans.unshift({ text: `${+number === start ? start + index : number}. ` });
    else if (lines[0]) lines[0].bullet = true;
    return lines;
  });
}

function linesOf(tokens: Token[], look: Omit<Line, "spans"> = {}): Line[] {
  return (tokens as MarkedToken[]).flatMap((token): Line | Line[] => {
    switch (token.type) {
      case "space":
        return [];
      case "heading":
        return breakLines(spansOf(token.tokens), { ...look, level: token.depth });
      case "blockquote":
        return linesOf(token.tokens, { ...look, frame: "quote" });
      case "code":
        return breakLines([{ text: token.text }], { frame: "code" });
      case "hr":
        return { spans: [], frame: "rule" };
      case "list":
        return listLines(token, look);
      case "table":
        return [token.header, ...token.rows].map((row, index) => ({
          spans: [],
          cells: row.map((cell) =>
            spansOf(cell.tokens).map((span) => ({
              ...span,
              text: span.text.replaceAll("\n", " "),
            })),
          ),
          tight: index > 0,
        }));
      case "paragraph":
      case "text":
        return breakLines(spansOf(token.tokens), look);
      default:
        return breakLines([{ text: token.raw }], look);
    }
  });
}

/** Writes as plain Markdown what the reader of prose would drop or misread. */
const normalised = (source: string) =>
  source
    .replace(/\r\n?/g, "\n")
    .replace(
      /^---\n((?:[\w-]+:.*\n|[ -].*\n){1,40})---\n/,
      (_, head: string) => `${head.replace(/^title: *["']?(.+?)["']?$/m, "# $1")}\n`,
    )
    .replace(/^(#{1,6})(?=[^\s#!-~])/gm, "$1 ")
    .replace(/^\[\^/gm, "\n\\[^")
    .replace(/^(\[[^\]\n]{1,60}\]):(?! ?<?(?:https?:|data:|\S+\.\w{3,4}\s))/gm, "$1\\:")
    .replace(/<!--([^<]{0,5000}?)-->/g, (_, note: string) => `（${note.trim()}）`)
    .replace(
      /<h([1-6])\b[^<>]*>([^\n]{0,200}?)<\/h\1>/gi,
      (_, level, text) => `${"#".repeat(level)} ${text}`,
    )
    .replace(/<img\b[^<>]*?src=["']([^"'<>]+)["'][^<>]*>/gi, "![](<$1>)")
    .replace(/!\[\[([^[\]|\n]+)(?:\|[^[\]\n]*)?\]\]/g, "![](<$1>)")
    .replace(/(!\[[^[\]\n]*\])\(([^()<>"\n]{1,300})\)/g, "$1(<$2>)")
    // Under a paragraph, a rule would make that a heading.
    .replace(/([。！？…”）])\n(?=-{3,}\s*$)/gm, "$1\n\n");

export const readMarkdown = (source: string): Line[] =>
  unwrapIfWrapped(
    linesOf(markdown.lexer(normalised(source))).map((line) => ({ ...line, spaced: !line.tight })),
  );
