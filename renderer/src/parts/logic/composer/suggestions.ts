import { kindName, mention, plainText, writtenName } from "@casewright/engine/prose";
import { Slot, type TableName } from "@casewright/schemas";
import { getLanguage } from "../../../i18n";
import {
  createNamed,
  findRecord,
  getProject,
  getVoice,
  tableOf,
  textField,
} from "../../../workbench";
import { EXACT, type Scorer, scoreChoice, skillChoices } from "../../pickers";
import { stateWords } from "../marks";
import { t } from "../messages";
import { besideVerbs } from "./phrases";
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
/** A whole label comes first, then a record's whole name, then a skill's, and then any other match. */
const WHOLE = { label: EXACT + 3, record: EXACT + 2, skill: EXACT + 1 };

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
  // An investigator is more than a name.
  const creatable = ask.tables.filter((table) => isNew && table !== "investigators");
  const creations = creatable.map((table) => ({
    label: creationLabel(table, query),
    score: 1,
    take: () => createNamed(creationLabel(table, query), table, query),
  }));
  return [...best([...extras, ...known]), ...creations];
}

/** Recipes by their names; and, once something is typed, those that a record or skill of that name fits. */
export function openings<Form>(
  recipes: Recipe<Form>[],
  query: string,
  matcher: (query: string) => Scorer,
  begin: (recipe: Recipe<Form>, answers: string[]) => void,
): Suggestion[] {
  const language = getLanguage();
  const score = matcher(query);
  const named = recipes.map((recipe) => {
    const byLabel = Math.max(score(recipe.label.zh), score(recipe.label.en));
    const byWord = recipe.also?.split(" ").map(score) ?? [];
    return {
      label: recipe.label[language] + (recipe.asks ? "…" : ""),
      score: byLabel >= EXACT ? WHOLE.label : Math.max(byLabel, ...byWord),
      run: () => begin(recipe, []),
    };
  });
  if (query === "") return named;

  const found = new Map<string, Answer[]>();
  const lookUp = (source: TableName | "skill", name: string) => {
    const key = `${source} ${name}`;
    const answers =
      found.get(key) ??
      best(source === "skill" ? skills(matcher(name)) : records(source, matcher(name)), 3);
    found.set(key, answers);
    return answers;
  };
  const fitting = recipes.flatMap((recipe) => {
    const [ask] = recipe.asks ?? [];
    const sources = typeof ask === "object" ? ask.tables : ask === "skill" ? ([ask] as const) : [];
    const verbs = [recipe.label.zh, recipe.label.en, ...(recipe.verbs?.split("|") ?? [])];
    const names = [query, ...besideVerbs(query, verbs)];
    const answers = sources.flatMap((source) => names.flatMap((name) => lookUp(source, name)));
    const distinct = best(answers).filter(
      ({ take }, position, all) => all.findIndex((other) => other.take() === take()) === position,
    );
    return distinct.map((answer) => ({
      ...answer,
      label: `${recipe.label[language]} › ${answer.label}`,
      // Of two like matches in part, the command comes before the record.
      score:
        answer.score >= EXACT
          ? WHOLE[answer.table ? "record" : "skill"]
          : answer.score - RECORD_HANDICAP,
      run: () => begin(recipe, [answer.take()]),
    }));
  });
  return best([...named, ...fitting]);
}
