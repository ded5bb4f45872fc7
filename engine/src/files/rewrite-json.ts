import { type Node, parseTree } from "jsonc-parser";
import { isObject } from "../draft";
import { entriesOf, own, printJson, sameJson } from "./json-value";
import { pairUp } from "./pair-up";
import { parseJson } from "./parse-json";

/** The white space and comments that belong to one element or field. */
interface Margins {
  /** Before it, from the line break on. */
  lead: string;
  /** After it, on the same line. */
  trail: string;
}

/**
 * What was taken out of a hand-written file, with its comments, by where it stood. It is written
 * so again if it comes back, by undo or from history.
 */
export type Shelf = Record<string, Margins & { source: string }>;

const COMMENT_OR_COMMA = /\/\/.*|\/\*[\s\S]*?\*\/|,/g;
const UP_TO_LINE_BREAK = /^(?:\/\*[\s\S]*?\*\/|\/\/.*|.)*/;
const end = (node: Node) => node.offset + node.length;
const treeOf = (text: string) => parseTree(text, [], { allowTrailingComma: true });

/** It errs only towards yes, as for a web address. */
export const mayHaveComments = (text: string) => text.includes("//") || text.includes("/*");

/**
 * The text of a file whose value `before` is now `after`. Comments, indentation, line endings and
 * all that did not change stay as they were written; a comment goes wherever its record goes.
 */
export function rewriteJson(written: string, before: unknown, after: unknown, shelf: Shelf = {}) {
  const text = written.replaceAll("\r\n", "\n");
  const rewritten = rewriteLines(text, before, after, shelf);
  return text === written ? rewritten : rewritten.replaceAll("\n", "\r\n");
}

/** One field of an object as a file of its own, with its comments. */
export function fieldAsFile(text: string, key: string): string | undefined {
  const value = parseJson(text);
  const shelf: Shelf = {};
  if (!isObject(value)) return undefined;
  rewriteJson(text, value, { ...value, [key]: undefined }, shelf);
  const field = shelf[addressOf("", key)];
  if (!field) return undefined;
  const { lead, source, trail } = field;
  return `${(lead + source + trail).replaceAll(`\n${indentOf(lead)}`, "\n").trim()}\n`;
}

/** A value, and where it stands in a text. */
interface Written {
  text: string;
  node: Node;
  value: unknown;
}

const writtenAs = (text: string): Written => ({
  text,
  node: treeOf(text) as Node,
  value: parseJson(text),
});

function rewriteLines(file: string, before: unknown, after: unknown, shelf: Shelf): string {
  const unit = /^[ \t]+(?=["[{/])/m.exec(file)?.[0] ?? "";
  const anyShelved = Object.keys(shelf).length > 0;
  // Text that a program wrote has nothing to preserve, and can be very large.
  if (!anyShelved && file.trimEnd() === JSON.stringify(before, null, unit)) {
    return unit ? `${JSON.stringify(after, null, unit)}\n` : printJson(after);
  }
  const root = treeOf(file);
  if (!root) return printJson(after);
  const step = unit || "  ";

  const print = (value: unknown, indent: string) =>
    JSON.stringify(value ?? null, null, step).replaceAll("\n", `\n${indent}`);

  /** Something new may still hold what was shelved, so it is grown from an empty list or object. */
  const printNew = (value: unknown, indent: string, address: string) =>
    anyShelved && typeof value === "object" && value !== null
      ? rewrite(writtenAs(Array.isArray(value) ? "[]" : "{}"), value, indent, address)
      : print(value, indent);

  function shelveDropped({ text, node, value }: Written, kept: Member[], address: string) {
    const { margins } = splitMargins(text, node);
    const stays = new Set(kept.map(({ from }) => from));
    node.children?.forEach((child, at) => {
      if (stays.has(at)) return;
      const [key, valueNode = child] = child.type === "property" ? (child.children ?? []) : [];
      const place = addressOf(address, key?.value, Array.isArray(value) && value[at]);
      const { lead = "", trail = "" } = margins[at] ?? {};
      const source = text.slice(valueNode.offset, end(valueNode));
      shelf[place] = { lead, source, trail };
    });
  }

  function rewrite(was: Written, is: unknown, indent: string, address: string): string {
    const { text, node } = was;
    if (sameJson(was.value, is)) return text.slice(node.offset, end(node));
    const members = membersOf(node, was.value, is);
    if (!members) return print(is, indent);
    shelveDropped(was, members, address);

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
      const place = addressOf(address, key, value);
      const shelved = child ? undefined : shelf[place];
      const { lead, trail } = margins[from] ?? shelved ?? { lead: newLead, trail: "" };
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
        out += text.slice(child.offset, valueNode.offset);
        out += rewrite({ text, node: valueNode, value: old }, value, inner, place);
      } else {
        if (key !== undefined) out += `${JSON.stringify(key)}: `;
        out += shelved
          ? rewrite(writtenAs(shelved.source), value, inner, place)
          : printNew(value, inner, place);
      }
      out += (index < members.length - 1 ? "," : "") + trail;
      open = trail.includes("//");
    });
    append(
      children.length === 0 && out.includes("\n") && !closing.includes("\n")
        ? `\n${indent}${closing}`
        : closing,
    );
    return out + text[end(node) - 1];
  }

  const rewritten = rewrite({ text: file, node: root, value: before }, after, "", "");
  return file.slice(0, root.offset) + rewritten + file.slice(end(root));
}

/** A field is known by its key, and an element by what tells it from its neighbours. */
function addressOf(parent: string, key: string | undefined, element?: unknown): string {
  const name = isObject(element) ? (element.id ?? element.verb ?? element.to) : undefined;
  return `${parent}/${JSON.stringify(key ?? name ?? element)}`;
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
