/** Follows what something needs back through switches, items and doors to the story's own records. */
import type { Address, Condition, Scenario } from "@casewright/schemas";
import { findRecord, parseMark, recordAt } from "../rules";
import { deedsByGoal, type Goal, goalOf, obstaclesTo, readsOf } from "./deeds";
import { whereabouts } from "./whereabouts";

export const STORY_TABLES = ["facts", "beats", "rules", "endings"] as const;
export type StoryTable = (typeof STORY_TABLES)[number];

/** Names a story record, since a rule may have no id. */
export const storyKey = ({ table, index }: Pick<Address, "table" | "index">) => `${table}/${index}`;

export interface Support {
  /** The id of the switch, item or location through which it counts, if not directly. */
  via?: string;
  /** It must *not* have come about. */
  blocks: boolean;
}

export interface Trace {
  /** By `storyKey`. */
  supports: Map<string, Support>;
  /** The locations that the player must get to. */
  locations: Set<string>;
}

export function tracer(scenario: Scenario) {
  const deeds = deedsByGoal(scenario);
  const { holders, hostOf, locationOf } = whereabouts(scenario);

  function trace(start: { conditions?: Condition[]; deeds?: readonly Address[] }): Trace {
    const found: Trace = { supports: new Map(), locations: new Set() };
    const waiting: { goal: Goal; via: string | undefined }[] = [];
    const seen = new Set<Goal>();

    const support = (
      at: Pick<Address, "table" | "index">,
      via: string | undefined,
      blocks = false,
    ) => {
      const key = storyKey(at);
      if (found.supports.get(key)?.blocks ?? true) found.supports.set(key, { via, blocks });
    };
    const want = (goal: Goal, via: string | undefined) => {
      if (!seen.has(goal)) waiting.push({ goal, via });
      seen.add(goal);
    };
    const meet = (conditions: Condition[], via: string | undefined) => {
      for (const read of conditions.length > 0 ? readsOf(conditions) : []) {
        const named = findRecord(scenario, read.id);
        const unwanted = read.on === false;
        if (named?.table === "facts" || named?.table === "beats") {
          // What merely guards a step on the way does not shut out its end.
          if (!unwanted || via === undefined) support(named, via, unwanted);
        } else if (!unwanted) want(goalOf(read), via ?? read.id);
      }
    };
    const perform = (at: Address, via: string | undefined) => {
      const { conditions } = obstaclesTo(scenario, at);
      if (at.table === "rules" || at.table === "beats") return support(at, via);
      meet(conditions, via);
      if (at.table === "procedures") return want(`${recordAt(scenario, at)?.id}:called`, via);
      const host = hostOf(at);
      if (host !== undefined) want(`${host}:here`, via);
    };
    const approach = (id: string, via: string | undefined) => {
      const holder = holders.get(id);
      if (holder === undefined) return;
      if (findRecord(scenario, holder)?.table === "items") want(`${holder}:open`, via ?? holder);
      want(`${holder}:here`, via);
    };

    meet(start.conditions ?? [], undefined);
    for (const at of start.deeds ?? []) perform(at, undefined);
    // The list grows as each goal's own needs are found.
    for (const { goal, via } of waiting) {
      const { id, word } = parseMark(goal);
      const named = findRecord(scenario, id);
      if (named?.table === "locations") {
        found.locations.add(id);
        continue;
      }
      if (word === "here") approach(id, via);
      // What is there from the start does not wait for whatever moves it later.
      if (word === "here" && locationOf(id) !== undefined) continue;
      for (const at of deeds.get(goal) ?? []) perform(at, via ?? id);
    }
    return found;
  }

  return { deeds, trace, hostOf, locationOf };
}

export type Tracer = ReturnType<typeof tracer>;
