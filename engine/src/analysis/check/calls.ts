import { type Effect, innerLists, LIMITS, type Procedure, tagEffect } from "@casewright/schemas";
import { stronglyConnected } from "../../collections";
import { REMOVE } from "../remedy";
import { walkRecord } from "../walk/records";
import type { Entry, Survey } from "./survey";

const callsIn = ({ found }: Entry) => found.references.filter(({ role }) => role === "call");

/** What an effect can run that is not written inside it. */
interface Beyond {
  procedures: Map<string, number>;
  shock: number;
  members: number;
}

/** The most effects that a list can run. */
function longestRun(effects: readonly Effect[] = [], beyond: Beyond): number {
  let total = effects.length;
  for (const effect of effects) {
    const tagged = tagEffect(effect);
    if (tagged?.kind === "call") total += beyond.procedures.get(tagged.value.call) ?? 0;
    if (tagged?.kind === "sanity" && !tagged.value.shock) total += beyond.shock;
    let branch = 0;
    for (const { path, effects: inner } of innerLists(effect)) {
      // A check's `on` lists run besides its branch.
      if (path.includes("on")) total += longestRun(inner, beyond);
      else branch = Math.max(branch, longestRun(inner, beyond));
    }
    total += tagged?.kind === "each" ? branch * beyond.members : branch;
  }
  return total;
}

/** Reports each sanity roll that the head's `shock` can lead to, and gives the procedures on the way. */
function checkShock(survey: Survey, head: Entry): Set<Entry> {
  const reached = new Set([head]);
  for (const entry of reached) {
    for (const { value, path } of entry.found.sanities ?? []) {
      survey.reporter(entry)("sanity-in-shock", path, { value }, REMOVE);
    }
    for (const { id } of callsIn(entry)) {
      const callee = survey.byId.get(id);
      if (callee?.table === "procedures") reached.add(callee);
    }
  }
  return reached;
}

/** Procedures that can call themselves, and lists that could run too long. */
export function checkCalls(survey: Survey): void {
  const limit = LIMITS.effectsPerList;
  const runs = new Map<string, number>();
  const members = Math.max(1, survey.all("investigators").length);
  const beyond: Beyond = { procedures: runs, shock: 0, members };
  const procedures = new Map(survey.sound("procedures").map((entry) => [entry.record.id, entry]));
  const groups = stronglyConnected(procedures.values(), (entry) =>
    callsIn(entry).flatMap(({ id }) => procedures.get(id) ?? []),
  );
  const measure = (group: Entry<Procedure>[]) => {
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
      const value = longestRun(then, beyond);
      // One that is over the limit counts for nothing, so that its callers are not blamed too.
      if (value > limit) report("too-many-effects", ["then"], { value, limit });
      else runs.set(caller, value);
    }
  };
  // Other procedures' sanity rolls run the head's `shock`, so it is measured before them.
  const head = survey.all("head").find(({ found }) => found.sound);
  const inShock = head ? checkShock(survey, head) : new Set();
  const isInShock = (group: Entry[]) => group.some((entry) => inShock.has(entry));
  groups.filter(isInShock).forEach(measure);
  const shock = head ? longestRun(survey.scenario.shock, beyond) : 0;
  if (shock <= limit) beyond.shock = shock;
  groups.filter((group) => !isInShock(group)).forEach(measure);

  for (const entry of survey.entries) {
    const { sound, effectCount, eachCount, sanities = [] } = entry.found;
    if (!sound || effectCount === 0 || entry.table === "procedures") continue;
    const written = effectCount + sanities.length * beyond.shock;
    const most = callsIn(entry).reduce((sum, { id }) => sum + (runs.get(id) ?? 0), written);
    if (most * members ** eachCount <= limit) continue;
    let reported = false;
    walkRecord(entry.table, entry.record, {
      list(effects, path) {
        const value = reported ? 0 : longestRun(effects, beyond);
        if (value <= limit) return;
        reported = true;
        survey.reporter(entry)("too-many-effects", path, { value, limit });
      },
    });
  }
}
