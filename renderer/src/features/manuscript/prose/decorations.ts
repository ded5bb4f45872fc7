import { entry } from "@casewright/engine/collections";
import { type Mechanic, mechanicsIn } from "@casewright/engine/cues";
import { cueKey } from "@casewright/engine/manuscript";
import type { Node } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import { Decoration, DecorationSet } from "prosemirror-view";
import { findAll, findQuote, type Quote, type Range } from "./codec";
import { lineOf } from "./schema";

/** A check or a sanity loss in the text. It is the `nth` there that asks for the same roll. */
export type Cue = Mechanic & { key: string; nth: number };

// Its patterns take two frames to compile, which is done as the code loads and not in the first paint.
mechanicsIn("侦查检定，SC 0/1");

const ofBlocks = new WeakMap<Node, Omit<Cue, "nth">[]>();
const ofDocs = new WeakMap<Node, Cue[]>();

export const cuesIn = (doc: Node): Cue[] =>
  entry(ofDocs, doc, () => {
    const cues: Cue[] = [];
    const counts = new Map<string, number>();
    doc.descendants((block, position) => {
      if (!block.isTextblock) return true;
      const find = () => mechanicsIn(lineOf(block)).map((cue) => ({ ...cue, key: cueKey(cue) }));
      for (const { key, check, sanity, from, to } of entry(ofBlocks, block, find)) {
        const nth = counts.get(key) ?? 0;
        counts.set(key, nth + 1);
        cues.push({ key, check, sanity, nth, from: position + 1 + from, to: position + 1 + to });
      }
      return false;
    });
    return cues;
  });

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
    Decoration.inline(from, to, attributes, attributes);
  const made = rolls?.split("\n") ?? [];
  const isMade = (cue: Cue) => cue.nth < made.filter((key) => key === cue.key).length;
  const lit = spot && findQuote(doc, spot);
  return [
    ...(rolls === undefined ? [] : cuesIn(doc)).map((cue) =>
      mark(cue, { "data-cue": isMade(cue) ? "made" : "offered" }),
    ),
    ...findAll(doc, query).map((range) => mark(range, { class: "prose-found" })),
    ...(lit ? [mark(lit, { class: "prose-spot" })] : []),
  ];
}

/** How each text came from the one before it. */
export const MAPPINGS = new WeakMap<Node, Transaction["mapping"]>();

function hasJust(set: DecorationSet, wanted: Decoration[]): boolean {
  const kept = set.find();
  const isKept = ({ from, to, spec }: Decoration, position: number) =>
    kept[position]?.from === from &&
    kept[position].to === to &&
    "data-cue" in spec &&
    kept[position].spec["data-cue"] === spec["data-cue"];
  return kept.length === wanted.length && wanted.every(isKept);
}

/** The editor asks at every move of the caret, so the answer is kept until the text changes. */
export function decorator(marks: Marks) {
  let last: { doc: Node; set: DecorationSet } | undefined;
  return ({ doc }: { doc: Node }) => {
    if (last?.doc !== doc) {
      const [wanted, mapping] = [decorate(doc, marks), MAPPINGS.get(doc)];
      // Most keys only push the marks along, which in a long text is far quicker than setting them anew.
      const pushed = mapping && last?.set.map(mapping, doc);
      const set = pushed && hasJust(pushed, wanted) ? pushed : DecorationSet.create(doc, wanted);
      last = { doc, set };
    }
    return last.set;
  };
}
