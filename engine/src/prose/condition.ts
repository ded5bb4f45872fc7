import {
  CHECK_RESULT_WORDS,
  COMPARATORS,
  type Comparator,
  type Comparison,
  type Condition,
  type Exit,
  type Localized,
  type Outcome,
  tagCondition,
} from "@casewright/schemas";
import { fieldsOf, isObject, listOf } from "../draft";
import { describeMark, isClue } from "./mark";
import { mention } from "./names";
import {
  aloud,
  joined,
  phrase,
  prose,
  type Sentence,
  series,
  shown,
  unreadable,
  type Voice,
  type Wording,
  words,
} from "./sentence";
import { describeTime } from "./time";

export const COMPARATOR_SIGNS: Record<Comparator, string> = {
  eq: "=",
  ne: "≠",
  gt: ">",
  gte: "≥",
  lt: "<",
  lte: "≤",
};

/** The book has words for the signs, and others again for a time of day. */
const BOUNDS: Record<Comparator, { opposite: Comparator; number: Localized; time: Localized }> = {
  eq: {
    opposite: "ne",
    number: { zh: "{0}正好是 {1}", en: "{0} is exactly {1}" },
    time: { zh: "时间正好是 {0}", en: "it is exactly {0}" },
  },
  ne: {
    opposite: "eq",
    number: { zh: "{0}不是 {1}", en: "{0} is not {1}" },
    time: { zh: "时间不是 {0}", en: "it is not {0}" },
  },
  gt: {
    opposite: "lte",
    number: { zh: "{0}超过 {1}", en: "{0} is over {1}" },
    time: { zh: "时间过了 {0}", en: "it is past {0}" },
  },
  gte: {
    opposite: "lt",
    number: { zh: "{0}达到 {1}", en: "{0} is {1} or more" },
    time: { zh: "时间到了 {0}", en: "it is {0} or later" },
  },
  lt: {
    opposite: "gte",
    number: { zh: "{0}不到 {1}", en: "{0} is under {1}" },
    time: { zh: "时间不到 {0}", en: "it is before {0}" },
  },
  lte: {
    opposite: "gt",
    number: { zh: "{0}只有 {1} 或更少", en: "{0} is {1} or less" },
    time: { zh: "时间不晚于 {0}", en: "it is {0} or earlier" },
  },
};

export const OUTCOME_NAMES: Record<Outcome, Localized> = {
  critical: { zh: "大成功", en: "critical" },
  extreme: { zh: "极难成功", en: "extreme success" },
  hard: { zh: "困难成功", en: "hard success" },
  success: { zh: "成功", en: "success" },
  failure: { zh: "失败", en: "failure" },
  fumble: { zh: "大失败", en: "fumble" },
};

const resourceName = (voice: Voice, id: unknown) =>
  id === "hp"
    ? phrase(voice, { zh: "生命", en: "HP" })
    : id === "san"
      ? phrase(voice, { zh: "理智", en: "SAN" })
      : id === "mp"
        ? phrase(voice, { zh: "魔法", en: "MP" })
        : words(id);

/** The actor's, unless a person is named. */
export const resourceOf = (voice: Voice, id: unknown, who: string | undefined) =>
  who === undefined
    ? resourceName(voice, id)
    : phrase(
        voice,
        { zh: "{0}的{1}", en: "{0}'s {1}" },
        mention(voice, who),
        resourceName(voice, id),
      );

/** A number, dice, or a link to a variable. */
export const describeAmount = (voice: Voice, amount: unknown): Sentence =>
  isObject(amount) ? mention(voice, shown(amount.variable)) : words(amount);

/** An amount that a variable is compared with or set to. The clock's is told as a time of day. */
export function describeValueOf(voice: Voice, variable: unknown, amount: unknown): Sentence {
  const value = describeAmount(voice, amount);
  const isClock = variable !== undefined && variable === voice.scenario.clock;
  if (!isClock || typeof amount !== "number" || amount < 0) return value;
  const time = describeTime(voice, amount);
  // With no start, its author thinks in minutes.
  return voice.scenario.clock_start
    ? time
    : phrase(voice, { zh: "{0}（{1}）", en: "{0} ({1})" }, value, time);
}

export const describeCondition = (voice: Voice, condition: Condition = { all: [] }): Sentence =>
  clause(voice, condition, true, false);

/** A list of conditions that must all hold. */
export const describeNeed = (voice: Voice, need: Condition[] | undefined): Sentence =>
  describeCondition(voice, { all: need ?? [] });

