import type { ReviewEntry } from "@casewright/schemas";

export type Quote = Pick<ReviewEntry, "quote" | "until">;

/** Where an entry's words stand in its section's prose, unless they have been edited away. */
export function quotedIn(prose: string, { quote, until }: Quote) {
  const from = quote ? prose.indexOf(quote) : -1;
  if (!quote || from < 0) return undefined;
  const last = until ? prose.indexOf(until, from + quote.length) : -1;
  return { from, to: until && last >= 0 ? last + until.length : from + quote.length };
}

const ENOUGH = 12;

/** A long stretch is known by its two ends, so that the draft's text is stored once. */
export function quoteOf(prose: string, from: number, to: number): Quote {
  for (let length = ENOUGH; 2 * length < to - from; length *= 2) {
    const ends = { quote: prose.slice(from, from + length), until: prose.slice(to - length, to) };
    const found = quotedIn(prose, ends);
    if (found?.from === from && found.to === to && !/\p{Cs}/u.test(`${ends.quote} ${ends.until}`))
      return ends;
  }
  return { quote: prose.slice(from, to) };
}
