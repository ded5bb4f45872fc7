import type { Beat, BeatStatus, Condition } from "@casewright/schemas";

export const startingStatus = ({ status, ready }: Beat): BeatStatus =>
  status ?? (ready === undefined ? "available" : "locked");

/** A beat with no `done` waits for the facts that stand directly in its `done_then`, if any do. */
export function doneCondition(
  { done, done_then = [] }: Beat,
  tableOf: (id: string) => string | undefined,
): Condition | undefined {
  const facts = done_then
    .filter((effect) => typeof effect === "string")
    .filter((id) => tableOf(id) === "facts");
  return done ?? (facts.length > 1 ? { all: facts } : facts[0]);
}
