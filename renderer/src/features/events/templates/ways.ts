import { findRecord, listOf, rowsOf } from "@casewright/engine/draft";
import type { Exit, Project, Scenario } from "@casewright/schemas";

export function exitsOf(draft: Project, id: string): Exit[] {
  const location = rowsOf(draft.scenario, "locations").find((row) => row?.id === id);
  if (!location) return [];
  location.exits ??= [];
  return location.exits;
}

/** The locations that exits lead to from one, whatever they need, but for those that `isShut` picks. */
export function reachable(
  scenario: Scenario,
  start: string,
  isShut: (from: string, to: string) => boolean = () => false,
): Set<string> {
  const exits = new Map(rowsOf(scenario, "locations").map((row) => [row?.id, listOf(row?.exits)]));
  const reached = new Set([start]);
  for (const from of reached) {
    for (const exit of exits.get(from) ?? []) {
      if (exit && !isShut(from, exit.to)) reached.add(exit.to);
    }
  }
  return reached;
}

/** The location that a place is in, through any containers and people. */
export function locationOf(scenario: Scenario, place: string): string {
  const outward = new Set([place]);
  for (const id of outward) {
    const { record } = findRecord(scenario, id) ?? {};
    if (record && "at" in record && record.at) outward.add(record.at);
  }
  return [...outward].at(-1) ?? place;
}
