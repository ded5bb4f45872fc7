/** The list that an import leaves. Accepting a scene, a check or an ending asks the next question about it. */
import {
  type Address,
  type Project,
  ReviewEntry,
  type Scenario,
  within,
} from "@casewright/schemas";
import { findRecord, isObject, listOf, rowsOf, valueAt } from "../draft";
import { deleteRecords, pathOf, snapshot, writeAt } from "../edit";
import { actionsAt, actionsGiving } from "./actions";
import { type At, aloudAt, proseAt, prosePath, sectionsOf, textAt } from "./sections";

export type StepKind = ReviewEntry["kind"];

/** In the order in which they are worked through. */
export const STEP_KINDS = ReviewEntry.shape.kind.options;

const QUESTIONS: Partial<Record<StepKind, StepKind[]>> = {
  scene: ["aloud"],
  check: ["clue"],
  ending: ["aloud", "way"],
};

export interface Step {
  entry: ReviewEntry;
  record: At;
  action?: Address;
}

function stepOf(scenario: Scenario, entry: ReviewEntry): Step | undefined {
  const isKnown = isObject(entry) && STEP_KINDS.includes(entry.kind);
  const found = isKnown ? findRecord(scenario, entry.record) : undefined;
  if (!found) return undefined;
  const record = { table: found.table, index: found.index };
  if (entry.action === undefined) return { entry, record };
  const position = actionsAt(scenario, record).findIndex((action) => action?.id === entry.action);
  return position < 0
    ? undefined
    : { entry, record, action: { ...record, path: ["actions", position] } };
}

/** The author may have answered on the page. */
function isAnswered(scenario: Scenario, { entry, record, action }: Step): boolean {
  const has = (at: Address) => valueAt({ scenario }, pathOf(at)) !== undefined;
  if (entry.kind === "aloud") return has(aloudAt(record)) || !has(proseAt(record));
  if (entry.kind === "way")
    return has({ ...record, path: ["when"] }) || actionsGiving(scenario, entry.record).length > 0;
  return (
    entry.kind === "clue" &&
    !!action &&
    (has(within(action, "reveals")) || has(within(action, "text")))
  );
}

/** What is left to look at, kind by kind. */
export function reviewSteps(scenario: Scenario): Step[] {
  const steps = listOf(scenario.review)
    .flatMap((entry) => stepOf(scenario, entry) ?? [])
    .filter((step) => !isAnswered(scenario, step));
  return steps.sort((a, b) => STEP_KINDS.indexOf(a.entry.kind) - STEP_KINDS.indexOf(b.entry.kind));
}

/** The prose that holds a step's words. They may have gone to another section since. */
export function proseOfStep(scenario: Scenario, { entry, record }: Step): Address {
  const holds = (at: At) => textAt(scenario, at, prosePath(at.table)).includes(entry.quote ?? "");
  const named = (entry.in && findRecord(scenario, entry.in)) || record;
  return proseAt(holds(named) ? named : (sectionsOf(scenario).find(holds) ?? named));
}

const OPENING =
  /导入|引入|开场|序[幕章]|楔子|引子|玩家(?:信息|须知|背景)|PL信息|introduction|opening|hook/i;

/** With the first scene comes the question of what opens the game. */
function askOpening(scenario: Scenario, { kind, record }: ReviewEntry): ReviewEntry[] {
  const chapter = rowsOf(scenario, "chapters").find((one) => one?.text && OPENING.test(one.title));
  return chapter && kind === "scene" && record === scenario.start
    ? [{ kind: "aloud", record: chapter.id }]
    : [];
}

/** The kinds of question that these steps will lead on to. */
export const questionsAfter = (steps: readonly Step[]) =>
  new Set(steps.flatMap(({ entry }) => QUESTIONS[entry.kind] ?? []));

/** Takes entries off the list. With `asks`, each leaves its questions behind. */
export function closeEntries(draft: Project, entries: readonly ReviewEntry[], asks = false): void {
  const keyOf = (entry: ReviewEntry) => JSON.stringify(entry);
  const closing = new Set(entries.map(keyOf));
  const now = snapshot(draft.scenario);
  draft.scenario.review = listOf(now.review).flatMap((entry) => {
    if (!closing.has(keyOf(entry))) return entry;
    if (!asks || (entry.kind === "check" && entry.action === undefined)) return [];
    const questions = (QUESTIONS[entry.kind] ?? []).map((kind) =>
      kind === "clue" ? { ...entry, kind } : { kind, record: entry.record },
    );
    return [...askOpening(now, entry), ...questions];
  });
}

/** While a review lasts, a section that the author makes gets the same questions as one that was imported. */
export function askAbout(draft: Project, { table, id }: { table: string; id: string }): void {
  const kinds =
    QUESTIONS[table === "locations" ? "scene" : table === "endings" ? "ending" : "person"];
  if (reviewSteps(snapshot(draft.scenario)).length > 0)
    draft.scenario.review?.push(...(kinds ?? []).map((kind) => ({ kind, record: id })));
}

/** Removes the action, the procedure or the empty handout that an import made. Its words stay in the prose. */
export function unmakeFind(draft: Project, { entry, record, action }: Step): void {
  closeEntries(draft, [entry]);
  if (action) writeAt(draft, action, undefined);
  else if (record.table === "procedures" || (record.table === "facts" && entry.kind === "handout"))
    deleteRecords(draft, [{ table: record.table, index: record.index }]);
}
