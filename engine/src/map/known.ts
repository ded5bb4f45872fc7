import type { Scenario } from "@casewright/schemas";
import { fieldsOf, findRecord, listOf, rowsOf } from "../draft";
import { isConditional } from "./graph";

/** The start, and whatever is one step from it by an exit with no condition. */
export function knownByDefault(scenario: Scenario): Set<unknown> {
  const start = findRecord(scenario, scenario.start);
  const exits = start?.table === "locations" ? listOf(start.record.exits) : [];
  const plain = exits.filter((exit) => exit && !isConditional(exit));
  return new Set([scenario.start, ...plain.map(({ to }) => to)]);
}

/** The ids of the locations that players know before play. */
export function knownPlaces(scenario: Scenario): Set<unknown> {
  const known = knownByDefault(scenario);
  for (const location of rowsOf(scenario, "locations")) {
    const { id, known: said } = fieldsOf(location);
    if (said === true) known.add(id);
    else if (said !== undefined) known.delete(id);
  }
  return known;
}
