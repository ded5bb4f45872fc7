import { type Page, PLAYER } from "@casewright/schemas";
import { valueAt } from "../../draft";
import { walkRecord } from "../walk/records";
import type { Reference } from "../walk/visitor";
import { markOf } from "./raises";
import type { Entry, Survey } from "./survey";

type PageEntry = Entry<Page>;

const readsOfWhen = ({ found }: PageEntry) =>
  found.references.filter(({ path }) => path[0] === "when");

/** The page, and the procedures and beats that its effects lead to. */
function withCallees(survey: Survey, page: PageEntry): Entry[] {
  const reached = new Set<Entry>([page]);
  for (const { found } of reached) {
    for (const { id, role, access, word } of found.references) {
      const callee =
        (role === "call" || (access === "write" && word === "done")) && survey.byId.get(id);
      if (callee) reached.add(callee);
    }
  }
  return [...reached];
}

/** Whether a write can make a read that is wanted come true (`helps`) or false. */
function sways(write: Reference, read: Reference, helps: boolean): boolean {
  if (write.id !== read.id) return [write.id, read.id].includes(PLAYER) && write.word === read.word;
  const isFlag = (use: Reference) => use.on !== undefined && use.word !== "here";
  if (!isFlag(write) || !isFlag(read) || STATUS_WORDS.includes(write.word)) return true;
  return markOf(write) === markOf(read) && (write.on === read.on) === helps;
}

/** A beat's statuses shut one another out. */
const STATUS_WORDS: readonly unknown[] = ["available", "done", "failed"];

/** These change and read what no reference names: the party's numbers. */
const CHANGES_NUMBERS = ["resource", "sanity", "check", "skill", "revive"];
const READS_NUMBERS = ["resource", "check", "skill", "fallen"];

/** In doubt, true. `higher` are the pages that outrank it. */
export function mayTurnItselfOff(
  survey: Survey,
  page: PageEntry,
  higher: PageEntry[],
  watched: Set<string>,
): boolean {
  const own = readsOfWhen(page);
  const above = higher.flatMap(readsOfWhen);
  const person = valueAt(survey.byId.get(page.record.event)?.record, ["npc"]);
  const isConditional = own.length + above.length > 0;
  // Something else may switch a page with a condition off in answer to what it does.
  const matters = (write: Reference) =>
    write.role === "ending" ||
    (write.role === "subject" && (write.id === PLAYER || write.id === person)) ||
    own.some((read) => sways(write, read, false)) ||
    above.some((read) => sways(write, read, true)) ||
    (isConditional && watched.has(write.id) && !own.some(({ id }) => id === write.id));

  const readsTime = [page, ...higher].some(
    ({ found }) =>
      found.times?.some(({ path }) => path[0] === "when") ||
      found.references.some(({ id, path }) => path[0] === "when" && id === survey.scenario.clock),
  );
  let rolls = false;
  for (const { table, record, found } of withCallees(survey, page)) {
    const passesTime =
      found.times?.some(({ path }) => path.at(-1) === "wait") ||
      found.references.some(({ id, access }) => access === "write" && id === survey.scenario.clock);
    if (readsTime && passesTime) return true;
    if (found.references.some((use) => use.access === "write" && matters(use))) return true;
    walkRecord(table, record, {
      effect({ kind }) {
        rolls ||= CHANGES_NUMBERS.includes(kind);
      },
    });
  }
  let looksAtRolls = false;
  for (const { record } of rolls ? [page, ...higher] : []) {
    walkRecord(
      "pages",
      { when: record.when },
      {
        condition({ kind }) {
          looksAtRolls ||= READS_NUMBERS.includes(kind);
        },
      },
    );
  }
  return looksAtRolls;
}

/** The ids that rules, beats and endings wait on. */
export function watchedIds(survey: Survey): Set<string> {
  const watchers = [survey.sound("rules"), survey.sound("beats"), survey.sound("endings")].flat();
  return new Set(
    watchers.flatMap(({ found }) =>
      found.references.filter(({ access }) => access === "read").map(({ id }) => id),
    ),
  );
}
