/** The table of marks: which may be tested, made to hold and unset. */
import {
  BUILT_IN_IDS,
  HERE,
  type Localized,
  PLAYER,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import type { Report } from "../diagnostic";
import { didYouMean } from "../messages/message";
import { namedMark } from "../messages/names";
import { changeTo } from "../remedy";
import type { Reference } from "../walk/visitor";
import { nearest } from "./nearest";
import { isGoal, markOf } from "./raises";
import { checkTarget, createRemedy, guessId, isValidId, removal } from "./references";
import type { Entry, Survey } from "./survey";

type Use = "test" | "set" | "unset";

const SLOTS = ["A", "B", "C", "D"];
const STATUSES = ["available", "done", "failed"];
/** Stands for any state word. */
const STATE = "…";
const ACTING = "acting";
const DOWN = "down";
const ACTORS_MARKS = { test: [STATE], set: [STATE], unset: [STATE] };

/** The words allowed after the id; "" is the bare id. */
const MARKS: Partial<Record<Entry["table"], Record<Use, readonly string[]>>> = {
  facts: { test: [""], set: [""], unset: [] },
  switches: { test: [""], set: [""], unset: [""] },
  investigators: { test: ["", ACTING, STATE], set: [STATE], unset: [STATE] },
  items: { test: ["held", HERE, STATE], set: ["held", STATE], unset: ["held", STATE] },
  npcs: { test: [HERE, STATE], set: [STATE], unset: [STATE] },
  events: { test: SLOTS, set: SLOTS, unset: SLOTS },
  beats: { test: STATUSES, set: STATUSES, unset: [] },
  locations: { test: [HERE, "visited"], set: [], unset: [] },
};

const USES: Record<Use, Localized> = {
  test: { zh: "条件", en: "a condition" },
  set: { zh: "效果", en: "an effect" },
  unset: { zh: "要取消的东西", en: "something to unset" },
};

const useOf = ({ access, on }: Reference): Use =>
  access === "read" ? "test" : on ? "set" : "unset";

/** `worked` is a word that play works out, so that it is no state. */
function allows(words: readonly string[], word: string | undefined, worked?: string): boolean {
  if (word === undefined) return words.includes("");
  return (
    word !== "" &&
    (words.includes(word) || (word !== HERE && word !== worked && words.includes(STATE)))
  );
}

const changeToMark = ({ scenario }: Survey, mark: string) =>
  changeTo(mark, namedMark(scenario, mark));

function reportBadMark(
  survey: Survey,
  reference: Reference,
  words: readonly string[],
  report: Report,
): void {
  const { id, word, path } = reference;
  const forms = words.map((allowed) => (allowed ? `${id}:${allowed}` : id));
  const guess = words.includes("")
    ? id
    : word &&
      nearest(
        word,
        words.filter((allowed) => allowed !== STATE),
      );
  const allowed =
    forms.length > 0
      ? { zh: `可以写成 ${forms.join("、")}。`, en: ` It can be ${forms.join(", ")}.` }
      : undefined;
  const value = namedMark(survey.scenario, markOf(reference));
  const values = { value, use: USES[useOf(reference)], allowed };
  const mended = guess && changeToMark(survey, guess === id ? id : `${id}:${guess}`);
  report("bad-mark", path, values, mended || undefined, removal(reference));
}

/** The tables whose marks can have that word. */
function ownersOf(word: string): TableName[] {
  const owners = TABLES.filter((table) => MARKS[table]?.test.includes(word));
  return owners.length > 0 ? owners : ["items", "npcs"];
}

function checkUndeclared(survey: Survey, reference: Reference, report: Report): void {
  const { id, path, role } = reference;
  const isRaised = survey.raised.has(id);
  if (isRaised && (reference.access === "read" || survey.warnedOf.has(id))) return;
  survey.warnedOf.add(id);
  const tables = role === "mark" ? ["switches", "facts"] : ["switches"];
  // A full-width colon makes one long id of a mark.
  const folded = role === "mark" && id.includes("：") ? id.replace("：", ":") : undefined;
  const guess = folded ?? guessId(survey, id, tables);
  const named = folded
    ? namedMark(survey.scenario, folded)
    : guess === undefined
      ? undefined
      : survey.named(guess);
  report(
    isRaised ? "undeclared-switch" : "unknown-switch",
    path,
    { value: survey.named(id), guess: didYouMean(named) },
    named && changeTo(guess, named),
    createRemedy("switches", id),
    !isRaised && removal(reference),
  );
}

/** A mark, or the id of a `switch` or `set_flag`. True if it names something that it may. */
export function checkMark(
  survey: Survey,
  entry: Pick<Entry, "record">,
  reference: Reference,
  report: Report,
): boolean {
  const { id, word, role, path } = reference;
  const table = survey.tableOf(id);
  if (!table && word === undefined && !BUILT_IN_IDS.includes(id)) {
    if (isValidId(id)) checkUndeclared(survey, reference, report);
    else if (role === "mark" && id !== "") report("bad-id", path, { value: id });
    return false;
  }
  if (role === "switch")
    return checkTarget(survey, entry, reference, { tables: ["switches"] }, report);
  if (!table && word !== undefined && id !== PLAYER) {
    return checkTarget(survey, entry, reference, { tables: ownersOf(word) }, report);
  }
  const use = useOf(reference);
  const words = (id === PLAYER ? ACTORS_MARKS : table && MARKS[table])?.[use] ?? [];
  const isFighter = use !== "test" && survey.byId.get(id)?.found.fights;
  if (allows(words, word, survey.isMember(id) ? ACTING : isFighter ? DOWN : undefined)) return true;
  reportBadMark(survey, reference, words, report);
  return false;
}

/** For a valid mark, switch or self switch: can what it looks for ever be so? */
export function checkMarkCanHold(
  survey: Survey,
  entry: Entry,
  reference: Reference,
  report: Report,
): void {
  const { id, word, path, access } = reference;
  const table = survey.tableOf(id);
  if (access !== "read" && !(table === "facts" && isGoal(entry, reference))) return;
  if (table === "locations" || (table === "investigators" && (word ?? ACTING) === ACTING)) return;
  const mark = markOf(reference);
  if (word === HERE) {
    if (entry.table === "items" && path[0] === "when")
      report("reach-in-when", path, { value: namedMark(survey.scenario, mark) });
    return;
  }
  if (survey.raised.has(mark)) return;
  const isMember = survey.isMember(id);
  const givers = !isMember ? [] : id === PLAYER ? survey.all("investigators") : [{ id: PLAYER }];
  if (givers.some((giver) => survey.raised.has(`${giver.id}:${word}`))) return;
  const canFall = survey.byId.get(id)?.found.fights && survey.raised.has(`${id}:hostile`);
  if (word === DOWN && canFall) return;
  const hasStates = isMember || ((table === "items" || table === "npcs") && word !== "held");
  const guess = hasStates
    ? survey.guess(mark, survey.raised, () =>
        [...survey.raised.keys()].filter((other) => other.startsWith(`${id}:`)).sort(),
      )
    : undefined;
  const named = guess === undefined ? undefined : namedMark(survey.scenario, guess);
  const values = { value: namedMark(survey.scenario, mark), guess: didYouMean(named) };
  report("never-set", path, values, named && changeTo(guess, named));
}
