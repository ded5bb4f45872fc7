import type { Outcome } from "@casewright/schemas";
import type { RollRequest } from "../play";
import { isOk, outcomeChances } from "../rules";

/** What the author wants of the next dice. Each wish is spent on the first roll of its kind. */
export interface Wishes {
  /** For a d100: its result, or how it comes out. */
  percentile?: number | Outcome;
  /** For an amount's dice: the sum of their faces, kept within what they can show. */
  sum?: number;
}

/** Undefined if no roll gives that, as when the skill is below the check's `dc`. */
export function wishedRoll(wish: number | Outcome, request: RollRequest): number | undefined {
  if (typeof wish === "number") return Math.max(request.least, Math.min(request.most, wish));
  if (request.kind === "amount") return undefined;
  const possible = outcomeChances(request.odds);
  const nearest =
    possible.find(({ outcome }) => outcome === wish) ??
    possible.findLast(({ outcome }) => isOk(outcome) === isOk(wish));
  return nearest?.roll;
}
