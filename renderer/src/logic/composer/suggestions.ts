import { kindName, mention, plainText, writtenName } from "@casewright/engine/prose";
import { Slot, type TableName } from "@casewright/schemas";
import { findRecord, getProject, getVoice, tableOf, textField } from "../../document";
import { getLanguage } from "../../i18n";
import { scoreChoice } from "../../pickers";
import { createNamed } from "../../pickers/create";
import type { Scorer } from "../../pickers/match";
import { skillChoices } from "../../pickers/skills";
import { stateWords } from "../marks";
import { t } from "../messages";
import type { Ask, Recipe } from "./recipe";

export interface Suggestion {
  label: string;
  detail?: string;
  table?: TableName;
  score: number;
  run(): void;
}

/** An answer to an `Ask`. Taking it may create the record that it names. */
interface Answer extends Omit<Suggestion, "run"> {
  take(): string;
}

const SHOWN = 40;
const RECORD_HANDICAP = 0.9;

const best = <Entry extends { score: number }>(entries: Entry[], count = SHOWN) =>
  entries
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, count);

function records(table: TableName, score: Scorer): Answer[] {
  const found: Answer[] = [];
  for (const record of tableOf(getProject(), table)) {
    const id = textField(record, "id");
    const label = writtenName(table, record) || id;
    const scored = label ? score(label) : 0;
    if (id && label && scored > 0) found.push({ label, table, score: scored, take: () => id });
  }
  return best(found);
}

export const creationLabel = (table: TableName, name: string) =>
  t("create", { kind: kindName(table, getLanguage()).toLowerCase(), name });

const word = (label: string, score: number, detail?: string): Answer => ({
  label,
  detail,
  score,
  take: () => label,
});

const skills = (score: Scorer) =>
  skillChoices().map((skill) => word(skill.label, scoreChoice(score)(skill), skill.detail));

export function answersTo(ask: Ask, earlier: string[], query: string, score: Scorer): Answer[] {
  const orTyped = (known: Answer[], detail: string) => {
    const isNew = query !== "" && !known.some(({ label }) => label === query);
    return [...best(known, known.length), ...(isNew ? [word(query, 1, detail)] : [])];
  };
  if (ask === "slot") return best(Slot.options.map((slot) => word(slot, score(slot))));
  if (ask === "skill") return orTyped(skills(score), t("ownSkill"));
  if (ask === "state") {
    const states = stateWords(getProject(), earlier.at(-1) ?? "");
    return orTyped(
      states.map((state) => word(state, score(state))),
      t("newState"),
    );
  }

  const extras = (ask.extras ?? []).flatMap((id) => {
    const label = plainText(mention(getVoice(), id));
    return findRecord(id) ? [] : [{ label, score: score(label), take: () => id }];
  });
  const known = ask.tables.flatMap((table) => records(table, score));
  const isNew = query !== "" && !known.some(({ label }) => label === query);
  const creations = (isNew ? ask.tables : []).map((table) => ({
    label: creationLabel(table, query),
    score: 1,
    take: () => createNamed(creationLabel(table, query), table, query),
  }));
  return [...best([...extras, ...known]), ...creations];
}

/** Recipes by their names; and, once something is typed, those that a record of that name fits. */
export function openings<Form>(
  recipes: Recipe<Form>[],
  query: string,
  score: Scorer,
  begin: (recipe: Recipe<Form>, answers: string[]) => void,
): Suggestion[] {
  const language = getLanguage();
  const named = recipes.map((recipe) => ({
    label: recipe.label[language] + (recipe.asks ? "…" : ""),
    score: Math.max(
      ...[recipe.label.zh, recipe.label.en, ...(recipe.also?.split(" ") ?? [])].map(score),
    ),
    run: () => begin(recipe, []),
  }));
  if (query === "") return named;

  const found = new Map<TableName, Answer[]>();
  const fitting = recipes.flatMap((recipe) => {
    const [ask] = recipe.asks ?? [];
    return (typeof ask === "object" ? ask.tables : []).flatMap((table) => {
      const answers = found.get(table) ?? records(table, score).slice(0, 3);
      found.set(table, answers);
      return answers.map((answer) => ({
        ...answer,
        label: `${recipe.label[language]} › ${answer.label}`,
        // Of two like matches, the command comes before the record.
        score: answer.score - RECORD_HANDICAP,
        run: () => begin(recipe, [answer.take()]),
      }));
    });
  });
  return best([...named, ...fitting]);
}
