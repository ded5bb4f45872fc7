import {
  CHECK_RESULT_WORDS,
  COMPARATORS,
  type Comparator,
  type Comparison,
  type Condition,
  type Localized,
  type Outcome,
  tagCondition,
} from "@casewright/schemas";
import { fieldsOf, isObject, listOf } from "../draft";
import { midnightsPassed, timeOfDay } from "../format";
import { describeMark } from "./mark";
import { mention } from "./names";
import { joined, phrase, type Sentence, shown, unreadable, type Voice, words } from "./sentence";

export const COMPARATOR_SIGNS: Record<Comparator, string> = {
  eq: "=",
  ne: "≠",
  gt: ">",
  gte: "≥",
  lt: "<",
  lte: "≤",
};

export const OUTCOME_NAMES: Record<Outcome, Localized> = {
  critical: { zh: "大成功", en: "critical" },
  extreme: { zh: "极难成功", en: "extreme success" },
  hard: { zh: "困难成功", en: "hard success" },
  success: { zh: "成功", en: "success" },
  failure: { zh: "失败", en: "failure" },
  fumble: { zh: "大失败", en: "fumble" },
};

export const resourceName = (voice: Voice, id: unknown) =>
  id === "hp"
    ? phrase(voice, "生命", "HP")
    : id === "san"
      ? phrase(voice, "理智", "SAN")
      : words(id);

/** A number, dice, or a link to a variable. */
export const describeAmount = (voice: Voice, amount: unknown): Sentence =>
  isObject(amount) ? mention(voice, shown(amount.variable)) : words(amount);

/** The time of day at a value of the clock, with the day once that is not the first. */
export function describeTime(voice: Voice, minutes: number): Sentence {
  const { clock_start } = voice.scenario;
  const start = typeof clock_start === "string" ? clock_start : undefined;
  const [time, days] = [words(timeOfDay(start, minutes)), midnightsPassed(start, minutes)];
  if (days < 1) return time;
  const day = words(voice.language === "zh" ? chineseNumeral(days + 1) : days + 1);
  return phrase(voice, "第{1}天 {0}", "day {1}, {0}", time, day);
}

function chineseNumeral(number: number): string {
  if (number > 99) return ` ${number} `;
  const [tens, ones] = [Math.floor(number / 10), number % 10].map(
    (digit) => " 一二三四五六七八九"[digit],
  );
  return (number < 10 ? `${ones}` : `${number < 20 ? "" : tens}十${ones}`).trim();
}

