import { type Node, parseTree } from "jsonc-parser";
import { entriesOf, isObject, own, printJson, sameJson } from "./json-value";
import { pairUp } from "./pair-up";

/** The white space and comments that belong to one element or field. */
interface Margins {
  /** Before it, from the line break on. */
  lead: string;
  /** After it, on the same line. */
  trail: string;
}

const COMMENT_OR_COMMA = /\/\/.*|\/\*[\s\S]*?\*\/|,/g;
const UP_TO_LINE_BREAK = /^(?:\/\*[\s\S]*?\*\/|\/\/.*|.)*/;
const end = (node: Node) => node.offset + node.length;

/**
 * The text of a file whose value `before` is now `after`. Comments, indentation, line endings and
 * all that did not change stay as they were written; a comment goes wherever its record goes.
 */
export function rewriteJson(written: string, before: unknown, after: unknown): string {
  const text = written.replaceAll("\r\n", "\n");
  const rewritten = rewriteLines(text, before, after);
  return text === written ? rewritten : rewritten.replaceAll("\n", "\r\n");
}

function rewriteLines(text: string, before: unknown, after: unknown): string {
  const unit = /^[ \t]+(?=["[{/])/m.exec(text)?.[0] ?? "";
  // Text that a program wrote has nothing to preserve, and can be very large.
  if (text.trimEnd() === JSON.stringify(before, null, unit)) {
    return unit ? `${JSON.stringify(after, null, unit)}\n` : printJson(after);
  }
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) return printJson(after);
  const step = unit || "  ";

  const print = (value: unknown, indent: string) =>
    JSON.stringify(value ?? null, null, step).replaceAll("\n", `\n${indent}`);

  function rewrite(node: Node, was: unknown, is: unknown, indent: string): string {
    if (sameJson(was, is)) return text.slice(node.offset, end(node));
    const members = membersOf(node, was, is);
    if (!members) return print(is, indent);

    const children = node.children ?? [];
    const { opening, margins, closing } = splitMargins(text, node);
    const lastLead = margins.at(-1)?.lead ?? "";
    const onOneLine = children.length > 0 && !lastLead.includes("\n");
    const newLead = onOneLine ? " " : `\n${lastLead ? indentOf(lastLead) : indent + step}`;

    let out = `${text[node.offset]}${opening}`;
    let open = opening.includes("//");
    const append = (margin: string) => {
      // Nothing may follow a line comment on its line.
      out += open && !margin.startsWith("\n") ? `\n${indent}${margin}` : margin;
    };
    members.forEach(({ key, from = -1, old, value }, index) => {
      const child = children[from];
      const { lead, trail } = margins[from] ?? { lead: newLead, trail: "" };
      const blank = /^ *$/.test(lead);
      append(
        blank
          ? index === 0
            ? (/^ */.exec(margins[0]?.lead ?? "")?.[0] ?? "")
            : lead || " "
          : lead,
      );
      const inner = lead.includes("\n") ? indentOf(lead) : indent;
      const valueNode = key === undefined ? child : child?.children?.[1];
      if (child && valueNode) {
        out += text.slice(child.offset, valueNode.offset) + rewrite(valueNode, old, value, inner);
      } else {
        out += (key === undefined ? "" : `${JSON.stringify(key)}: `) + print(value, inner);
      }
      out += (index < members.length - 1 ? "," : "") + trail;
      open = trail.includes("//");
    });
    append(children.length === 0 && !closing.includes("\n") ? `\n${indent}${closing}` : closing);
    return out + text[end(node) - 1];
  }

  return text.slice(0, root.offset) + rewrite(root, before, after, "") + text.slice(end(root));
}

interface Member {
  key?: string;
  /** Its position among the node's children, if it was there before. */
  from: number | undefined;
  old: unknown;
  value: unknown;
}

function membersOf(node: Node, was: unknown, is: unknown): Member[] | undefined {
  if (Array.isArray(was) && Array.isArray(is)) {
    return pairUp(was, is).map((from, index) => ({ from, old: was[from ?? -1], value: is[index] }));
  }
  if (!isObject(was) || !isObject(is)) return undefined;
  const positions = new Map(node.children?.map((field, at) => [field.children?.[0]?.value, at]));
  const rank = ({ from }: Member) => from ?? positions.size;
  return entriesOf(is)
    .map(([key, value]) => ({ key, from: positions.get(key), old: own(was, key), value }))
    .sort((a, b) => rank(a) - rank(b));
}

const indentOf = (lead: string) =>
  /^[ \t]*/.exec(lead.slice(lead.lastIndexOf("\n") + 1))?.[0] ?? "";

/** Shares out what lies between a list's or an object's members, less the commas. */
function splitMargins(text: string, node: Node) {
  const children = node.children ?? [];
  const starts = [node.offset + 1, ...children.map(end)];
  const gaps = starts.map((start, index) => {
    const gap = text
      .slice(start, children[index]?.offset ?? end(node) - 1)
      .replace(COMMENT_OR_COMMA, (found) => (found === "," ? "" : found));
    const sameLine = UP_TO_LINE_BREAK.exec(gap)?.[0] ?? "";
    return sameLine === gap ? ["", gap] : [sameLine, gap.slice(sameLine.length)];
  });
  return {
    opening: gaps[0]?.[0] ?? "",
    margins: children.map(
      (_, at): Margins => ({ lead: gaps[at]?.[1] ?? "", trail: gaps[at + 1]?.[0] ?? "" }),
    ),
    closing: gaps.at(-1)?.[1] ?? "",
  };
}
