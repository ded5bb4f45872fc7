/**
 * Bounds the chance of winning from above. If the relaxation sees no win while some checks all fail,
 * every win passes one of them; and if each is rolled once at most, the chance of that is known.
 */
import { ARRIVED, type Op } from "../../program";
import { clampBonus, successChance } from "../../rules";
import type { Budget } from "../model/budget";
import { runsOnce } from "../model/repeats";
import { guardsOf } from "../model/survey";
import type { Inquiry } from "./inquiry";

/** Checks that cannot all fail on the way to a win, with none to spare; empty if the relaxation shows no such set. */
export function bottleneck(inquiry: Inquiry, budget: Budget): Op[] {
  const { board, relaxation } = inquiry;
  const start = board.goTo(board.origin);
  start.set(ARRIVED, 1);
  const failing = new Set(relaxation.graph.successes.keys());
  const blocks = () =>
    relaxation.spread(start, inquiry.goalFor(inquiry.wins), { failing }) === undefined;
  if (!blocks()) return [];
  for (const check of [...failing]) {
    if (budget.left <= 0) break;
    failing.delete(check);
    if (!blocks()) failing.add(check);
  }
  return [...failing];
}

/** No play does better than getting one of these checks to succeed. */
export function upperBound({ survey }: Inquiry, checks: Op[]): number {
  let allFail = checks.length > 0 ? 1 : 0;
  for (const check of checks) {
    const [owner, ...others] = survey.owners.get(check) ?? [];
    const once =
      owner &&
      !("op" in owner) &&
      others.length === 0 &&
      runsOnce(survey, guardsOf(owner), owner.body);
    if (check.op !== "check" || !once) return 1;
    const bonus = check.rolls[0].bonus.reduce(
      (sum, { test, add }) => sum + (test.op === "const" && test.value ? add : Math.max(0, add)),
      0,
    );
    allFail *=
      (1 - successChance({ ...check.rolls[0], bonus: clampBonus(bonus) })) ** (check.push ? 2 : 1);
  }
  return 1 - allFail;
}
