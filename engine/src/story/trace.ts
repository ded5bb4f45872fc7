/** Follows what something needs back through switches, items and doors to the story's own records. */
import type { Address, Condition, Scenario } from "@casewright/schemas";
import type { Steps } from "../collections";
import { findRecord, recordAt } from "../draft";
import { parseMark } from "../format";
import { deedsByGoal, type Goal, goalFor, goalOf, obstaclesTo, readsOf } from "./deeds";
import { whereabouts } from "./whereabouts";

export const STORY_TABLES = ["facts", "beats", "rules", "endings"] as const;
export type StoryTable = (typeof STORY_TABLES)[number];

/** Names a story record, since a rule may have no id. */
export const storyKey = ({ table, index }: Pick<Address, "table" | "index">) => `${table}/${index}`;

export interface Support {
  /** The id of the switch, item or location that it opens up, if it does not count directly. */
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

export function* tracer(scenario: Scenario) {
  const deeds = yield* deedsByGoal(scenario);
  const { holders, hostOf, locationOf } = whereabouts(scenario);

  function trace(start: { conditions?: Condition[]; deeds?: readonly Address[] }): Trace {
    const found: Trace = { supports: new Map(), locations: new Set() };
    const waiting = new Set<Goal>();

    const support = (
      at: Pick<Address, "table" | "index">,
      via: string | undefined,
      blocks = false,
    ) => {
      const key = storyKey(at);
      if (found.supports.get(key)?.blocks ?? true) found.supports.set(key, { via, blocks });
    };

    const meet = (conditions: Condition[], via?: string, canBlock = false) => {
      for (const read of conditions.length > 0 ? readsOf(conditions) : []) {
        const named = findRecord(scenario, read.id);
        const unwanted = read.on === false;
        if (named?.table === "facts" || named?.table === "beats") {
          // A `not` on one step of the way mostly guards against repeats, and shuts nothing out.
          if (!unwanted || canBlock) support(named, via, unwanted);
        } else if (!unwanted && read.id !== scenario.clock)
          waiting.add(goalFor(scenario, goalOf(read)));
      }
    };
    const perform = (at: Address, via: string | undefined) => {
      if (at.table === "rules" || at.table === "beats") return support(at, via);
      meet(obstaclesTo(scenario, at).conditions, via);
      if (at.table === "procedures")
        return void waiting.add(`${recordAt(scenario, at)?.id}:called`);
      const host = hostOf(at);
      if (host !== undefined) waiting.add(`${host}:here`);
    };
    const approach = (id: string) => {
      const holder = holders.get(id);
      if (holder === undefined) return;
      if (findRecord(scenario, holder)?.table === "items") waiting.add(`${holder}:open`);
      waiting.add(`${holder}:here`);
    };

    meet(start.conditions ?? [], undefined, true);
    for (const at of start.deeds ?? []) perform(at, undefined);
    // The set grows as each goal's own needs are found.
    for (const goal of waiting) {
      const { id, word } = parseMark(goal);
      const named = findRecord(scenario, id);
      if (named?.table === "locations") {
        found.locations.add(id);
        continue;
      }
      if (word === "here") approach(id);
      // What is there from the start does not wait for whatever moves it later.
      if (word === "here" && locationOf(id) !== undefined) continue;
      for (const at of deeds.get(goal) ?? []) perform(at, id);
    }
    return found;
  }

  return { deeds, trace, holders, hostOf, locationOf };
}

export type Tracer = ReturnType<typeof tracer> extends Steps<infer Made> ? Made : never;
