import type { Op } from "../../program";
import type { Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { Lens } from "../model/lens";
import type { Position } from "../search/board";
import { bestChance, ENDS, type Junction, Listing, WINS } from "../search/exhaustive";
import { judgeDoom, springFrom } from "./traps";

/** Settles everything by listing the positions one by one, if there are at most so many. */
export function settleByListing(inquiry: Inquiry, budget: Budget, most: number): void {
  const { board, survey, open } = inquiry;
  const lens = open.size > 0 ? new Lens(survey, [...open], true) : inquiry.exactLens;
  const listing = new Listing(board, { lens }, most, (position, state) =>
    inquiry.note(position, state),
  );
  listing.finish(budget);

  for (const ending of inquiry.openEndings) inquiry.endings.set(ending, false);
  for (const content of [...open]) inquiry.ruleOut(content);
  // Breadth first, so the first of a kind has none of its kind before it on its line.
  const living = listing.junctions.filter(
    ({ position }) => position?.parent && position.ending === 0,
  );
  inquiry.stuck ??= living.find(({ reach }) => reach === 0)?.position ?? false;
  inquiry.doomed ??= living.find(({ reach }) => reach === ENDS)?.position ?? false;

  if (inquiry.luckless === undefined) {
    const won = (position: Position) => {
      if (inquiry.isWin(position.ending)) inquiry.luckless ??= position;
    };
    new Listing(board, { lens, luckless: true }, most, won).reaches(board.origin, WINS, budget);
    inquiry.luckless ??= false;
    inquiry.needsOneOf = (failing: Op[], share: Budget) =>
      !new Listing(board, { lens, failing }, most).reaches(board.origin, WINS, share);
  }
  const { low, high } = bestChance(listing, budget.share(0.5));
  inquiry.chance = {
    low: Math.max(low, inquiry.chance.low),
    high: Math.min(high, inquiry.chance.high),
  };

  inquiry.infer();
  const judge = listing.reaches.bind(listing);
  if (!inquiry.allTraps) {
    const loses = ({ reach, next }: Junction): boolean =>
      next.some((one) => one.reach < reach || (!one.position && loses(one)));
    for (const { position } of living.filter(loses))
      springFrom(inquiry, position as Position, lens, judge, budget);
    inquiry.allTraps = true;
  }
  judgeDoom(inquiry, judge, budget);
}
