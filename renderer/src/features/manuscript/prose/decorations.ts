import { type Mechanic, mechanicsIn } from "@casewright/engine/cues";
import { cueKey } from "@casewright/engine/manuscript";
import type { Node } from "prosemirror-model";
import { Decoration, DecorationSet } from "prosemirror-view";
import { findAll, findQuote, type Quote, type Range } from "./codec";
import { lineOf } from "./schema";

/** A check or a sanity loss in the text. It is the `nth` there that asks for the same roll. */
export type Cue = Mechanic & { nth: number };

const found = new WeakMap<Node, Mechanic[]>();

export function cuesIn(doc: Node): Cue[] {
  const cues: Cue[] = [];
  const counts = new Map<string, number>();
  doc.descendants((block, position) => {
    if (!block.isTextblock) return true;
    if (!found.has(block)) found.set(block, mechanicsIn(lineOf(block)));
    for (const cue of found.get(block) ?? []) {
      const nth = counts.get(cueKey(cue)) ?? 0;
      counts.set(cueKey(cue), nth + 1);
      cues.push({ ...cue, nth, from: position + 1 + cue.from, to: position + 1 + cue.to });
    }
    return false;
  });
  return cues;
}

interface Marks {
  rolls?: string;
  query: string;
  placeholder?: string;
  spot?: Quote;
}

function decorate(doc: Node, { rolls, query, placeholder, spot }: Marks) {
  const first = doc.firstChild;
  if (doc.childCount === 1 && first?.type.name === "paragraph" && first.content.size === 0)
    return [Decoration.node(0, first.nodeSize, { "data-placeholder": placeholder })];
  const mark = ({ from, to }: Range, attributes: Record<string, string>) =>
    Decoration.inline(from, to, attributes);
  const made = rolls?.split("\n") ?? [];
  const isMade = (cue: Cue) => cue.nth < made.filter((key) => key === cueKey(cue)).length;
  const lit = spot && findQuote(doc, spot);
  return [
    ...(rolls === undefined ? [] : cuesIn(doc)).map((cue) =>
      mark(cue, { "data-cue": isMade(cue) ? "made" : "offered" }),
    ),
    ...findAll(doc, query).map((range) => mark(range, { class: "prose-found" })),
    ...(lit ? [mark(lit, { class: "prose-spot" })] : []),
  ];
}

/** The editor asks at every move of the caret, so the answer is kept until the text changes. */
export function decorator(marks: Marks) {
  let last: { doc: Node; set: DecorationSet } | undefined;
  return ({ doc }: { doc: Node }) => {
    if (last?.doc !== doc) last = { doc, set: DecorationSet.create(doc, decorate(doc, marks)) };
    return last.set;
  };
}
