/** Conditions as a module's author would put them: no signs, no negated brackets, and times of day. */

import {
  CHECK_RESULT_WORDS,
  COMPARATORS,
  type Comparator,
  type Comparison,
  type Condition,
  type Scenario,
  tagCondition,
} from "@casewright/schemas";
import { findRecord } from "../../draft";
import { languageOf, parseMark } from "../../format";
import {
  describeAmount,
  describeCondition,
  describeTime,
  joined,
  listed,
  mention,
  OUTCOME_NAMES,
  type Phrasing,
  phrase,
  resourceName,
  type Sentence,
  type Voice,
  words,
} from "../../prose";
import { tickIn } from "./ticks";

const BOUNDS: Record<Comparator, { opposite: Comparator; number: Phrasing; time: Phrasing }> = {
  eq: {
    opposite: "ne",
    number: ["{0}正好是 {1}", "{0} is exactly {1}"],
    time: ["时间正好是 {0}", "it is exactly {0}"],
  },
  ne: {
    opposite: "eq",
    number: ["{0}不是 {1}", "{0} is not {1}"],
    time: ["时间不是 {0}", "it is not {0}"],
  },
  gt: {
    opposite: "lte",
    number: ["{0}超过 {1}", "{0} is over {1}"],
    time: ["时间过了 {0}", "it is past {0}"],
  },
  gte: {
    opposite: "lt",
    number: ["{0}达到 {1}", "{0} is {1} or more"],
    time: ["时间到了 {0}", "it is {0} or later"],
  },
  lt: {
    opposite: "gte",
    number: ["{0}不到 {1}", "{0} is under {1}"],
    time: ["时间不到 {0}", "it is before {0}"],
  },
  lte: {
    opposite: "gt",
    number: ["{0}只有 {1} 或更少", "{0} is {1} or less"],
    time: ["时间不晚于 {0}", "it is {0} or earlier"],
  },
};

/** Such as `A, B and C`. */
export function series(
  voice: Voice,
  parts: Sentence[],
  last: Phrasing = ["和", " and "],
): Sentence {
  if (parts.length < 2) return parts[0] ?? [];
  return joined([listed(voice, parts.slice(0, -1)), ...parts.slice(-1)], phrase(voice, ...last));
}

export const isClue = ({ scenario }: Voice, mark: unknown): mark is string =>
  typeof mark === "string" && findRecord(scenario, mark)?.table === "facts";

function cluesKnown(voice: Voice, ids: string[], every: boolean): Sentence {
  const names = ids.map((id) => mention(voice, id));
  const en = `the player has the ${every && ids.length > 1 ? "clues" : "clue"} {0}`;
  return phrase(voice, "已知{0}", en, series(voice, names, every ? undefined : ["或", " or "]));
}

function linked(voice: Voice, clauses: Sentence[], every: boolean, nested: boolean): Sentence {
  if (clauses.length === 0) return describeCondition(voice, every ? { all: [] } : { any: [] });
  const link = every ? phrase(voice, "，且", ", and ") : phrase(voice, "，或", ", or ");
  const whole = joined(clauses, link);
  return nested && clauses.length > 1 ? phrase(voice, "（{0}）", "({0})", whole) : whole;
}

function bound(voice: Voice, subject: Sentence, test: Comparison, key: Comparator, holds: boolean) {
  const { clock, clock_start } = voice.scenario;
  const { number, time } = BOUNDS[holds ? key : BOUNDS[key].opposite];
  const value = test[key];
  const isTime = typeof value === "number" && value >= 0;
  return clock_start && subject[0]?.ref?.id === clock && clock !== undefined && isTime
    ? phrase(voice, ...time, describeTime(voice, value))
    : phrase(voice, ...number, subject, describeAmount(voice, value));
}