/** Such as `1 天 2 小时`. Up to two hours, plain minutes. */
export function describeDuration(voice: Voice, minutes: number): Sentence {
  const [days, hours] =
    minutes < 120 ? [0, 0] : [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const part = (count: number, zh: string, en: string) =>
    phrase(voice, `{0} ${zh}`, `{0} ${en}${count === 1 ? "" : "s"}`, words(count));
  const rest = minutes - days * 1440 - hours * 60;
  const parts = [
    ...(days > 0 ? [part(days, "天", "day")] : []),
    ...(hours > 0 ? [part(hours, "小时", "hour")] : []),
    ...(rest !== 0 || minutes === 0 ? [part(rest, "分钟", "minute")] : []),
  ];
  return joined(parts, words(" "));
}

/** An amount that a variable is compared with or set to. The clock's has its time of day too. */
export function describeValueOf(voice: Voice, variable: unknown, amount: unknown): Sentence {
  const value = describeAmount(voice, amount);
  const isClock = variable !== undefined && variable === voice.scenario.clock;
  return isClock && typeof amount === "number" && amount >= 0
    ? phrase(voice, "{0}（{1}）", "{0} ({1})", value, describeTime(voice, amount))
    : value;
}

export const describeCondition = (voice: Voice, condition: Condition | undefined): Sentence =>
  condition === undefined ? phrase(voice, "总是", "always") : clause(voice, condition, false);

/** A list of conditions that must all hold. */
export const describeNeed = (voice: Voice, need: Condition[] | undefined): Sentence =>
  clause(voice, { all: need ?? [] }, false);

const bracketed = (voice: Voice, inner: Sentence) => phrase(voice, "（{0}）", "({0})", inner);

/** With `nested`, a clause of several parts gets brackets. */
function clause(voice: Voice, condition: Condition, nested: boolean): Sentence {
  const series = (parts: readonly Condition[], separator: Sentence, empty: Sentence) => {
    const clauses = parts.map((part) => clause(voice, part, nested || parts.length > 1));
    if (clauses.length < 2) return clauses[0] ?? empty;
    return nested ? bracketed(voice, joined(clauses, separator)) : joined(clauses, separator);
  };
  const and = phrase(voice, " 且 ", " and ");
  const compared = (subject: Sentence, comparison: Partial<Comparison>) => {
    const bounds = COMPARATORS.filter((key) => comparison[key] !== undefined).map((key) => [
      { text: ` ${COMPARATOR_SIGNS[key]} ` },
      ...describeValueOf(voice, subject[0]?.ref?.id, comparison[key]),
    ]);
    if (bounds.length === 0) return phrase(voice, "{0} 为任意值", "{0} is anything", subject);
    const whole = [...subject, ...joined(bounds, phrase(voice, " 且", " and"))];
    return nested && bounds.length > 1 ? bracketed(voice, whole) : whole;
  };

  const reworded = voice.reword?.(condition);
  if (reworded) return reworded;
  const tagged = tagCondition(condition);
  if (!tagged) return unreadable(voice, condition);
  const { kind, value } = tagged;
  switch (kind) {
    case "mark":
      return describeMark(voice, value, "holds");
    case "all":
      return series(listOf(value.all), and, phrase(voice, "总是", "always"));
    case "any":
      return series(
        listOf(value.any),
        phrase(voice, " 或 ", " or "),
        phrase(voice, "从不", "never"),
      );
    case "not":
      return typeof value.not === "string"
        ? describeMark(voice, value.not, "fails")
        : phrase(voice, "并非（{0}）", "not ({0})", clause(voice, value.not, false));
    case "at_least": {
      const parts = listOf(value.of).map((part) => clause(voice, part, true));
      const list = joined(parts, phrase(voice, "；", "; "));
      return phrase(
        voice,
        "至少满足 {0} 项（{1}）",
        "at least {0} of ({1})",
        words(value.at_least),
        list,
      );
    }
    case "switch":
      return describeMark(voice, shown(value.switch), value.on === false ? "fails" : "holds");
    case "event": {
      const mark = `${shown(value.event)}:${shown(value.slot)}`;
      return describeMark(voice, mark, value.on === false ? "fails" : "holds");
    }
    case "variable":
    case "clock": {
      const comparison = fieldsOf(kind === "clock" ? value.clock : value.variable);
      return compared(mention(voice, comparison.id), comparison);
    }
    case "resource":
      return compared(resourceName(voice, value.resource?.id), fieldsOf(value.resource));
    case "skill": {
      const subject = phrase(voice, "{0} 技能值", "{0} skill", words(value.skill?.id));
      return compared(subject, fieldsOf(value.skill));
    }
    case "at": {
      const { who, is } = fieldsOf(value.at);
      const wording = is === null ? "{0} is {1}" : "{0} is at {1}";
      return phrase(voice, "{0} 在 {1}", wording, mention(voice, who), mention(voice, is));
    }
    case "check": {
      const { skill, result } = fieldsOf(value.check);
      const known = typeof result === "string" && Object.hasOwn(CHECK_RESULT_WORDS, result);
      const outcome = known ? OUTCOME_NAMES[CHECK_RESULT_WORDS[result]][voice.language] : result;
      return phrase(voice, "{0} {1}", "{0} gave {1}", words(skill), words(outcome));
    }
  }
}
