import type { Language, Localized } from "@casewright/schemas";

const REASONS = {
  ended: { zh: "游戏已经结束。", en: "The game is over." },
  question: { zh: "请先回答眼前的问题。", en: "Answer the open question first." },
  no_question: { zh: "现在没有需要回答的问题。", en: "There is no question to answer." },
  no_answer: { zh: "没有这个选项。", en: "That answer is not on offer." },
  hold: { zh: "得先应付眼前的事。", en: "What is in front of you must be dealt with first." },
  no_exit: { zh: "从这里没有路通向那里。", en: "No way leads there from here." },
  no_target: { zh: "这里没有这样的东西。", en: "There is no such thing here." },
  no_action: { zh: "现在不能这样做。", en: "That cannot be done now." },
  blocked: { zh: "现在还不行。", en: "Not yet." },
  no_investigator: {
    zh: "只有当前的调查员能做检定。",
    en: "Only the investigator in play can roll.",
  },
  no_member: { zh: "这个人现在不能行动。", en: "That person cannot act now." },
  not_due: { zh: "还没轮到这个人。", en: "It is not that person's turn." },
  no_foe: { zh: "这里没有这样的敌人。", en: "There is no such foe here." },
  no_weapon: { zh: "手里没有这件武器。", en: "You have no such weapon." },
  no_skill: { zh: "没有这项技能。", en: "There is no such skill." },
} satisfies Record<string, Localized>;

export type RefusalCode = keyof typeof REASONS;

export interface Refusal {
  code: RefusalCode;
  /** The author's own words, for something blocked. */
  text?: string;
}

export const refusalText = ({ code, text }: Refusal, language: Language) =>
  text ?? REASONS[code][language];
