import { type Effect, innerLists, LIMITS, tagEffect } from "@casewright/schemas";
import { walkRecord } from "../walk/records";
import { stronglyConnected } from "./graph";
import type { Entry, Survey } from "./survey";

const callsIn = ({ found }: Entry) => found.references.filter(({ role }) => role === "call");

/** The most effects that a list can run. */
function longestRun(effects: readonly Effect[] = [], procedures: Map<string, number>): number {
  let total = effects.length;
  for (const effect of effects) {
    const tagged = tagEffect(effect);
    if (tagged?.kind === "call") total += procedures.get(tagged.value.call) ?? 0;
    total += innerLists(effect).reduce(
      (most, list) => Math.max(most, longestRun(list.effects, procedures)),
      0,
    );
  }
  return total;
}

/** Procedures that can call themselves, and lists that could run too long. */
export function checkCalls(survey: Survey): void {
  const limit = LIMITS.effectsPerList;
  const runs = new Map<string, number>();
  const procedures = new Map(survey.sound("procedures").map((entry) => [entry.record.id, entry]));
  const groups = stronglyConnected(procedures.values(), (entry) =>
    callsIn(entry).flatMap(({ id }) => procedures.get(id) ?? []),
  );
  for (const group of groups) {
    const members = new Set(group.map(({ id }) => id));
    for (const entry of group) {
      const report = survey.reporter(entry);
      const { id: caller, then } = entry.record;
      for (const { id, path } of callsIn(entry).filter((call) => members.has(call.id))) {
        report(
          "recursive-procedure",
          path,
          { value: survey.named(id), caller: survey.named(caller) },
          { kind: "remove", path: path.slice(0, -1) },
        );
      }
      const value = longestRun(then, runs);
      // One that is over the limit counts for nothing, so that its callers are not blamed too.
      if (value > limit) report("too-many-effects", ["then"], { value, limit });
      else runs.set(caller, value);
    }
  }

  for (const entry of survey.entries) {
    const { sound, effectCount } = entry.found;
    if (!sound || effectCount === 0 || entry.table === "procedures") continue;
    if (callsIn(entry).reduce((sum, { id }) => sum + (runs.get(id) ?? 0), effectCount) <= limit)
      continue;
    let reported = false;
    walkRecord(entry.table, entry.record, {
      list(effects, path) {
        const value = reported ? 0 : longestRun(effects, runs);
        if (value <= limit) return;
        reported = true;
        survey.reporter(entry)("too-many-effects", path, { value, limit });
      },
    });
  }
}
