import { foldAnswer } from "@casewright/engine/format";
import { type EffectForms, PLAYER } from "@casewright/schemas";

export type Say = EffectForms["say"];

/** The id of whoever has that name; null for the narrator; undefined if nobody has. */
export type Speakers = (name: string) => string | null | undefined;

const PLAYER_NAMES = ["我", "你", "调查员", "調查員", "玩家", "pc", "me", "you", "investigator"];
const NARRATOR_NAMES = ["旁白", "narrator"];

/** 阿贵 for 鱼贩阿贵, or Gray for Mr. Gray: the start or end of a name, in whole words if it has any. */
function isShortFor(short: string, full: string): boolean {
  const space = /^\p{sc=Han}+$/u.test(short) ? "" : " ";
  return short.length > 1 && (full.startsWith(short + space) || full.endsWith(space + short));
}

export function speakersOf(
  people: readonly { id: string; name: string }[],
  investigators: readonly string[],
): Speakers {
  const byName = new Map<string, string | null>([
    ...NARRATOR_NAMES.map((name) => [name, null] as const),
    ...[...PLAYER_NAMES, ...investigators].map((name) => [foldAnswer(name), PLAYER] as const),
    ...people.toReversed().map(({ id, name }) => [foldAnswer(name), id] as const),
  ]);
  return (name) => {
    const known = byName.get(foldAnswer(name));
    if (known !== undefined) return known;
    const [only, other] = people.filter((person) =>
      isShortFor(foldAnswer(name), foldAnswer(person.name)),
    );
    return other ? undefined : only?.id;
  };
}

const SPOKEN = /^([^:：，。！？,!?「“"]{1,40})[:：]\s*(\S.*)$/;

function split(line: string): { name: string; words: string } | undefined {
  const [, name, words] = SPOKEN.exec(line) ?? [];
  return name && words ? { name: name.trim(), words } : undefined;
}

const linesOf = (text: string) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** One `say` for each line. A line that does not begin with a speaker's name is narration, whole. */
export const parseDialogue = (text: string, speakers: Speakers): Say[] =>
  linesOf(text).map((line) => {
    const spoken = split(line);
    const who = spoken && speakers(spoken.name);
    if (!spoken || who === undefined) return { say: line };
    return who === null ? { say: spoken.words } : { say: spoken.words, who };
  });

/** The names before a colon that nobody has yet. A time of day such as 19:00 is no name. */
export function unknownSpeakers(text: string, speakers: Speakers): string[] {
  const names = linesOf(text).flatMap((line) => {
    const spoken = split(line);
    const isTime = spoken && /\d$/.test(spoken.name) && /^\d\d/.test(spoken.words);
    return spoken && !isTime && speakers(spoken.name) === undefined ? [spoken.name] : [];
  });
  return [...new Map(names.map((name) => [foldAnswer(name), name])).values()];
}
