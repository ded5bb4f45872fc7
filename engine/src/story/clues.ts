/** The clue table: each fact, the ways to learn it, and which of them hang on the dice. */
import type { Address, Scenario } from "@casewright/schemas";
import { allAtOnce, type Steps } from "../collections";
import { isObject, recordAt, rowsOf } from "../draft";
import { awaitedFacts, mergeOutcomes, type Obstacles, obstaclesTo, type Roll } from "./deeds";
import { earlierRolls } from "./luck";
import { tracer } from "./trace";

export interface Source extends Obstacles {
  /** The effect that reveals the fact, or the call that leads to it. */
  at: Address;
  /** Where its item, person or event is at the start. */
  location: string | undefined;
  /** The rolls that must have gone right before it can be tried at all. */
  earlier: readonly Roll[];
}

export interface Clue {
  id: string;
  /** Its position in the table of facts. */
  index: number;
  sources: Source[];
  /** `rolled`: every source has a roll, its own or an earlier one. */
  verdict: "none" | "rolled" | "free";
}

export const clueTable = (scenario: Scenario) => allAtOnce(cluesInSteps(scenario));

export function* cluesInSteps(scenario: Scenario): Steps<Clue[]> {
  const tracing = yield* tracer(scenario);
  const { deeds, hostOf, locationOf } = tracing;
  const rollsBefore = yield* earlierRolls(scenario, tracing);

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
        const earlier = rollsBefore(at, conditions);
        sources.push({ at, conditions, rolls, earlier, location: locationOf(hostOf(at)) });
      }
    }
    return mergeOutcomes(sources);
  }

  const clues: Clue[] = [];
  for (const [index, fact] of rowsOf(scenario, "facts").entries()) {
    if (!isObject(fact) || typeof fact.id !== "string") continue;
    const sources = sourcesOf(fact.id);
    const free = sources.some(({ rolls, earlier }) => rolls.length + earlier.length === 0);
    const verdict = free ? "free" : sources.length > 0 ? "rolled" : "none";
    clues.push({ id: fact.id, index, sources, verdict });
    yield;
  }
  return clues;
}
