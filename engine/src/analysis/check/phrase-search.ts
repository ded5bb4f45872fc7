/** Looks for many phrases in all that players read, again after each edit, without reading it all again. */
import type { Path } from "@casewright/schemas";
import { perRecord, textsIn } from "../walk/collect";
import type { Entry } from "./survey";

/** Anything shorter turns up by chance. */
export const SHORTEST_PHRASE = 3;

export const fold = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, "");

const publicTexts = perRecord((table, record) =>
  textsIn(table, record).flatMap(({ path, text, audience }) =>
    audience === "player" ? { path, text: fold(text) } : [],
  ),
);

export interface Hit {
  path: Path;
  phrase: string;
}

const startOf = (text: string, at: number) =>
  (text.charCodeAt(at) * 961 + text.charCodeAt(at + 1) * 31 + text.charCodeAt(at + 2)) | 0;

function finder(phrases: ReadonlySet<string>): (entry: Entry) => Hit[] {
  const lengths = new Map<number, Set<number>>();
  for (const phrase of phrases) {
    const start = startOf(phrase, 0);
    lengths.set(start, (lengths.get(start) ?? new Set<number>()).add(phrase.length));
  }
  return ({ table, record }) => {
    const hits: Hit[] = [];
    for (const { path, text } of phrases.size > 0 ? publicTexts(table, record) : []) {
      const found = new Set<string>();
      for (let at = 0; at + SHORTEST_PHRASE <= text.length; at++) {
        const candidates = lengths.get(startOf(text, at));
        if (!candidates) continue;
        for (const length of candidates) {
          const phrase = text.slice(at, at + length);
          if (phrases.has(phrase)) found.add(phrase);
        }
      }
      for (const phrase of found) hits.push({ path, phrase });
    }
    return hits;
  };
}

export class PhraseSearch {
  #phrases: ReadonlySet<string> = new Set();
  #hits = new Map<Entry, Hit[]>();

  /** `phrases` are folded. A record that was there last time is searched only for the new ones. */
  run(entries: readonly Entry[], phrases: ReadonlySet<string>): ReadonlyMap<Entry, Hit[]> {
    const findAll = finder(phrases);
    const findNew = finder(new Set([...phrases].filter((phrase) => !this.#phrases.has(phrase))));
    const hits = new Map<Entry, Hit[]>();
    for (const entry of entries) {
      const kept = this.#hits.get(entry)?.filter(({ phrase }) => phrases.has(phrase));
      hits.set(entry, kept ? kept.concat(findNew(entry)) : findAll(entry));
    }
    this.#phrases = phrases;
    this.#hits = hits;
    return hits;
  }
}