/** For the book: when a way, action or option is open, and what the player hears when it is not. */
export function requirement(
  voice: Voice,
  { need, refusal, refusal_when }: Pick<Exit, "need" | "refusal" | "refusal_when">,
): Sentence {
  if (!need?.length) return [];
  return prose(
    voice,
    phrase(voice, { zh: "前提：{0}。", en: "Only if {0}." }, describeNeed(voice, need)),
    !!refusal &&
      (refusal_when === undefined
        ? phrase(voice, { zh: "（不满足时：{0}）", en: "(If not: {0})" }, aloud(refusal))
        : phrase(
            voice,
            {
              zh: "（不满足时不要提起；但如果{1}：{0}）",
              en: "(If not, leave it unmentioned, unless {1}: {0})",
            },
            aloud(refusal),
            describeCondition(voice, refusal_when),
          )),
  );
}

const AND = { zh: " 且 ", en: " and ", book: { zh: "，且", en: ", and " } };
const OR = { zh: " 或 ", en: " or ", book: { zh: "，或", en: ", or " } };
const bracketed = (voice: Voice, inner: Sentence) =>
  phrase(voice, { zh: "（{0}）", en: "({0})" }, inner);
const negated = (voice: Voice, inner: Sentence) =>
  phrase(voice, { zh: "并非（{0}）", en: "not ({0})" }, inner);

function linked(voice: Voice, clauses: Sentence[], every: boolean, nested: boolean): Sentence {
  const empty = every ? { zh: "总是", en: "always" } : { zh: "从不", en: "never" };
  if (clauses.length < 2) return clauses[0] ?? phrase(voice, empty);
  const whole = joined(clauses, phrase(voice, every ? AND : OR));
  return nested ? bracketed(voice, whole) : whole;
}

const clueNames = (voice: Voice, ids: readonly Condition[], link?: "and" | "or") =>
  series(
    voice,
    ids.map((id) => mention(voice, String(id))),
    link,
  );

/** In the book, the clues among the parts share one clause. */
function several(
  voice: Voice,
  parts: readonly Condition[],
  every: boolean,
  holds: boolean,
  nested: boolean,
) {
  const clues: Condition[] =
    voice.isBook && holds ? parts.filter((part) => isClue(voice, part)) : [];
  const others = parts.filter((part) => !clues.includes(part));
  const isInner = nested || others.length + Math.min(clues.length, 1) > 1;
  const clauses = others.map((part) => clause(voice, part, holds, isInner));
  if (clues.length > 0) {
    const en = `the player has the ${every && clues.length > 1 ? "clues" : "clue"} {0}` as const;
    clauses.unshift(
      phrase(voice, { zh: "已知{0}", en }, clueNames(voice, clues, every ? "and" : "or")),
    );
  }
  return linked(voice, clauses, every, nested);
}

const isMinutes = (value: unknown): value is number => typeof value === "number" && value >= 0;

function compared(
  voice: Voice,
  subject: Sentence,
  test: Partial<Comparison>,
  holds: boolean,
  nested: boolean,
): Sentence {
  const keys = COMPARATORS.filter((key) => test[key] !== undefined);
  const id = subject[0]?.ref?.id;
  if (voice.isBook) {
    const isClock = id !== undefined && id === voice.scenario.clock && !!voice.scenario.clock_start;
    const { gte, lt } = test;
    if (isClock && holds && keys.length === 2 && isMinutes(gte) && isMinutes(lt)) {
      const between = { zh: "时间在 {0} 到 {1} 之间", en: "it is between {0} and {1}" } as const;
      return phrase(voice, between, describeTime(voice, gte), describeTime(voice, lt));
    }
    const bounds = keys.map((key) => {
      const [{ number, time }, value] = [BOUNDS[holds ? key : BOUNDS[key].opposite], test[key]];
      return isClock && isMinutes(value)
        ? phrase(voice, time, describeTime(voice, value))
        : phrase(voice, number, subject, describeAmount(voice, value));
    });
    return linked(voice, bounds, holds, nested);
  }
  if (keys.length === 0)
    return phrase(voice, { zh: "{0} 为任意值", en: "{0} is anything" }, subject);
  const bounds = keys.map((key) => [
    { text: ` ${COMPARATOR_SIGNS[key]} ` },
    ...describeValueOf(voice, id, test[key]),
  ]);
  const whole = [...subject, ...joined(bounds, phrase(voice, { zh: " 且", en: " and" }))];
  return nested && keys.length > 1 ? bracketed(voice, whole) : whole;
}

/**
 * That the condition holds, or that it does not: the book words each negation in place, and the editor
 * only that of a mark. With `nested`, a clause of several parts gets brackets.
 */
