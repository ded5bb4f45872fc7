/** Lines for a QQ dice bot, in the syntax that Dice! and SealDice share. */
import type { Difficulty } from "@casewright/schemas";

const DIFFICULTY_PREFIXES: Record<Difficulty, string> = {
  regular: "",
  hard: "困难",
  extreme: "极难",
};

/** An author's text must stay one argument of one command. */
const argument = (text: string) => text.normalize("NFKC").replace(/[\s\p{C}]+/gu, "");

export interface BotCheck {
  skill: string;
  difficulty?: Difficulty;
  bonus?: number;
  secret?: boolean;
  /** For someone whose sheet the bot does not have. */
  value?: number;
}

export function checkLine({ skill, difficulty = "regular", bonus = 0, secret, value }: BotCheck) {
  const count = Math.abs(bonus) > 1 ? Math.abs(bonus) : "";
  const extra = bonus === 0 ? "" : `${bonus > 0 ? "b" : "p"}${count}`;
  const rolled = DIFFICULTY_PREFIXES[difficulty] + argument(skill);
  return [`.ra${secret ? "h" : ""}${extra}`, rolled, value ?? []].flat().join(" ");
}

export const sanityLine = (losses: string) => `.sc ${argument(losses).toLowerCase()}`;

export const diceLine = (dice: string) => `.r ${argument(dice)}`;

/** A story that begins as a command does would be run by the bot in the chat. A space of no width stops that. */
export const chatText = (text: string) =>
  text.replace(/^(?=[^\S\n]*[.。!！/]\s*[a-z])/gim, "\u200b");
