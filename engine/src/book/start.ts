import type { Scenario } from "@casewright/schemas";
import { findRecord } from "../draft";
import { fillPlaceholders, timeOfDay } from "../format";

function startingValue(scenario: Scenario, id: string | undefined): number | undefined {
  const found = findRecord(scenario, id ?? "");
  return found?.table === "variables" ? (found.record.value ?? 0) : undefined;
}

export const startingTime = (scenario: Scenario) =>
  timeOfDay(scenario.clock_start, startingValue(scenario, scenario.clock) ?? 0);

/** Text that is read before anything has happened, so that its numbers are known. */
export const atStart = (scenario: Scenario, text = "") =>
  fillPlaceholders(text, (id) =>
    id === "time" ? startingTime(scenario) : startingValue(scenario, id)?.toString(),
  );
