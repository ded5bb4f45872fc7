import { diceRange, languageOf, parseDice } from "@casewright/engine/rules";
import type { Scenario } from "@casewright/schemas";
import type { Template } from "./template";

type Answers = Record<string, string>;

/** What the author has given, and a suggestion for each other question. `here` is a location. */
export function withSuggestions(
  { questions }: Template,
  scenario: Scenario,
  here: string,
  given: Answers,
): Answers {
  const answers: Answers = {};
  for (const [key, { example, elsewhere, suggest }] of Object.entries(questions)) {
    answers[key] =
      given[key] ??
      suggest?.(scenario, answers) ??
      example?.[languageOf(scenario)] ??
      (elsewhere ? "" : here);
  }
  return answers;
}

/** The key of the message that says what is wrong with an answer, if anything is. */
export function faultIn({ questions }: Template, answers: Answers, key: string) {
  const { elsewhere, kind, table } = questions[key] ?? {};
  const answer = answers[key]?.trim();
  if (!answer) return "needsAnswer";
  if (elsewhere && answer === answers.at) return "samePlace";
  const isAlike = (other: string) => questions[other]?.table === table && answers[other] === answer;
  if (table && Object.keys(questions).find(isAlike) !== key) return "sameRecord";

  const dice = parseDice(answer);
  const [least, most] = dice ? diceRange(dice) : [0, 0];
  if (kind === "count" && (dice?.count !== 0 || least < 1 || most > 9999)) return "needsCount";
  return kind === "damage" && (least < 0 || most < 1) ? "needsDamage" : undefined;
}
