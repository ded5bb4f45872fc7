import { linkedAsset, linkedId, markdown } from "@casewright/engine/markdown";
import type { MarkedToken, Token, Tokens } from "marked";
import { Fragment, type ReactNode, useMemo } from "react";
import { Picture } from "../play/Media";
import { Copy } from "./Copy";
import { useT } from "./messages";
import { RecordName } from "./Words";

const each = <Item,>(items: Item[], draw: (item: Item) => ReactNode) =>
  [...items.entries()].map(([position, item]) => <Fragment key={position}>{draw(item)}</Fragment>);

const drawn = (tokens: Token[] = []) => each(tokens as MarkedToken[], draw);

function plain(tokens: Token[] = []): string {
  const textOf = (token: MarkedToken): string => {
    if (token.type === "br") return "\n";
    if (token.type === "image") return "";
    if (token.type === "list") return token.items.map((item) => `${plain(item.tokens)}\n`).join("");
    const text = "tokens" in token ? plain(token.tokens) : "text" in token ? token.text : "";
    return token.type === "paragraph" || token.type === "heading" ? `${text}\n` : text;
  };
  return (tokens as MarkedToken[]).map(textOf).join("");
}

/** What an author sets off in a box is usually to be read aloud. */
function Quote({ tokens }: { tokens: Token[] }) {
  const t = useT();
  return (
    <blockquote className="screen-aloud">
      <div>{drawn(tokens)}</div>
      <Copy text={plain(tokens).trim()} what={t("quotation")} />
    </blockquote>
  );
}

const row = (cells: Tokens.TableCell[], Cell: "th" | "td") => (
  <tr>
    {each(cells, ({ tokens }) => (
      <Cell>{drawn(tokens)}</Cell>
    ))}
  </tr>
);

function draw(token: MarkedToken): ReactNode {
  switch (token.type) {
    case "paragraph":
      return <p>{drawn(token.tokens)}</p>;
    case "heading":
      return <h4>{drawn(token.tokens)}</h4>;
    case "blockquote":
      return <Quote tokens={token.tokens} />;
    case "list": {
      const items = each(token.items, ({ tokens }) => <li>{drawn(tokens)}</li>);
      return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        <table>
          <thead>{row(token.header, "th")}</thead>
          <tbody>{each(token.rows, (cells) => row(cells, "td"))}</tbody>
        </table>
      );
    case "strong":
    case "em":
    case "del":
      return <token.type>{drawn(token.tokens)}</token.type>;
    case "link": {
      const id = linkedId(token.href);
      return id ? <RecordName id={id}>{drawn(token.tokens)}</RecordName> : drawn(token.tokens);
    }
    case "image":
      return <Picture path={linkedAsset(token.href)} alt={token.text} />;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    default:
      return "tokens" in token && token.tokens
        ? drawn(token.tokens)
        : "text" in token && token.text;
  }
}

/** Keeper's prose. Its links look a record up. */
export function Prose({ text }: { text: string }) {
  const tokens = useMemo(() => markdown.lexer(text), [text]);
  return <div className="screen-prose">{drawn(tokens)}</div>;
}
