/** Looks for many phrases in all that players read, again after each edit, without reading it all again. */
import type { Path } from "@casewright/schemas";
import { RECORDS_PER_STEP, type Steps } from "../../collections";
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
  /** What each record was found to have, when last searched for these phrases. */
  readonly #searched = new WeakMap<Entry, { phrases: ReadonlySet<string>; hits: Hit[] }>();

  /**
   * The records that have any of the phrases, which are folded. One that was there last time is
   * searched only for the new ones.
   */
  *run(entries: readonly Entry[], wanted: ReadonlySet<string>): Steps<[Entry, Hit[]][]> {
    const former = this.#phrases;
    const added = new Set([...wanted].filter((phrase) => !former.has(phrase)));
    const phrases = added.size === 0 && wanted.size === former.size ? former : wanted;
    this.#phrases = phrases;
    let findAll: ReturnType<typeof finder> | undefined;
    const findAdded = finder(added);
    const found: [Entry, Hit[]][] = [];
    let done = 0;
    for (const entry of entries) {
      let known = this.#searched.get(entry);
      if (known?.phrases !== phrases) {
        findAll ??= finder(phrases);
        const hits =
          known?.phrases === former
            ? known.hits.filter(({ phrase }) => phrases.has(phrase)).concat(findAdded(entry))
            : findAll(entry);
        known = { phrases, hits };
        this.#searched.set(entry, known);
        if (++done % RECORDS_PER_STEP === 0) yield;
      }
      if (known.hits.length > 0) found.push([entry, known.hits]);
    }
    return found;
  }
}
