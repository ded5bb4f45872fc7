import { listOf, rowsOf } from "@casewright/engine/draft";
import { languageOf } from "@casewright/engine/format";
import type { Scenario, TableName } from "@casewright/schemas";
import { recordNamed, type Template } from "./template";

type Answers = Record<string, string>;

/** What the author has given, and a suggestion for each other question. `here` is a location. */
export function withSuggestions(
  { questions }: Template,
  scenario: Scenario,
  here: string,
  given: Answers,
): Answers {
  const answers: Answers = {};
  const stays: Answers = {};
  for (const [key, question] of Object.entries(questions)) {
    const { example, elsewhere, suggest, table, names = table, placedBy } = question;
    const usual = example?.[languageOf(scenario)];
    answers[key] =
      given[key] ??
      stays[key] ??
      suggest?.(scenario, answers) ??
      (usual && names ? unusedName(scenario, names, usual) : usual) ??
      (elsewhere ? "" : here);
    const place = table && placeOf(scenario, recordNamed(scenario, table, answers[key]));
    if (placedBy && place) stays[placedBy] = place;
  }
  return answers;
}

/** A suggestion never names a record that is there: the template would take it from its place. */
function unusedName(scenario: Scenario, table: TableName, stem: string): string {
  let name = stem;
  for (let number = 2; recordNamed(scenario, table, name); number++) name = `${stem} ${number}`;
  return name;
}

/** Where a thing starts, by its own word or by the list that names it. */
export function placeOf(scenario: Scenario, thing?: { id: string; at?: string | null }) {
  if (!thing || thing.at !== undefined) return thing?.at ?? undefined;
  return (
    rowsOf(scenario, "locations").find((row) => listOf(row?.contents).includes(thing.id)) ??
    rowsOf(scenario, "items").find((row) => listOf(row?.contains).includes(thing.id))
  )?.id;
}

/** The key of the message that says what is wrong with an answer, if anything is. */
export function faultIn(
  { questions }: Template,
  scenario: Scenario,
  answers: Answers,
  key: string,
) {
  const { elsewhere, isMoot, table, fault } = questions[key] ?? {};
  if (isMoot?.(scenario, answers)) return undefined;
  const answer = answers[key]?.trim();
  if (!answer) return "needsAnswer";
  if (elsewhere && answer === answers.at) return "samePlace";
  const isAlike = (other: string) => questions[other]?.table === table && answers[other] === answer;
  if (table && Object.keys(questions).find(isAlike) !== key) return "sameRecord";
  return fault?.(scenario, answers);
}
