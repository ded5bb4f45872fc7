/** The stretches of prose that a step is about, and those that it offers as answers. */
import { valueAt } from "@casewright/engine/draft";
import {
  cueKey,
  isTitle,
  proseAt,
  proseOfStep,
  rollKeys,
  type Step,
  textAt,
} from "@casewright/engine/manuscript";
import type { Address } from "@casewright/schemas";
import type { Node } from "prosemirror-model";
import { getProject } from "../../../workbench";
import { actionName, nameAt } from "../edits";
import { findQuote, linesOf, quoteOfSource, type Range, sentencesIn } from "../prose/codec";
import { cuesIn } from "../prose/decorations";
import { readMarkdown } from "../prose/read";

export interface Text {
  at: Address;
  doc: Node;
}

export const readText = (at: Address): Text => ({
  at,
  doc: readMarkdown(textAt(getProject().scenario, at, at.path)),
});

export const wordsIn = ({ doc }: Text, { from, to }: Range) =>
  doc.textBetween(from, to, " ").trim();

export function stepName({ entry, record, action }: Step): string {
  if (action) return actionName(action);
  const isSection = ["scene", "person", "ending", "aloud", "way"].includes(entry.kind);
  return isSection || !entry.quote ? nameAt(record) : entry.quote.replace(/[\\*#>]/g, "");
}

/** Where a step's words stand now. A check is found by its roll, since many read alike. */
export function placeOf(step: Step): Text & { range?: Range } {
  const { scenario } = getProject();
  const { entry, record, action } = step;
  if (action) {
    const text = readText(proseAt(record));
    const keys = rollKeys(scenario, record);
    const position = Number(action.path[1]);
    const nth = keys.slice(0, position).filter((key) => key === keys[position]).length;
    const cue = cuesIn(text.doc).find((cue) => cueKey(cue) === keys[position] && cue.nth === nth);
    if (cue) return { ...text, range: { from: cue.from, to: cue.to } };
  }
  const text = readText(proseOfStep(scenario, step));
  const isQuoted = entry.quote && entry.kind !== "scene";
  return {
    ...text,
    range: isQuoted
      ? findQuote(text.doc, quoteOfSource(entry.quote ?? "", entry.until))
      : undefined,
  };
}

/** Its paragraphs and quotations, which is what may be read aloud. */
export function paragraphsOf(text: Text): (Range & { isQuote: boolean })[] {
  const found: ReturnType<typeof paragraphsOf> = [];
  text.doc.forEach((block, position) => {
    const isQuote = block.type.name === "quote";
    const margin = isQuote ? 2 : 1;
    const range = { from: position + margin, to: position + block.nodeSize - margin, isQuote };
    if ((isQuote || block.type.name === "paragraph") && wordsIn(text, range)) found.push(range);
  });
  return found;
}

/** The lines at which it might be split: those that look like headings, or with none, any but the first. */
export function splitsOf(text: Text): Range[] {
  const lines = linesOf(text.doc)
    .filter(({ from, text: line }) => text.doc.resolve(from).depth === 1 && line.trim())
    .map(({ from, text: line }) => ({ from, to: from + line.length }));
  const headings = lines.filter((line) => isTitle(wordsIn(text, line)));
  return headings.length > 0 ? headings : lines.slice(1);
}

/** The sentences from a check's own to the next check, in its paragraph and the one after. */
export function outcomesOf({ doc }: Text, cue: Range): Range[] {
  const next = cuesIn(doc).find(({ from, check }) => check && from >= cue.to);
  const following = linesOf(doc).find(({ from }) => from > cue.to);
  return sentencesIn(doc, { from: cue.from, to: following?.from ?? cue.to }).filter(
    ({ from, to }) => to > cue.from && (from <= cue.from || !next || to <= next.from),
  );
}

/** The scenes whose text names a person. */
export function scenesNaming(name: string) {
  const [short = name] = name.split(/[·（(，, ]/);
  return (getProject().scenario.locations ?? []).filter(
    (place) =>
      short && `${valueAt(place, ["keeper", "notes"])}${place?.description}`.includes(short),
  );
}
