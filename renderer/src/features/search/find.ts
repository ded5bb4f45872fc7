import type { PlacedText } from "@casewright/engine/analysis";
import { setTexts } from "@casewright/engine/edit";
import { isProse } from "@casewright/engine/manuscript";
import { escapeMarkdown } from "@casewright/engine/markdown";
import type { Project } from "@casewright/schemas";

export interface Hit extends PlacedText {
  /** The text, split so that the odd parts are the matches. */
  parts: string[];
}

export const matchCount = (hits: readonly Hit[]) =>
  hits.reduce((count, { parts }) => count + (parts.length - 1) / 2, 0);

const PLACEHOLDER = String.raw`\{\{[^{}]*\}\}`;
const ADDRESS = String.raw`\]\((?:#|assets/)[^\s()]+\)`;
const MARKUP = String.raw`^ *(?:(?:#+|>|[-*]|\d+\.) +)+|^\|[-|: ]+\|$|[*|]`;

/**
 * Finds text as it reads: never inside a `{{placeholder}}` or a link's address, which hold an id, nor
 * in the marks of keeper's prose.
 */
export function findText(texts: readonly PlacedText[], query: string, matchCase = false): Hit[] {
  if (query === "") return [];
  const finding = (words: string) =>
    new RegExp(`${words}|${PLACEHOLDER}|${ADDRESS}`, matchCase ? "gm" : "gim");
  const spelt = (before: string) =>
    query.replace(/[!-/:-@[-`{-~]/g, (mark) => `${before}\\${mark}`);
  const [inPlain, inProse] = [finding(`(${spelt("")})`), finding(`${MARKUP}|(${spelt("\\\\?")})`)];
  return texts.flatMap((placed) => {
    const pattern = isProse(placed.at) ? inProse : inPlain;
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
  const replaced = ({ at, parts }: Hit) => {
    const written = isProse(at) ? escapeMarkdown(replacement) : replacement;
    return parts.map((part, position) => (position % 2 === 1 ? written : part)).join("");
  };
  setTexts(
    draft,
    hits.map((hit) => ({ at: hit.at, text: replaced(hit) })),
  );
}
