/** The clue table: each fact, the ways to learn it, and which of them hang on the dice. */
import type { Address, Scenario } from "@casewright/schemas";
import { isObject, recordAt, rowsOf } from "../rules";
import { awaitedFacts, deedsByGoal, type Obstacles, obstaclesTo } from "./deeds";
import { whereabouts } from "./whereabouts";

export interface Source extends Obstacles {
  /** The effect that reveals the fact, or the call that leads to it. */
  at: Address;
  /** Where its item, person or event is at the start. */
  location: string | undefined;
}

export interface Clue {
  id: string;
  /** Its position in the table of facts. */
  index: number;
  sources: Source[];
  /** `rolled`: every source has a roll of its own. A roll behind a condition is the solver's to find. */
  verdict: "none" | "rolled" | "free";
}

export function clueTable(scenario: Scenario): Clue[] {
  const deeds = deedsByGoal(scenario);
  const { hostOf, locationOf } = whereabouts(scenario);

  function sourcesOf(id: string): Source[] {
    const sources: Source[] = [];
    const waiting = (deeds.get(id) ?? []).map((at) => ({ at, ...obstaclesTo(scenario, at) }));
    const followed = new Set<string>();
    // The list grows as procedures are traced to their callers.
    for (const { at, conditions, rolls } of waiting) {
      const record = recordAt(scenario, at);
      if (at.table === "procedures") {
        const visit = `${at.index} ${rolls.length > 0}`;
        if (followed.has(visit)) continue;
        followed.add(visit);
        for (const call of deeds.get(`${record?.id}:called`) ?? []) {
          const outer = obstaclesTo(scenario, call);
          waiting.push({
            at: call,
            conditions: [...outer.conditions, ...conditions],
            rolls: [...outer.rolls, ...rolls],
          });
        }
      } else if (!awaitedFacts(record).includes(id) || deeds.has(`${record?.id}:done`)) {
        sources.push({ at, conditions, rolls, location: locationOf(hostOf(at)) });
      }
    }
    return mergeOutcomes(sources);
  }

  return rowsOf(scenario, "facts").flatMap((fact, index): Clue[] => {
    if (!isObject(fact) || typeof fact.id !== "string") return [];
    const sources = sourcesOf(fact.id);
    const free = sources.some(({ rolls }) => rolls.length === 0);
    const verdict = free ? "free" : sources.length > 0 ? "rolled" : "none";
    return [{ id: fact.id, index, sources, verdict }];
  });
}

/** A fact that comes whether a check passes or fails does not hang on it. */
function mergeOutcomes(sources: Source[]): Source[] {
  const merged = [...sources];
  for (const source of sources) {
    const roll = source.rolls.at(-1);
    if (!roll?.passes) continue;
    const twin = merged.findIndex(({ at, rolls, conditions }) => {
      const other = rolls.at(-1);
      const alike = other?.check === roll.check && conditions.length === source.conditions.length;
      // What only a pushed roll gives is no consolation for a plain failure.
      return alike && !other.passes && !at.path.includes("push");
    });
    if (twin < 0) continue;
    merged[merged.indexOf(source)] = { ...source, rolls: source.rolls.slice(0, -1) };
    merged.splice(twin, 1);
  }
  return merged;
}
