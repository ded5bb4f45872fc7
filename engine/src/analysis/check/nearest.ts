import { distance } from "fastest-levenshtein";
import { foldCaseAndWidth } from "../../format";

const LONGEST = 200;

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  if (typed.length > LONGEST) return undefined;
  const wanted = foldCaseAndWidth(typed);
  // A shared prefix such as `item.` is no sign of likeness.
  const { length } = wanted.slice(wanted.search(/[.:][^.:]*$/) + 1);
  let best: string | undefined;
  let least = length < 2 ? 1 : length < 4 ? 2 : 3;
  for (const candidate of candidates) {
    if (candidate === typed || Math.abs(candidate.length - wanted.length) >= least) continue;
    const gap = distance(wanted, foldCaseAndWidth(candidate));
    if (gap < least) [best, least] = [candidate, gap];
  }
  return best;
}
