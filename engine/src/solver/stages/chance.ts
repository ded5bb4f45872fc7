import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { bottleneck, ceiling } from "./ceiling";
import { followLine, safestWin } from "./floor";
import { settleByListing } from "./listing";

const MOST_LISTED = 40_000;

export const isChanceOpen = ({ chance }: Inquiry) => chance.high - chance.low > 1e-4;

/** Brings the bounds on the chance of winning together, as far as the budget goes. */
export function narrowChance(inquiry: Inquiry, budget: Budget, mostPositions: number): void {
  const follow = (win: Inquiry["luckless"], share: number) => {
    if (!win || !isChanceOpen(inquiry)) return;
    const low = followLine(inquiry, win, budget.share(share));
    inquiry.chance.low = Math.max(inquiry.chance.low, low);
  };
  const high = attempt(() => ceiling(inquiry, bottleneck(inquiry, budget.share(0.2))));
  inquiry.chance.high = Math.min(inquiry.chance.high, high ?? 1);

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
