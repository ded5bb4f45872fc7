/**
 * Brings the bounds on the chance of winning together, as far as the budget goes. Each method gives
 * a sound bound by itself, so the tightest of each side is kept.
 */
import { attempt, type Budget } from "../model/budget";
import type { Inquiry } from "../stages/inquiry";
import { settleByListing } from "../stages/listing";
import { upperBound } from "./above";
import { Appraisal } from "./appraisal";
import { Hazards } from "./hazards";
import { Luck } from "./luck";
import { survivalBound } from "./ordeal";
import { Policy } from "./policy";

const MOST_LISTED = 40_000;

const WORTH_A_WAIT = 0.05;

const gapOf = ({ chance }: Inquiry) => chance.high - chance.low;
export const isChanceOpen = (inquiry: Inquiry) => gapOf(inquiry) > 1e-4;

export function narrowChance(inquiry: Inquiry, budget: Budget, mostPositions: number): void {
  const luck = new Luck(inquiry);
  inquiry.boundChance({ high: upperBound(inquiry, luck, budget.share(0.1)) });

  const known = inquiry.luckless || inquiry.witnessOf(inquiry.wins);
  const hazards = new Hazards(inquiry.exactSlice);
  const policies = (["armed", "direct", "thorough"] as const).map(
    (style) => new Policy(inquiry, luck, style, known, budget.share(0.95)),
  );
  const appraise = (appraisal: Appraisal, share: number) => {
    if (isChanceOpen(inquiry)) inquiry.boundChance({ low: appraisal.run(budget.share(share)) });
  };
  const appraisals = policies.map((policy) => new Appraisal(inquiry, policy, hazards));
  for (const appraisal of appraisals) appraise(appraisal, 0.1);
  if (mostPositions > 0 && isChanceOpen(inquiry))
    attempt(() =>
      settleByListing(inquiry, budget.share(0.08), Math.min(MOST_LISTED, mostPositions)),
    );
  if (gapOf(inquiry) > WORTH_A_WAIT)
    attempt(() => inquiry.boundChance({ high: survivalBound(inquiry, budget.share(0.6)) }));
  for (const share of [0.15, 0.2, 0.25, 0.33, 0.5, 1]) {
    // Holding HP and SAN is far quicker, but gives up each game in which anyone goes out.
    if (gapOf(inquiry) > WORTH_A_WAIT && appraisals.every(({ isTooWary }) => isTooWary))
      appraisals.push(...policies.map((policy) => new Appraisal(inquiry, policy)));
    const [best] = appraisals.filter(({ isDone }) => !isDone).sort((a, b) => b.promise - a.promise);
    // The last few points are not worth the wait.
    if (best && (share < 0.3 || gapOf(inquiry) > WORTH_A_WAIT)) appraise(best, share);
  }
}
