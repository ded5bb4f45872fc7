import { foldAnswer } from "../format";

export interface Names {
  /** They must be given whole. */
  ids?: (string | undefined)[];
  names: (string | undefined)[];
}

/** Those that go by that id or name, or else those with a name that contains it. */
export function fitting<Thing>(
  things: readonly Thing[],
  wanted: string,
  namesOf: (thing: Thing) => Names,
): Thing[] {
  const folded = foldAnswer(wanted);
  if (folded === "") return [];
  const named = (fits: (name: string) => boolean) =>
    things.filter((thing) => namesOf(thing).names.some((name) => name && fits(foldAnswer(name))));
  const tiers = [
    things.filter((thing) => namesOf(thing).ids?.includes(wanted.trim())),
    named((name) => name === folded),
    named((name) => name.includes(folded)),
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

export const idAndName = ({ id, name }: { id: string; name: string }): Names => ({
  ids: [id],
  names: [name],
});

export const distinctBy = <Thing>(things: Thing[], key: (thing: Thing) => unknown) => [
  ...new Map(things.map((thing) => [key(thing), thing])).values(),
];

const joins = (left = "", right = "") =>
  [left, right].every((letter) => /[^\P{L}\p{Script=Han}]|\p{N}/u.test(letter));

/** Whether `words` stand in `typed`, and are not cut out of a longer word or number. */
export function standsIn(typed: string, words: string): boolean {
  const [whole, part] = [foldAnswer(typed), foldAnswer(words)];
  if (part === "") return false;
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    if (!joins(whole[at - 1], part[0]) && !joins(part.at(-1), whole[at + part.length])) return true;
  }
  return false;
}
