import { findRecord, rowsOf, valueAt } from "@casewright/engine/draft";
import type { Scenario } from "@casewright/schemas";
import { getSetting, setSetting, useProjectSession, useSetting } from "../../workbench";
import type { Target } from "./text/target";

/** Text that cannot go into the document yet. It is kept with the user's settings, so it outlives the window. */
export interface Draft extends Target {
  /** Finds the record again after others have come and gone. */
  id?: string;
  name: string;
  text: string;
  /** The target's value when the typing began. */
  base: unknown;
}

const NO_DRAFTS: readonly Draft[] = [];

export const draftsKey = () => `sourceDrafts.${useProjectSession.getState().info?.id}`;
export const getDrafts = (key: string) => getSetting<readonly Draft[]>(key) ?? NO_DRAFTS;
export const useDrafts = () => useSetting<readonly Draft[]>(draftsKey()) ?? NO_DRAFTS;

export function replaceDraft(key: string, old: Draft | undefined, next: Draft | undefined) {
  if (old === next) return;
  const drafts = [...getDrafts(key).filter((draft) => draft !== old), ...(next ? [next] : [])];
  setSetting(key, drafts);
}

/** Undefined if its record is gone. */
export function targetOf(scenario: Scenario, { table, index, id }: Draft): Target | undefined {
  if (table === "head" || index === undefined) return { table };
  const there = rowsOf(scenario, table)[index];
  if (there !== undefined && valueAt(there, ["id"]) === id) return { table, index };
  const found = id === undefined ? undefined : findRecord(scenario, id);
  return found?.table === table ? { table, index: found.index } : undefined;
}

export const sameTarget = (a: Target | undefined, b: Target) =>
  a?.table === b.table && a.index === b.index;