function clause(voice: Voice, condition: Condition, holds: boolean, nested: boolean): Sentence {
  const either = (yes: Wording, no: Wording, ...parts: Sentence[]) =>
    phrase(voice, holds ? yes : no, ...parts);
  const flag = (mark: string, on?: boolean) =>
    describeMark(voice, mark, (on !== false) === holds ? "holds" : "fails");
  const tagged = tagCondition(condition);
  if (!tagged) return unreadable(voice, condition);
  const { kind, value } = tagged;
  switch (kind) {
    case "mark":
      return flag(value);
    case "switch":
      return flag(shown(value.switch), value.on);
    case "event":
      return flag(`${shown(value.event)}:${shown(value.slot)}`, value.on);
    case "all":
      return several(voice, listOf(value.all), holds, holds, nested);
    case "any":
      return several(voice, listOf(value.any), !holds, holds, nested);
    case "not":
      return voice.isBook || typeof value.not === "string"
        ? clause(voice, value.not, !holds, nested)
        : negated(voice, clause(voice, value.not, true, false));
    case "at_least": {
      const [count, parts] = [words(value.at_least), listOf(value.of)];
      if (voice.isBook && holds && parts.length > 0 && parts.every((part) => isClue(voice, part))) {
        return phrase(
          voice,
          { zh: "已知{1}中的至少 {0} 条", en: "the player has at least {0} of the clues {1}" },
          count,
          clueNames(voice, parts),
        );
      }
      return either(
        {
          zh: "至少满足 {0} 项（{1}）",
          en: "at least {0} of ({1})",
          book: { zh: "下列至少有 {0} 项成立（{1}）", en: "at least {0} of these hold ({1})" },
        },
        { zh: "下列成立的不到 {0} 项（{1}）", en: "fewer than {0} of these hold ({1})" },
        count,
        joined(
          parts.map((part) => clause(voice, part, true, true)),
          phrase(voice, { zh: "；", en: "; " }),
        ),
      );
    }
    case "variable":
    case "clock": {
      const test = fieldsOf(kind === "clock" ? value.clock : value.variable);
      return compared(voice, mention(voice, test.id), test, holds, nested);
    }
    case "resource":
      return compared(
        voice,
        resourceOf(voice, value.resource?.id, value.resource?.who),
        fieldsOf(value.resource),
        holds,
        nested,
      );
    case "skill": {
      const wording = {
        zh: "{0} 技能值",
        en: "{0} skill",
        book: { zh: "{0}技能", en: "the {0} skill" },
      };
      return compared(
        voice,
        phrase(voice, wording, words(value.skill?.id)),
        fieldsOf(value.skill),
        holds,
        nested,
      );
    }
    case "at": {
      const { who, is } = fieldsOf(value.at);
      const parts = [mention(voice, who), mention(voice, is)];
      return is === null
        ? either(
            {
              zh: "{0} 在 {1}",
              en: "{0} is {1}",
              book: { zh: "{0}不在故事里", en: "{0} is out of play" },
            },
            { zh: "{0}在故事里", en: "{0} is in play" },
            ...parts,
          )
        : either(
            {
              zh: "{0} 在 {1}",
              en: "{0} is at {1}",
              book: { zh: "{0}在{1}", en: "{0} is at {1}" },
            },
            { zh: "{0}不在{1}", en: "{0} is not at {1}" },
            ...parts,
          );
    }
    case "anyone":
      return either(
        { zh: "队伍中有人满足（{0}）", en: "for someone in the party ({0})" },
        { zh: "队伍中没有人满足（{0}）", en: "for no one in the party ({0})" },
        clause(voice, value.anyone, true, false),
      );
    case "fallen":
      return either(
        { zh: "有同伴倒下", en: "a member has fallen" },
        { zh: "没有同伴倒下", en: "no member has fallen" },
      );
    case "hours": {
      const [from, to] = listOf(value.hours);
      return either(
        { zh: "时间在每天 {0} 到 {1} 之间", en: "it is between {0} and {1}, on any day" },
        { zh: "时间不在 {0} 到 {1} 之间", en: "it is not between {0} and {1}" },
        words(from),
        words(to),
      );
    }
    case "check": {
      const { skill, result } = fieldsOf(value.check);
      const outcome =
        typeof result === "string" &&
        Object.hasOwn(CHECK_RESULT_WORDS, result) &&
        CHECK_RESULT_WORDS[result];
      const book =
        outcome === "hard" || outcome === "extreme"
          ? { zh: "上一次{0}检定达到{1}", en: "the last {0} check reached {1}" }
          : { zh: "上一次{0}检定{1}", en: "the last {0} check was a {1}" };
      return either(
        { zh: "{0} {1}", en: "{0} gave {1}", book },
        { zh: "上一次{0}检定（如果掷过）没有{1}", en: "the last {0} check, if any, was no {1}" },
        words(skill),
        words(outcome ? OUTCOME_NAMES[outcome][voice.language] : result),
      );
    }
  }
}
