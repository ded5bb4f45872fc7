/** Cuts a draft into the sections that a scenario can hold in the same order. */
import type { Translator } from "@casewright/schemas";
import { WEIGHT } from "./headings";
import type { Node } from "./outline";

export interface Section {
  table: NonNullable<Node["opens"]>;
  name: string;
  /** The heading that opens it, if the draft has one. */
  node?: Node;
  /** Its prose, as lines of the draft; `to` is past the last. */
  from: number;
  to: number;
  /** The headings within its prose. A person or an ending among them has a record with no prose. */
  inner: Node[];
  lists?: "npcs" | "endings";
}

/** A book lists its people once, and its endings once. So only their longest run takes its prose along. */
function longestRun(openers: readonly Node[], table: "npcs" | "endings"): Node[] {
  const runs: Node[][] = [[]];
  for (const [index, node] of openers.entries()) {
    if (node.opens !== table) continue;
    const before = openers[index - 1];
    const isInScene = before?.opens === "locations" && table === "npcs";
    // People whom a scene describes are part of it.
    if (before?.opens === table && runs.at(-1)?.at(-1) === before) runs.at(-1)?.push(node);
    else if (!isInScene && before?.opens !== table) runs.push([node]);
  }
  return runs.reduce((best, run) => (run.length >= best.length ? run : best));
}

const UNNAMED = {
  front: { zh: "卷首", en: "Front matter" },
  npcs: { zh: "人物", en: "People" },
  endings: { zh: "结局", en: "Endings" },
};

/** `titleOf` gives a chapter's title. The lines before `first` are the draft's own. */
export function sectionsOf(
  nodes: readonly Node[],
  [first, end]: [number, number],
  titleOf: (node: Node) => string,
  t: Translator,
): Section[] {
  const openers = nodes.filter(({ opens }) => opens);
  const listed = new Set([...longestRun(openers, "npcs"), ...longestRun(openers, "endings")]);
  const unnamed = (name: keyof typeof UNNAMED, from: number): Section => {
    return { table: "chapters", name: t(UNNAMED[name]), from, to: from, inner: [] };
  };
  const sections = [unnamed("front", first)];
  for (const node of nodes) {
    const open = sections.at(-1) as Section;
    const table = node.opens;
    const isRecord = table === "npcs" || table === "endings";
    if (!table || (isRecord && !listed.has(node))) {
      open.inner.push(node);
      continue;
    }
    open.to = node.line;
    if (isRecord && open.table !== table) {
      const isHolder = open.table === "chapters" && open.node;
      if (!isHolder) sections.push(unnamed(table, node.line));
      (sections.at(-1) as Section).lists = table;
    }
    const keepsLine = table !== "chapters" && (node.saysMore || node.weight === WEIGHT.inline);
    const name = table === "chapters" ? titleOf(node) : node.name;
    sections.push({ table, name, node, from: node.line + (keepsLine ? 0 : 1), to: end, inner: [] });
  }
  (sections.at(-1) as Section).to = end;
  return sections.filter(({ node, lists, from, to }) => node || lists || to > from);
}
