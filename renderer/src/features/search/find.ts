import type { PlacedText } from "@casewright/engine/analysis";
import { setTexts } from "@casewright/engine/edit";
import type { Project } from "@casewright/schemas";

export interface Hit extends PlacedText {
  /** The text, split so that the odd parts are the matches. */
  parts: string[];
}

export const matchCount = (hits: readonly Hit[]) =>
  hits.reduce((count, { parts }) => count + (parts.length - 1) / 2, 0);

const PLACEHOLDER = String.raw`\{\{[^{}]*\}\}`;
const ADDRESS = String.raw`\]\((?:#|assets/)[^\s()]+\)`;

/** Finds text as it is typed, never inside a `{{placeholder}}` or a link's address, which hold an id. */
export function findText(texts: readonly PlacedText[], query: string, matchCase = false): Hit[] {
  if (query === "") return [];
  const literal = query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`(${literal})|${PLACEHOLDER}|${ADDRESS}`, matchCase ? "g" : "gi");
  return texts.flatMap((placed) => {
    if (placed.text.search(pattern) < 0) return [];
    const parts: string[] = [];
    let end = 0;
    for (const { 1: match, index } of placed.text.matchAll(pattern)) {
      if (match === undefined) continue;
      parts.push(placed.text.slice(end, index), match);
      end = index + match.length;
    }
    return parts.length > 0 ? { ...placed, parts: [...parts, placed.text.slice(end)] } : [];
  });
}

export function replaceHits(draft: Project, hits: readonly Hit[], replacement: string) {
  const replaced = (parts: string[]) =>
    parts.map((part, position) => (position % 2 === 1 ? replacement : part)).join("");
  setTexts(
    draft,
    hits.map(({ at, parts }) => ({ at, text: replaced(parts) })),
  );
}
