/** A keeper has no switches, only a sheet with boxes to tick, and a watch in place of the clock. */
import {
  CHECK_RESULT_WORDS,
  COMPARATORS,
  type Comparator,
  type Condition,
  type Effect,
  type Scenario,
  tagCondition,
} from "@casewright/schemas";
import { nameOf, OUTCOME_NAMES, phrase, type Voice, words } from "../../prose";
import { findRecord, languageOf, parseMark, timeOfDay } from "../../rules";
import { pick } from "./draft";

export interface Tick {
  label: string;
  on: boolean;
}

/** The box that a mark stands for: a switch, a self switch or a state other than being open. */
export function tickLabel(voice: Voice, mark: string): string | undefined {
  const { id, word } = parseMark(mark);
  const table = findRecord(voice.scenario, id)?.table ?? "switches";
  const name = nameOf(voice.scenario, id);
  if (word === undefined) return table === "switches" ? name : undefined;
  if (table === "events") return `${name} ${word}`;
  const builtIn = word === "here" || (table === "items" && (word === "held" || word === "open"));
  const isThing = table === "items" || table === "npcs";
  return isThing && !builtIn ? `${name}${pick(voice, "：", ": ")}${word}` : undefined;
}

/** The mark that a condition tests or an effect sets, in any of its spellings. */
export function markIn(form: Condition | Effect): { mark: string; on: boolean } | undefined {
  if (typeof form === "string") return { mark: form, on: true };
  if ("set_flag" in form) return { mark: form.set_flag, on: true };
  if ("unset" in form) return { mark: form.unset, on: false };
  if ("switch" in form) return { mark: form.switch, on: form.on ?? true };
  if ("event" in form) return { mark: `${form.event}:${form.slot}`, on: form.on ?? true };
  const inner = "not" in form ? markIn(form.not) : undefined;
  return inner && { ...inner, on: !inner.on };
}

export function tickIn(voice: Voice, form: Condition | Effect): Tick | undefined {
  const found = markIn(form);
  const label = found && tickLabel(voice, found.mark);
  return found && label !== undefined ? { label, on: found.on } : undefined;
}

const MINUTES_A_DAY = 24 * 60;
const CLOCK_WORDINGS: Record<Comparator, [zh: string, en: string]> = {
  eq: ["时间正好是 {0}", "it is exactly {0}"],
  ne: ["时间不是 {0}", "it is not {0}"],
  gt: ["时间过了 {0}", "it is past {0}"],
  gte: ["时间到了 {0}", "it is {0} or later"],
  lt: ["时间不到 {0}", "it is before {0}"],
  lte: ["时间不晚于 {0}", "it is {0} or earlier"],
};

function clockReading(voice: Voice, condition: Condition) {
  const { clock, clock_start } = voice.scenario;
  if (typeof condition === "string" || !clock_start) return undefined;
  const test =
    "clock" in condition ? condition.clock : "variable" in condition ? condition.variable : null;
  if (!test || test.id !== clock) return undefined;
  const [comparator, ...others] = COMPARATORS.filter((key) => test[key] !== undefined);
  const minutes = comparator && test[comparator];
  // Past a day, a time of day no longer says which.
  const plain = typeof minutes === "number" && minutes >= 0 && minutes < MINUTES_A_DAY;
  if (!comparator || others.length > 0 || !plain) return undefined;
  return phrase(voice, ...CLOCK_WORDINGS[comparator], words(timeOfDay(clock_start, minutes)));
}

function latestCheck(voice: Voice, condition: Condition) {
  const tagged = tagCondition(condition);
  if (tagged?.kind !== "check") return undefined;
  const { skill, result } = tagged.value.check;
  const outcome = CHECK_RESULT_WORDS[result];
  const parts = [words(skill), words(OUTCOME_NAMES[outcome][voice.language])];
  return outcome === "hard" || outcome === "extreme"
    ? phrase(voice, "上一次{0}检定达到{1}", "the last {0} check reached {1}", ...parts)
    : phrase(voice, "上一次{0}检定{1}", "the last {0} check was a {1}", ...parts);
}

export function bookVoice(scenario: Scenario): Voice {
  const voice: Voice = {
    scenario,
    language: languageOf(scenario),
    reword(condition) {
      const tick = tickIn(voice, condition);
      if (!tick) return clockReading(voice, condition) ?? latestCheck(voice, condition);
      return tick.on
        ? phrase(voice, "已勾选「{0}」", "“{0}” is ticked", words(tick.label))
        : phrase(voice, "未勾选「{0}」", "“{0}” is not ticked", words(tick.label));
    },
  };
  return voice;
}
