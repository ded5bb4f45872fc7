/** The stretches of prose that a step is about, and those that it offers as answers. */
import { mechanicsIn } from "@casewright/engine/cues";
import { valueAt } from "@casewright/engine/draft";
import {
  isTellable,
  isTitle,
  narrationOf,
  outcomeOf,
  proseAt,
  proseOfStep,
  rollsAt,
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
import { lineOf } from "../prose/schema";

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
  if (isSection || !entry.quote) return nameAt(record);
  const words = entry.quote.replace(/[\\*#>]|^[-|] /g, "").replaceAll("|", "");
  if (entry.kind === "check" || entry.kind === "sanity") return `${nameAt(record)} › ${words}`;
  return entry.heading || (entry.until ? `${words}…` : words);
}

/** Where a step's words stand now. A check is found by its roll, since many read alike. */
export function placeOf(step: Step): Text & { range?: Range } {
  const { scenario } = getProject();
  const { entry, record, action } = step;
  if (action) {
    const text = readText(proseAt(record));
    const rolls = rollsAt(scenario, record);
    const own = rolls.find(({ at }) => at.path.join() === action.path.join());
    const nth = own && rolls.filter(({ key }) => key === own.key).indexOf(own);
    const cue = cuesIn(text.doc).find((cue) => cue.key === own?.key && cue.nth === nth);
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

/** What may be read aloud: each quotation, and of each paragraph what comes before any word to the keeper. */
export function narrationsOf(text: Text): (Range & { isQuote: boolean })[] {
  const found: ReturnType<typeof narrationsOf> = [];
  text.doc.forEach((block, position) => {
    const part = block.type.name === "paragraph" && narrationOf(lineOf(block), nameAt(text.at));
    if (part)
      found.push({ from: position + 1 + part.from, to: position + 1 + part.to, isQuote: false });
    if (block.type.name === "quote" && !isTitle(block.textContent))
      found.push({ from: position + 2, to: position + block.nodeSize - 2, isQuote: true });
  });
  return found.filter((range) => wordsIn(text, range));
}

/** The lines at which it might be split: those that look like headings, or with none, any but the first. */
export function splitsOf(text: Text): Range[] {
  const lines = linesOf(text.doc)
    .filter(({ from, text: line }) => text.doc.resolve(from).depth === 1 && line.trim())
    .map(({ from, text: line }) => ({ from, to: from + line.length }));
  const headings = lines.filter((line) => isTitle(wordsIn(text, line)));
  return headings.length > 0 ? headings : lines.slice(1);
}

/** The sentences from a check's own to the next roll that players could be told, in its paragraph and the one after. */
export function outcomesOf(text: Text, cue: Range): Range[] {
  const { doc } = text;
  const next = cuesIn(doc).find(({ from }) => from >= cue.to);
  const following = linesOf(doc).find(({ from }) => from > cue.to);
  return sentencesIn(doc, { from: cue.from, to: following?.from ?? cue.to }).filter((range) => {
    const words = wordsIn(text, range);
    if (range.to <= cue.from) return false;
    if (range.from <= cue.from) return !mechanicsIn(outcomeOf(words)).some(({ check }) => check);
    return (!next || range.to <= next.from) && isTellable(words);
  });
}

/** The whole line, or the table's row, in which a stretch begins. */
export function lineAround(text: Text, { from }: Range): string {
  const $from = text.doc.resolve(from);
  const depth = $from.node(1).type.name === "table" ? 2 : $from.depth;
  return wordsIn(text, { from: $from.start(depth), to: $from.end(depth) });
}

/** The scenes whose text names a person. */
export function scenesNaming(name: string) {
  const [short = name] = name.split(/[·（(，, ]/);
  return (getProject().scenario.locations ?? []).filter(
    (place) =>
      short && `${valueAt(place, ["keeper", "notes"])}${place?.description}`.includes(short),
  );
}