/** That the condition holds, or that it does not. `voice` is the editor's, for what needs no rewording. */
function clause(voice: Voice, condition: Condition, holds: boolean, nested: boolean): Sentence {
  const either = (yes: Phrasing, no: Phrasing, ...parts: Sentence[]) =>
    phrase(voice, ...(holds ? yes : no), ...parts);
  const several = (parts: Condition[], every: boolean) => {
    const clues = holds ? parts.filter((part) => isClue(voice, part)) : [];
    const others = parts.filter((part) => !holds || !isClue(voice, part));
    const inner = nested || others.length + Math.min(clues.length, 1) > 1;
    const clauses = [
      ...(clues.length > 0 ? [cluesKnown(voice, clues, every)] : []),
      ...others.map((part) => clause(voice, part, holds, inner)),
    ];
    return linked(voice, clauses, every, nested);
  };
  const compared = (subject: Sentence, test: Comparison) => {
    const keys = COMPARATORS.filter((key) => test[key] !== undefined);
    const bounds = keys.map((key) => bound(voice, subject, test, key, holds));
    return linked(voice, bounds, holds, nested);
  };

  const tick = tickIn(voice, condition);
  if (tick) {
    return tick.on === holds
      ? phrase(voice, "已勾选「{0}」", "“{0}” is ticked", words(tick.label))
      : phrase(voice, "未勾选「{0}」", "“{0}” is not ticked", words(tick.label));
  }
  const tagged = tagCondition(condition);
  switch (tagged?.kind) {
    case "mark": {
      const { id, word } = parseMark(tagged.value);
      const name = mention(voice, id);
      if (isClue(voice, tagged.value)) {
        return holds
          ? cluesKnown(voice, [id], true)
          : phrase(voice, "还不知道{0}", "the player lacks the clue {0}", name);
      }
      if (word === "held") {
        return either(
          ["持有{0}", "the player has {0}"],
          ["没有{0}", "the player does not have {0}"],
          name,
        );
      }
      if (word !== "here") break;
      return findRecord(voice.scenario, id)?.table === "locations"
        ? either(
            ["调查员在{0}", "the player is at {0}"],
            ["调查员不在{0}", "the player is not at {0}"],
            name,
          )
        : either(["{0}在场", "{0} is present"], ["{0}不在场", "{0} is not present"], name);
    }
    case "not":
      return clause(voice, tagged.value.not, !holds, nested);
    case "all":
      return several(tagged.value.all, holds);
    case "any":
      return several(tagged.value.any, !holds);
    case "at_least": {
      const { at_least, of } = tagged.value;
      if (holds && of.length > 0 && of.every((part) => isClue(voice, part))) {
        const names = series(
          voice,
          of.map((id) => mention(voice, id)),
        );
        return phrase(
          voice,
          "已知{1}中的至少 {0} 条",
          "the player has at least {0} of the clues {1}",
          words(at_least),
          names,
        );
      }
      const parts = of.map((part) => clause(voice, part, true, true));
      return either(
        ["下列至少有 {0} 项成立（{1}）", "at least {0} of these hold ({1})"],
        ["下列成立的不到 {0} 项（{1}）", "fewer than {0} of these hold ({1})"],
        words(at_least),
        joined(parts, phrase(voice, "；", "; ")),
      );
    }
    case "variable":
      return compared(mention(voice, tagged.value.variable.id), tagged.value.variable);
    case "clock":
      return compared(mention(voice, tagged.value.clock.id), tagged.value.clock);
    case "resource":
      return compared(resourceName(voice, tagged.value.resource.id), tagged.value.resource);
    case "skill": {
      const { skill } = tagged.value;
      return compared(phrase(voice, "{0}技能", "the {0} skill", words(skill.id)), skill);
    }
    case "at": {
      const { who, is } = tagged.value.at;
      const parts = [mention(voice, who), mention(voice, is)];
      return is === null
        ? either(
            ["{0}不在故事里", "{0} is out of play"],
            ["{0}在故事里", "{0} is in play"],
            ...parts,
          )
        : either(["{0}在{1}", "{0} is at {1}"], ["{0}不在{1}", "{0} is not at {1}"], ...parts);
    }
    case "check": {
      const { skill, result } = tagged.value.check;
      const outcome = CHECK_RESULT_WORDS[result];
      const parts = [words(skill), words(OUTCOME_NAMES[outcome][voice.language])];
      const isLevel = outcome === "hard" || outcome === "extreme";
      return either(
        isLevel
          ? ["上一次{0}检定达到{1}", "the last {0} check reached {1}"]
          : ["上一次{0}检定{1}", "the last {0} check was a {1}"],
        ["上一次{0}检定（如果掷过）没有{1}", "the last {0} check, if any, was no {1}"],
        ...parts,
      );
    }
  }
  return describeCondition(voice, holds ? condition : { not: condition });
}

export function bookVoice(scenario: Scenario): Voice {
  const plain: Voice = { scenario, language: languageOf(scenario) };
  return { ...plain, reword: (condition) => clause(plain, condition, true, false) };
}
