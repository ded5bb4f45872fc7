/** Whole conditions as they are written: `22:00-06:00`, `第二天 18:00 之后`, `有人 侦查>=60`. */
import { clockValueAt, readTimeOfDay } from "@casewright/engine/format";
import { describeCondition, plainText } from "@casewright/engine/prose";
import type { Condition } from "@casewright/schemas";
import { getVoice } from "../../../workbench";
import type { Suggestion } from "../composer/suggestions";
import { bareLine, HP, LONGEST, MP, type Vocabulary, vocabulary } from "../vocabulary";

type Reader = (line: string, known: Vocabulary) => Condition | undefined;

const hours: Reader = (line) => {
  const span = line.replace(/^(?:每[天日晚]|daily )? ?(?:从|from |between )? ?| ?之间$/gi, "");
  const [from, to, more] = span.split(/[-–—~到至]+| (?:to|and|until) /i).map(readTimeOfDay);
  return from && to && more === undefined ? { hours: [from, to] } : undefined;
};

const moment: Reader = (line, { clock }) => {
  const isBefore = /[之以]?前$|^(?:before|until) /i.test(line);
  const written = line.replace(
    / ?(?:[之以]?[前后]|起|开始)$|^(?:before|until|after|from) |^从/gi,
    "",
  );
  const minutes = clock && clockValueAt(clock.start, written);
  if (!clock || minutes === undefined) return undefined;
  return { clock: { id: clock.id, [isBefore ? "lt" : "gte"]: minutes } };
};

/** The longer of two signs that begin alike comes first. */
const SIGNS = {
  gte: />=|≥|不[低小少]于|大于等于|至少|达到|is at least/,
  lte: /<=|≤|不[高大多]于|不超过|小于等于|至多|is at most/,
  ne: /!=|≠|不等于/,
  gt: />|[高大多]于|超过|is over/,
  lt: /<|[低小少]于|不到|is under/,
  eq: /==?|等于/,
};
const ANY_SIGN = Object.values(SIGNS).map(({ source }) => source);
const COMPARED = new RegExp(`^(.+?) ?(${ANY_SIGN.join("|")}) ?(-?\\d{1,8}) ?点?$`);

const comparison: Reader = (line, known) => {
  const [, name = "", sign = "", number] = COMPARED.exec(line) ?? [];
  const [key] = Object.entries(SIGNS).find(([, { source }]) => sign.match(`^(?:${source})$`)) ?? [];
  if (!key) return undefined;
  const bound = { [key]: Number(number) };
  const variable = known.find("variables", name);
  if (variable !== undefined) return { variable: { id: variable, ...bound } };
  const own = HP.test(name)
    ? "hp"
    : MP.test(name)
      ? "mp"
      : /^(?:理智|san)值?$/i.test(name) && "san";
  if (own) return { resource: { id: own, ...bound } };
  const [, person] = /^(.+?)(?:的|'s)? ?(?:生命值?|hp)$/i.exec(name) ?? [];
  const who = person && known.find("npcs", person);
  if (who) return { resource: { id: "hp", who, ...bound } };
  const skill = known.skill(name);
  return skill ? { skill: { id: skill, ...bound } } : undefined;
};

const anyone: Reader = (line, known) => {
  const [, rest] =
    /^(?:队伍?[中里])?(?:有人|任何人|(?:anyone|someone)(?:'s)? )的? ?(.+)$/i.exec(line) ?? [];
  const inner = rest && comparison(rest, known);
  return inner ? { anyone: inner } : undefined;
};

export function writtenCondition(text: string): Condition | undefined {
  if (text.length > LONGEST) return undefined;
  const [line, known] = [bareLine(text), vocabulary(undefined, (_, name) => name)];
  return [hours, moment, comparison, anyone].map((read) => read(line, known)).find(Boolean);
}

/** What the text reads as, if anything, as the first suggestion. */
export function typedCondition(text: string, add: (condition: Condition) => void): Suggestion[] {
  const condition = writtenCondition(text);
  if (condition === undefined) return [];
  const label = plainText(describeCondition(getVoice(), condition));
  return [{ label, score: 1, run: () => add(condition) }];
}
