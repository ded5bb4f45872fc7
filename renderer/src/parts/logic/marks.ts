import { usagesOf } from "@casewright/engine/analysis";
import { findRecord, listOf } from "@casewright/engine/draft";
import { type Project, Slot, type TableName } from "@casewright/schemas";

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
    investigators: [],
  },
  set: {
    facts: [],
    switches: [],
    items: ["held", "open"],
    npcs: [],
    events: Slot.options,
    beats: STATUSES,
  },
  unset: { switches: [], items: ["held", "open"], npcs: [], events: Slot.options },
};

export const markTables = (use: MarkUse) => Object.keys(FIXED_WORDS[use]) as TableName[];

export const hasStates = (table: TableName | undefined) => table === "items" || table === "npcs";

export const fixedWords = (use: MarkUse, table: TableName | undefined) =>
  (table && FIXED_WORDS[use][table]) ?? [];

/** The state words that a thing starts with, or that anything gives it or asks of it. */
export function stateWords(project: Project, id: string): string[] {
  const found = findRecord(project.scenario, id);
  if (found?.table !== "items" && found?.table !== "npcs") return [];
  const words = [...listOf(found.record.states), ...usagesOf(project, id).map(({ word }) => word)];
  return [...new Set(words)].filter(
    (word): word is string => typeof word === "string" && word !== "held" && word !== "here",
  );
}

export const markOf = (id: string, word: string | undefined) =>
  word === undefined ? id : `${id}:${word}`;
