/**
 * Brings the bounds on the chance of winning together, as far as the budget goes. Each method gives
 * a sound bound by itself, so the tightest of each side is kept.
 */
import { attempt, type Budget } from "../model/budget";
import { bottleneck, upperBound } from "./chance-above";
import { followLine, safestWin } from "./chance-below";
import type { Inquiry } from "./inquiry";
import { settleByListing } from "./listing";

const MOST_LISTED = 40_000;

export const isChanceOpen = ({ chance }: Inquiry) => chance.high - chance.low > 1e-4;

export function narrowChance(inquiry: Inquiry, budget: Budget, mostPositions: number): void {
  const follow = (win: Inquiry["luckless"], share: number) => {
    if (!win || !isChanceOpen(inquiry)) return;
    const low = followLine(inquiry, win, budget.share(share));
    inquiry.boundChance({ low });
  };
  const high = attempt(() => upperBound(inquiry, bottleneck(inquiry, budget.share(0.2))));
  inquiry.boundChance({ high });

  // A win that needs no luck often settles it at once.
  follow(inquiry.luckless, 0.15);
  if (mostPositions > 0 && isChanceOpen(inquiry))
    attempt(() =>
      settleByListing(inquiry, budget.share(0.3), Math.min(MOST_LISTED, mostPositions)),
    );
  if (!isChanceOpen(inquiry)) return;
  const safest = attempt(() => safestWin(inquiry, inquiry.board.origin, budget.share(0.2)));
  follow(safest ?? inquiry.witnessOf(inquiry.wins), 1);
}
