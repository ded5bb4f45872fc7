import type { Address, Scenario } from "@casewright/schemas";
import { fieldsOf, findRecord, rowsOf } from "../draft";
import { occupantsByHolder } from "../map";

/** Where things are at the start, and what a deed needs the player to be near. */
export function whereabouts(scenario: Scenario) {
  const holders = new Map<string, string>();
  for (const [holder, occupants] of occupantsByHolder(scenario)) {
    for (const { id, table } of occupants) if (table !== "events") holders.set(id, String(holder));
  }

  /** The id of the location, item or person at which a record's effects run, if there is one. */
  function hostOf({ table, index, path }: Address): string | undefined {
    // Travel to a location sets out from anywhere in its region.
    if (path[0] === "travel") return rowsOf(scenario, "locations")[index]?.region;
    if (table === "locations" || table === "items" || table === "npcs") {
      return rowsOf(scenario, table)[index]?.id;
    }
    if (table !== "pages") return undefined;
    const page = fieldsOf(rowsOf(scenario, table)[index]);
    const owner = findRecord(scenario, page.event ?? "");
    const event = owner?.table === "events" ? owner.record : undefined;
    return page.at ?? event?.npc ?? event?.at;
  }

  function locationOf(id: string | undefined): string | undefined {
    const passed = new Set<string>();
    for (let at = id; at !== undefined && !passed.has(at); at = holders.get(at)) {
      if (findRecord(scenario, at)?.table === "locations") return at;
      passed.add(at);
    }
    return undefined;
  }

  return { holders, hostOf, locationOf };
}
