import { isProse, textsOf } from "@casewright/engine/manuscript";
import { changeLinks } from "@casewright/engine/markdown";
import type { Address, Scenario } from "@casewright/schemas";
import { literally } from "../prose/codec";
import { LEAF } from "../prose/schema";
import type { KeyedSection } from "../sections";

export interface Match {
  section: KeyedSection;
  at: Address;
  /** Among those in its field. */
  nth: number;
  /** The match, with a few words before and after it. */
  excerpt: [string, string, string];
}

/** Prose as it reads, near enough, without parsing it. */
const asRead = (prose: string) =>
  changeLinks(prose, () => LEAF).replace(
    /\\(.)|\*+|~~|^ *(?:#+|>|-|\d+\.) /gm,
    (_, escaped = "") => escaped,
  );

export function findMatches(
  scenario: Scenario,
  sections: readonly KeyedSection[],
  query: string,
): Match[] {
  const pattern = literally(query);
  return sections.flatMap((section) =>
    textsOf(scenario, section).flatMap(({ at, text: stored }) => {
      const text = isProse(at) ? asRead(stored) : stored;
      return [...text.matchAll(pattern)].map(({ 0: found, index }, nth): Match => {
        const end = index + found.length;
        const before =
          text
            .slice(Math.max(0, index - 6), index)
            .split("\n")
            .at(-1) ?? "";
        return {
          section,
          at,
          nth,
          excerpt: [
            before.replaceAll(LEAF, "…"),
            found,
            text.slice(end, end + 30).replaceAll(LEAF, "…"),
          ],
        };
      });
    }),
  );
}
