import { Marked, Tokenizer } from "marked";

/** Quotes and lists inside one another. Any deeper are text, so that the stack holds. */
const DEEPEST = 24;
let depth = 0;

const shallow = <Token>(read: (source: string) => Token) =>
  function (this: Tokenizer, source: string): Token | undefined {
    if (depth >= DEEPEST) return undefined;
    depth++;
    try {
      return read.call(this, source);
    } finally {
      depth--;
    }
  };

/** How far a mark's partner is looked for. To search the whole paragraph for each would be quadratic. */
const NEARBY = /^[*_~](?:[^*_~]*[*_~]){0,64}.?/su;

/** `masked` is the paragraph with its links and escapes blanked out, and ends as `source` does. */
function nearby(source: string, masked: string): [source: string, masked: string] {
  const [near = ""] = NEARBY.exec(masked.slice(-source.length)) ?? [];
  return [source.slice(0, near.length), near];
}

const { blockquote, list, emStrong, del } = Tokenizer.prototype;

/**
 * The one reading of keeper's prose. It is GitHub's Markdown, but for what would surprise an author:
 * a line break is one, HTML and indented lines are text, `1~3` is no strike, and `**注意：**后` is bold.
 */
export const markdown = new Marked({
  gfm: true,
  breaks: true,
  tokenizer: {
    code: () => undefined,
    html: () => undefined,
    tag: () => undefined,
    del(source, masked, before) {
      return source.startsWith("~~")
        ? del.call(this, ...nearby(source, masked), before)
        : undefined;
    },
    blockquote: shallow(blockquote),
    list: shallow(list),
    emStrong(source, masked, before) {
      const [raw, stars, text] = EMPHASIS.exec(source) ?? [];
      if (!raw || !text || (stars === "*" && !/^[\p{P}\p{S}]|[\p{P}\p{S}]$/u.test(text)))
        return emStrong.call(this, ...nearby(source, masked), before);
      const inner = stars === "***" ? `*${text}*` : text;
      const tokens = this.lexer.inlineTokens(inner);
      return { type: stars === "*" ? "em" : "strong", raw, text: inner, tokens };
    },
  },
});

/** CommonMark wants a space beside punctuation, which Chinese never has. */
const EMPHASIS = /^(\*{1,3})(?=[^\s*])((?:\\.|[^\\*\n])+)(?<!\s)\1/;
