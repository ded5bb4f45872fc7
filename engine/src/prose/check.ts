import type { Action, Check, Difficulty, Localized, Opponent, Rollers } from "@casewright/schemas";
import { fieldsOf, listOf } from "../draft";
import { describeCondition } from "./condition";
import { mention } from "./names";
import { joined, phrase, type Sentence, shown, type Voice, words } from "./sentence";

export const DIFFICULTY_NAMES: Record<Difficulty, Localized> = {
  regular: { zh: "常规", en: "regular" },
  hard: { zh: "困难", en: "hard" },
  extreme: { zh: "极难", en: "extreme" },
};

export const ROLLER_NAMES: Record<Rollers, Localized> = {
  actor: { zh: "行动的人掷", en: "whoever acts rolls" },
  lowest: { zh: "数值最低的人掷", en: "the lowest rolls" },
  any: { zh: "全员掷，一人成功即可", en: "all roll, and one success will do" },
  all: { zh: "全员掷，须人人成功", en: "all roll, and all must succeed" },
};

function describeOpponent(voice: Voice, against: Opponent): Sentence {
  const { who, skill, value } = fieldsOf(against);
  return who === undefined
    ? phrase(voice, { zh: "对抗 {0}", en: "opposed by {0}" }, words(value))
    : phrase(
        voice,
        { zh: "对抗{0}的{1}", en: "opposed by {0}'s {1}" },
        mention(voice, who),
        words(skill),
      );
}

const bonusDice = (voice: Voice, count: unknown) =>
  typeof count === "number" && count < 0
    ? phrase(voice, { zh: "惩罚骰 ×{0}", en: "penalty die ×{0}" }, words(-count))
    : phrase(voice, { zh: "奖励骰 ×{0}", en: "bonus die ×{0}" }, words(count));

/** Such as `开锁 检定（困难，最低技能值 60，可孤注一掷）`. Takes a check, or an action that has one. */
export function describeCheck(voice: Voice, check: Check | Action): Sentence {
  const { skill, difficulty, dc, bonus, push, secret, by, against } = fieldsOf(check);
  const terms: Sentence[] = [];
  if (by && Object.hasOwn(ROLLER_NAMES, by) && by !== "actor")
    terms.push(phrase(voice, ROLLER_NAMES[by]));
  if (against !== undefined) terms.push(describeOpponent(voice, against));
  if (difficulty === "hard" || difficulty === "extreme") {
    terms.push(words(DIFFICULTY_NAMES[difficulty][voice.language]));
  }
  if (dc !== undefined)
    terms.push(phrase(voice, { zh: "最低技能值 {0}", en: "least skill {0}" }, words(dc)));
  if (typeof bonus !== "number") {
    for (const { when, add } of listOf(bonus).map(fieldsOf)) {
      const condition = describeCondition(voice, when);
      terms.push(
        phrase(voice, { zh: "{1} 时{0}", en: "{0} if {1}" }, bonusDice(voice, add), condition),
      );
    }
  } else if (bonus !== 0) terms.push(bonusDice(voice, bonus));
  if (push) terms.push(phrase(voice, { zh: "可孤注一掷", en: "may be pushed" }));
  if (secret) terms.push(phrase(voice, { zh: "暗骰", en: "secret" }));

  const skills = words([skill].flat().map(shown).join(" / "));
  if (terms.length === 0) return phrase(voice, { zh: "{0} 检定", en: "{0} check" }, skills);
  const list = joined(terms, phrase(voice, { zh: "，", en: ", " }));
  return phrase(voice, { zh: "{0} 检定（{1}）", en: "{0} check ({1})" }, skills, list);
}
