import { linkedId, markdown } from "@casewright/engine/markdown";
import type { MarkedToken, Token, Tokens } from "marked";
import type { Mark, Node } from "prosemirror-model";
import { RICH } from "./schema";
import { SOURCES } from "./write";

const make = (type: string, attrs: object | null, content: Node[] = [], marks?: readonly Mark[]) =>
  RICH.nodes[type as "doc"].createAndFill(attrs, content, marks) as Node;

const words = (text: string, marks: readonly Mark[] = []) => (text ? [RICH.text(text, marks)] : []);

function inline(tokens: Token[] = [], marks: readonly Mark[] = []): Node[] {
  const marked = (name: string, inner: Token[], attrs?: { href: string }) =>
    inline(inner, RICH.mark(name, attrs).addToSet(marks));
  return (tokens as MarkedToken[]).flatMap((token) => {
    switch (token.type) {
      case "strong":
      case "em":
      case "del":
        return marked(token.type, token.tokens);
      case "codespan":
        return words(token.text, RICH.mark("code").addToSet(marks));
      case "br":
        return make("lineBreak", null);
      case "image":
        return make("picture", { href: token.href, label: token.text });
      case "link": {
        const id = linkedId(token.href);
        const label = () => make("paragraph", null, inline(token.tokens)).textContent;
        if (id !== undefined) return make("link", { id, label: label() }, [], marks);
        const isBare = token.raw === token.text;
        return isBare
          ? words(token.text, marks)
          : marked("address", token.tokens, { href: token.href });
      }
      default:
        return words("text" in token ? token.text : token.raw, marks);
    }
  });
}

const row = (cells: Tokens.TableCell[]) =>
  make(
    "table_row",
    null,
    cells.map(({ tokens }) => make("table_cell", null, [make("paragraph", null, inline(tokens))])),
  );

function block(token: MarkedToken): Node {
  switch (token.type) {
    case "heading":
      return make(
        "heading",
        { level: token.depth },
        inline(token.tokens).filter((node) => node.type.name !== "lineBreak"),
      );
    case "blockquote":
      return make("quote", null, blocks(token.tokens));
    case "code":
      return make("listing", null, words(token.text));
    case "hr":
      return make("rule", null);
    case "table":
      return make("table", null, [token.header, ...token.rows].map(row));
    case "list": {
      const items = token.items.map(({ tokens }) => make("item", null, blocks(tokens)));
      return make(token.ordered ? "numbers" : "bullets", { order: token.start }, items);
    }
    case "paragraph":
    case "text":
      return make("paragraph", null, inline(token.tokens));
    default:
      return make("paragraph", null, words(token.raw.trim()));
  }
}

const written = (tokens: Token[]) =>
  (tokens as MarkedToken[]).filter(({ type }) => type !== "space");
const blocks = (tokens: Token[]) => written(tokens).map(block);

/** A block that `before` has too is the same object, so the editor leaves it alone. */
export function readMarkdown(source: string, before?: Node): Node {
  const known = new Map(before?.children.map((node) => [SOURCES.get(node), node]));
  const content = written(markdown.lexer(source)).map((token) => {
    const raw = token.raw.replace(/\n+$/, "");
    const node = known.get(raw) ?? block(token);
    // An unclosed fence would swallow what is written after it.
    if (token.type !== "code") SOURCES.set(node, raw);
    return node;
  });
  return make("doc", null, content);
}
