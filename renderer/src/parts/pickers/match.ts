import { foldCaseAndWidth } from "@casewright/engine/format";

/** Every toneless reading of a character; none if it is not Chinese. */
export type Readings = (character: string) => readonly string[];

/** How well a text matches: higher is better, and 0 is not at all. */
export type Scorer = (text: string) => number;

/** The least score of a text that is the whole query. */
export const EXACT = 6;

/**
 * Whether consecutive characters from `at` spell the rest of the query. Each may be typed as
 * itself or as any start of a reading, so `zhangben`, `zb`, `zhb` and `账b` all spell 账本.
 */
function speller(query: string, readings: Readings) {
  return (characters: string[]) => {
    const failed = new Set<number>();
    const spells = (at: number, typed: number): boolean => {
      if (typed === query.length) return true;
      const character = characters[at];
      const state = at * query.length + typed;
      if (character === undefined || failed.has(state)) return false;
      if (query.startsWith(character, typed) && spells(at + 1, typed + character.length))
        return true;
      for (const reading of readings(character)) {
        for (let n = 0; n < reading.length && reading[n] === query[typed + n]; n++) {
          if (spells(at + 1, typed + n + 1)) return true;
        }
      }
      if (typed === 0) return false;
      failed.add(state);
      return /[\s\p{P}]/u.test(character) && spells(at + 1, typed);
    };
    return characters.findIndex((_, at) => spells(at, 0));
  };
}

function wordScorer(word: string, readings: Readings): Scorer {
  const mayBePinyin = /[a-z]/.test(word);
  const findSpelling = speller(word.replaceAll("'", ""), readings);
  return (text) => {
    const at = text.indexOf(word);
    if (at >= 0) return text === word ? EXACT : at === 0 ? 5 : 3;
    if (!mayBePinyin) return 0;
    const spelledAt = findSpelling([...text]);
    if (spelledAt >= 0) return spelledAt === 0 ? 4 : 2;
    const initials = text.includes(" ") ? text.replace(/(\S)\S*\s*/g, "$1") : "";
    return initials.includes(word) ? 1 : 0;
  };
}

/** Each word of the query must match. Among equal matches the shorter text wins. */
export function scorer(query: string, readings: Readings): Scorer {
  const words = foldCaseAndWidth(query).match(/\S+/g) ?? [];
  if (words.length === 0) return () => 1;
  const whole = words.join(" ");
  const scorers = words.map((word) => wordScorer(word, readings));
  return (text) => {
    const folded = foldCaseAndWidth(text);
    const worst = folded === whole ? EXACT : Math.min(...scorers.map((score) => score(folded)));
    return worst && worst + 1 / (1 + folded.length);
  };
}

/** The entries that match, best first and otherwise in their own order. */
export function bestMatches<Entry>(entries: readonly Entry[], score: (entry: Entry) => number) {
  const matches: { entry: Entry; points: number }[] = [];
  for (const entry of entries) {
    const points = score(entry);
    if (points > 0) matches.push({ entry, points });
  }
  return matches.sort((a, b) => b.points - a.points).map(({ entry }) => entry);
}
