/** What an author should look at in a section's prose: rolls, handouts, dated lines and missing pictures. */
import type { ReviewEntry } from "@casewright/schemas";
import { type Mechanic, timeIn } from "../cues";
import { quoteOf } from "../markdown";
import { WEIGHT } from "./headings";
import { fold } from "./label";
import { isAll, isPicture, type Line, textOf } from "./lines";
import type { Node } from "./outline";
import { offsetsIn, type Prose } from "./prose";
import { widthOf } from "./unwrap";
import { isForKeeper } from "./words";

export type Find = Omit<ReviewEntry, "record"> & { line: number; roll?: Mechanic };

/** A section's prose, and the draft's line with which it begins. */
export interface Passage extends Prose {
  first: number;
}

export function quoteLines({ text, places, first }: Passage, from: number, to = from + 1) {
  const [start, end] = [places[from - first], places[to - 1 - first]];
  return start && end ? quoteOf(text, start.from, end.to) : {};
}

const WIDEST_CONTEXT = 24;

/** A roll's own words, with as many before them as tell it from an earlier one. */
function quoteRoll(passage: Passage, line: number, plain: string, rolls: readonly Mechanic[]) {
  const { from = 0, to = 0 } = passage.places[line - passage.first] ?? {};
  const offsets = offsetsIn(passage.text.slice(from, to), plain);
  return rolls.map((roll) => {
    const [start, end] = [from + (offsets[roll.from] ?? 0), from + (offsets[roll.to - 1] ?? 0) + 1];
    let quote = "";
    for (let more = 0; more <= WIDEST_CONTEXT; more += 4) {
      const at = Math.max(from, start - more);
      quote = passage.text.slice(at, Math.min(to, end + more - (start - at)));
      if (passage.text.indexOf(quote) === at) break;
    }
    return quote.replace(/\p{Cs}/gu, "");
  });
}

/**
 * Where a handout ends is seldom marked, and whatever is taken for it may go to the players. So it
 * stops at the first doubt: a change of looks, a roll, a word to the keeper, or a second long paragraph.
 */
function handoutEnd(lines: readonly Line[], rolls: readonly Mechanic[][], { line, end }: Node) {
  const first = lines[line + 1];
  let [at, long] = [line + 1, 0];
  for (; first && at < end; at++) {
    const one = lines[at] as Line;
    const text = fold(textOf(one));
    if (one.frame !== first.frame || one.aside || isForKeeper(text)) break;
    if (first.frame || one.spans.some(isPicture)) continue;
    const differs = (["bold", "italic"] as const).some(
      (look) => isAll(one, look) !== isAll(first, look),
    );
    if (differs || rolls[at]?.length || /调查员|kp|守[秘密]人|玩家|^[[(]/i.test(text)) break;
    if (widthOf(text) > 36 && !timeIn(text) && (long++ > 0 || at > line + 2)) break;
  }
  return at;
}

/** `skipped` are the lines of stat blocks, whose rolls are their owner's. */
export function findsIn(
  passage: Passage,
  lines: readonly Line[],
  rolls: readonly Mechanic[][],
  nodes: readonly Node[],
): Find[] {
  const finds: Find[] = [];
  const taken = new Set(nodes.flatMap(({ line, weight }) => (weight > WEIGHT.inline ? line : [])));
  for (const node of nodes) {
    if (node.topic !== "handout") continue;
    const end = handoutEnd(lines, rolls, node);
    if (end <= node.line + 1) continue;
    const quote = quoteLines(passage, node.line + 1, end);
    finds.push({ kind: "handout", line: node.line, heading: node.name, ...quote });
    for (let at = node.line; at < end; at++) taken.add(at);
  }

  const times = passage.places.map((_, offset) => {
    const at = passage.first + offset;
    const text = textOf(lines[at] as Line);
    const found = taken.has(at) ? undefined : timeIn(text.slice(0, 60));
    return found && /\p{L}{2}/u.test(text.slice(found.to)) ? found : undefined;
  });
  times.forEach((time, offset) => {
    const line = passage.first + offset;
    const one = lines[line] as Line;
    // A lone paragraph that opens with a year is history, not a timeline.
    if (time && (time.time || time.day || times[offset - 1] || times[offset + 1]))
      finds.push({ kind: "dated", line, ...quoteLines(passage, line) });
    if ((one.cells?.flat() ?? one.spans).some(({ picture }) => picture === null))
      finds.push({ kind: "picture", line, ...quoteLines(passage, line) });
    const here = rolls[line] ?? [];
    if (here.length === 0) return;
    const quotes = quoteRoll(passage, line, textOf(one), here);
    for (const [index, roll] of here.entries())
      finds.push({ kind: roll.check ? "check" : "sanity", roll, line, quote: quotes[index] });
  });
  return finds;
}
