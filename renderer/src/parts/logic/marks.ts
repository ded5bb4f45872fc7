import { usagesOf } from "@casewright/engine/analysis";
import { fieldsOf, findRecord, listOf, rowsOf } from "@casewright/engine/draft";
import { type Item, PLAYER, type Project, Slot, type TableName } from "@casewright/schemas";
import { getProject } from "../../workbench";

export type MarkUse = "holds" | "set" | "unset";

const STATUSES = ["done", "available", "failed"];

/** The tables whose records a mark may name, each with the words that the format gives it. */
const FIXED_WORDS: Record<MarkUse, Partial<Record<TableName, readonly string[]>>> = {
  holds: {
    facts: [],
    switches: [],
    items: ["held", "here", "open"],
    npcs: ["here"],
    locations: ["here", "visited"],
    events: Slot.options,
    beats: STATUSES,
    investigators: ["acting"],
  },
  set: {
    facts: [],
    switches: [],
    items: ["held", "open"],
    npcs: [],
    events: Slot.options,
    beats: STATUSES,
    investigators: [],
  },
  unset: {
    switches: [],
    items: ["held", "open"],
    npcs: [],
    events: Slot.options,
    investigators: [],
  },
};

export const markTables = (use: MarkUse) => Object.keys(FIXED_WORDS[use]) as TableName[];

/** The actor stands for an investigator. */
export const markTable = (id: string, scenario = getProject().scenario) =>
  id === PLAYER ? "investigators" : findRecord(scenario, id)?.table;

export const hasStates = (table: TableName | undefined) =>
  table === "items" || table === "npcs" || table === "investigators";

export function canFight(id: string | undefined, scenario = getProject().scenario): boolean {
  const found = findRecord(scenario, id ?? "");
  return found?.table === "npcs" && found.record.hp !== undefined;
}

export function fixedWords(use: MarkUse, id: string, scenario = getProject().scenario) {
  const table = markTable(id, scenario);
  const words = (table && id !== PLAYER && FIXED_WORDS[use][table]) || [];
  return canFight(id, scenario)
    ? [...words, "hostile", ...(use === "holds" ? ["down"] : [])]
    : words;
}

const NOT_STATES = ["held", "here", "acting"];

/** The state words that a thing starts with, or that anything gives it or asks of it. Investigators share theirs. */
export function stateWords(project: Project, id: string): string[] {
  const table = markTable(id);
  if (!hasStates(table)) return [];
  const party = [PLAYER, ...rowsOf(project.scenario, "investigators").map((row) => row?.id)];
  const words = [
    ...listOf(fieldsOf(findRecord(project.scenario, id)?.record as Item).states),
    ...(table === "investigators" ? party : [id]).flatMap((owner) =>
      usagesOf(project, owner).map(({ word }) => word),
    ),
  ];
  const reserved = canFight(id) ? [...NOT_STATES, "hostile", "down"] : NOT_STATES;
  return [...new Set(words)].filter(
    (word): word is string => typeof word === "string" && !reserved.includes(word),
  );
}

export const markOf = (id: string, word: string | undefined) =>
  word === undefined ? id : `${id}:${word}`;
