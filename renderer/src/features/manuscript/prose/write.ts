import { escapeMarkdown, linkTo } from "@casewright/engine/markdown";
import type { Node } from "prosemirror-model";
import { TableMap } from "prosemirror-tables";

/** The Markdown of each top-level block. One that was not edited stays as its author wrote it. */
export const SOURCES = new WeakMap<Node, string>();

const STARS: Record<string, string> = { strong: "**", em: "*" };

/** What stands round a node, outermost first. Bold and italic are one, since nested stars are ambiguous. */
function wrappersOf({ marks }: Node): string[] {
  const outer = marks.flatMap(({ type: { name }, attrs }) =>
    name === "address" ? `](<${attrs.href}>)` : name === "del" ? "~~" : [],
  );
  return [...outer, marks.map(({ type }) => STARS[type.name] ?? "").join("")];
}

function wrapped(wrapper: string, inner: string): string {
  if (wrapper.startsWith("]")) return `[${inner}${wrapper}`;
  // Emphasis cannot begin or end with a space.
  return inner.replace(/\S(.*\S)?/g, (words) => wrapper + words + wrapper);
}

function leaf(node: Node): string {
  const { text, type, attrs, marks } = node;
  if (type.name === "link") return linkTo(attrs.id, attrs.label);
  if (type.name === "picture") return `![${attrs.label.replace(/[[\]\\]/g, "")}](${attrs.href})`;
  if (text === undefined) return "\n";
  if (!marks.some((mark) => mark.type.spec.code)) return escapeMarkdown(text).replace(/!$/, "\\!");
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

/** Each depth of wrappers goes round a run of neighbours. */
function inline(nodes: readonly Node[], depth = 0): string {
  const runs: { wrapper?: string; members: [Node, ...Node[]] }[] = [];
  for (const node of nodes) {
    const [run, wrapper] = [runs.at(-1), wrappersOf(node)[depth]];
    if (wrapper && run?.wrapper === wrapper) run.members.push(node);
    else runs.push({ wrapper, members: [node] });
  }
  return runs
    .map(({ wrapper, members }) =>
      wrapper ? wrapped(wrapper, inline(members, depth + 1)) : leaf(members[0]),
    )
    .join("");
}

const line = (block: Node) =>
  inline(block.children)
    .replace(/^[ \t]+|(?<![ \t\u00a0])[ \t\u00a0]+$/gm, "")
    .replace(/^\n+|\n+$/g, "");

/** Markdown has no merged cell, and no line break in one. */
function table(node: Node): string {
  const { map, width, height } = TableMap.get(node);
  const cells = map.map((offset, position) =>
    map[position - 1] === offset || map[position - width] === offset
      ? ""
      : (node.nodeAt(offset)?.children.map(line).join(" ") ?? "")
          .replaceAll("\n", " ")
          .replace(/\\.|\|/g, (found) => (found === "|" ? "\\|" : found)),
  );
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
  rows.splice(1, 0, Array(width).fill("---"));
  return rows.map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function list(node: Node): string {
  const items = node.children.map((item, position) => {
    const marker = node.type.name === "numbers" ? `${node.attrs.order + position}. ` : "- ";
    return marker + blocks(item).replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`);
  });
  return items.join("\n");
}

function block(node: Node): string {
  switch (node.type.name) {
    case "heading":
      return (
        line(node) && `${"#".repeat(node.attrs.level)} ${line(node).replace(/ #(#*)$/, " \\#$1")}`
      );
    case "quote":
      return blocks(node).replace(/^(?=.|\n)/gm, "> ");
    case "listing": {
      const fence = node.textContent.includes("```") ? "~~~~" : "```";
      return node.textContent && `${fence}\n${node.textContent}\n${fence}`;
    }
    case "rule":
      return "***";
    case "table":
      return table(node);
    case "bullets":
    case "numbers":
      return node.textContent.trim() || node.childCount > 1 || node.nodeSize > 6 ? list(node) : "";
    default:
      return line(node);
  }
}

const blocks = (parent: Node, write = block) =>
  parent.children
    .map((child) => write(child))
    .filter(Boolean)
    .join("\n\n");

export const writeMarkdown = (doc: Node) =>
  blocks(doc, (node) => {
    if (!SOURCES.has(node)) SOURCES.set(node, block(node));
    return SOURCES.get(node) as string;
  });
