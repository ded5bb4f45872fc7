import type { Scenario } from "@casewright/schemas";

/** Where each item and person starts: its `at`, or else the list that names it, or else nowhere. */
export function startingPlaces(scenario: Scenario): Map<string, string | null> {
  const listedIn = new Map<string, string>();
  for (const { id, contents } of scenario.locations ?? []) {
    for (const item of contents ?? []) listedIn.set(item, id);
  }
  for (const { id, contains } of scenario.items ?? []) {
    for (const item of contains ?? []) listedIn.set(item, id);
  }
  const places = new Map<string, string | null>();
  for (const { id, at } of [...(scenario.items ?? []), ...(scenario.npcs ?? [])]) {
    places.set(id, at === undefined ? (listedIn.get(id) ?? null) : at);
  }
  return places;
}
