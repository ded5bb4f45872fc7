/** A keeper's secret or a clue, or a sentence of one, repeated word for word where players read it. */

import { type Fact, inBoth, type Path } from "@casewright/schemas";
import { addTo, RECORDS_PER_STEP, type Steps } from "../../collections";
import { startsWith, valueAt } from "../../draft";
import { isLookVerb } from "../../format";
import { recordName } from "../../prose";
import { perRecord, textsIn } from "../walk/collect";
import { fold, PhraseSearch, SHORTEST_PHRASE } from "./phrase-search";
import type { Entry, Survey } from "./survey";

/** In Chinese characters, or their worth in words. Less than this is too common to give anything away. */
const TELLING = { sentence: 5, clause: 9 };
const weightOf = (text: string) =>
  (text.match(/\p{Script=Han}/gu)?.length ?? 0) + 1.25 * (text.match(/[a-z\d']+/gi)?.length ?? 0);

function tellingParts(text: string): string[] {
  const sentences = text.split(/[。！？；!?;\n]|\.(?=\s|$)/);
  const clauses = sentences.flatMap((sentence) => sentence.split(/[，,：:]/));
  return [
    ...sentences.filter((sentence) => weightOf(sentence) >= TELLING.sentence),
    ...clauses.filter((clause) => weightOf(clause) >= TELLING.clause),
  ];
}

/** What a record keeps from players. */
const keptBy = perRecord((table, record) =>
  textsIn(table, record).flatMap(({ path, text }) => {
    const isClue = table === "facts" && path[0] === "text";
    if (!isClue && path.at(-2) !== "secrets") return [];
    return [...(isClue ? [] : [text]), ...tellingParts(text)]
      .map((part) => ({ text: part.trim(), phrase: fold(part), isClue }))
      .filter(({ phrase }) => phrase.length >= SHORTEST_PHRASE);
  }),
);

/** The parts of a record that belong to an outcome which reveals a fact. */
function revealingParts(survey: Survey, { record, found }: Entry): Path[] {
  return found.references.flatMap(({ id, access, path }) => {
    if (access !== "write" || survey.tableOf(id) !== "facts") return [];
    const [field, , part] = path;
    if (field !== "actions" || path.length !== 4 || (part !== "reveals" && part !== "then")) {
      return [path.slice(0, -1)];
    }
    const action = path.slice(0, 2);
    const looks = isLookVerb(String(valueAt(record, [...action, "verb"])));
    return [[...action, "text"], [...action, "then"], ...(looks ? [["description"]] : [])];
  });
}

/** The parts of a record that lie behind a condition on one of these facts. */
const partsBehind = ({ found }: Entry, facts: readonly unknown[]): Path[] =>
  found.references.flatMap(({ id, access, on, path }) => {
    if (access !== "read" || on === false || !facts.includes(id)) return [];
    const guard = path.findLastIndex((key) => key === "when" || key === "need" || key === "if");
    const owner = path.slice(0, Math.max(guard, 0));
    return [path[guard] === "if" ? [...owner, "then"] : owner];
  });

const searches = new WeakMap<Survey, PhraseSearch>();

export function* checkSecrets(survey: Survey): Steps<void> {
  const kept = new Map<string, { text: string; isClue: boolean; owner: Entry }[]>();
  for (const owner of survey.entries) {
    if (owner.table !== "facts" && !owner.found.hasSecrets) continue;
    for (const { phrase, text, isClue } of keptBy(owner.table, owner.record)) {
      addTo(kept, phrase, { text, isClue, owner });
    }
    if (owner.index % RECORDS_PER_STEP === 0) yield;
  }
  const search = searches.get(survey) ?? new PhraseSearch();
  searches.set(survey, search);

  const { scenario } = survey;
  const readers = survey.entries.filter(({ table }) => table !== "facts");
  for (const [entry, hits] of yield* search.run(readers, new Set(kept.keys()))) {
    const revealing = revealingParts(survey, entry);
    const told = new Set<string>();
    const longestFirst = hits.toSorted(
      (a, b) => b.phrase.length - a.phrase.length || (a.phrase < b.phrase ? -1 : 1),
    );
    for (const { path, phrase } of longestFirst) {
      // A handout is there to tell one player a secret.
      if (path[0] === "handout") continue;
      const keepers = kept.get(phrase) ?? [];
      const clues = keepers.flatMap(({ isClue, owner }) =>
        isClue ? (owner.record as Fact).id : [],
      );
      const earned = [...revealing, ...partsBehind(entry, clues)];
      const isEarned = path.at(-1) !== "refusal" && earned.some((part) => startsWith(path, part));
      const first = keepers.find(({ isClue }) => !isClue) ?? keepers[0];
      // An ending may sum up the case.
      if (!first || isEarned || (first.isClue && entry.table === "endings")) continue;
      if (told.has(path.join())) continue;
      told.add(path.join());
      const { table, index } = first.owner;
      const owner = inBoth((language) => recordName({ scenario, language }, table, index));
      const code = first.isClue ? "leaked-clue" : "leaked-secret";
      survey.reporter(entry)(code, path, { value: first.text, owner });
    }
  }
}
