import { Marked } from "marked";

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
    del: (source) => (source.startsWith("~~") ? false : undefined),
    emStrong(source) {
      const [raw, stars, text] = EMPHASIS.exec(source) ?? [];
      if (!raw || !text || (stars === "*" && !/^[\p{P}\p{S}]|[\p{P}\p{S}]$/u.test(text)))
        return false;
      const inner = stars === "***" ? `*${text}*` : text;
      const tokens = this.lexer.inlineTokens(inner);
      return { type: stars === "*" ? "em" : "strong", raw, text: inner, tokens };
    },
  },
});

/** CommonMark wants a space beside punctuation, which Chinese never has. */
const EMPHASIS = /^(\*{1,3})(?=[^\s*])((?:\\.|[^\\*\n])+)(?<!\s)\1/;
