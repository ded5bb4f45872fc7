/**
 * Settles everything, if there are few enough positions to list one by one. The slice is exact, so
 * positions that it merges play alike, and a finished listing is neither more nor less than play.
 */
import type { Op } from "../../program";
import type { Budget } from "../model/budget";
import { Slice } from "../model/slice";
import type { Position } from "../search/board";
import { bestChance, ENDS, type Junction, Listing, WINS } from "../search/listing";
import type { Question } from "./findings";
import type { Inquiry } from "./inquiry";
import { judgeDoom, springFrom } from "./traps";

export function settleByListing(inquiry: Inquiry, budget: Budget, most: number): void {
  const { board, survey, open } = inquiry;
  const slice = open.size > 0 ? new Slice(survey, [...open], true) : inquiry.exactSlice;
  const listing = new Listing(board, { slice }, most, (position, state) =>
    inquiry.note(position, state),
  );
  listing.finish(budget);

  for (const ending of inquiry.openEndings) inquiry.refute(ending);
  for (const content of [...open]) inquiry.refute(content);
  // Breadth first, so the first of a kind has none of its kind before it on its line.
  const living = listing.junctions.filter(
    ({ position }) => position?.parent && position.ending === 0,
  );
  const settle = (question: Question, position: Position | undefined) =>
    position ? inquiry.witness(question, position) : inquiry.refute(question);
  settle("stuck", living.find(({ reach }) => reach === 0)?.position);
  settle("doomed", living.find(({ reach }) => reach === ENDS)?.position);

  if (inquiry.luckless === undefined) {
    let win: Position | undefined;
    const won = (position: Position) => {
      if (inquiry.isWin(position.ending)) win ??= position;
    };
    new Listing(board, { slice, luckless: true }, most, won).reaches(board.origin, WINS, budget);
    settle("luckless", win);
    inquiry.needsOneOf = (failing: Op[], share: Budget) =>
      !new Listing(board, { slice, failing }, most).reaches(board.origin, WINS, share);
  }
  inquiry.boundChance(bestChance(listing, budget.share(0.5)));

  inquiry.infer();
  const judge = listing.reaches.bind(listing);
  if (!inquiry.allTraps) {
    const loses = ({ reach, next }: Junction): boolean =>
      next.some((one) => one.reach < reach || (!one.position && loses(one)));
    for (const { position } of living.filter(loses))
      springFrom(inquiry, position as Position, { slice }, judge, budget);
    inquiry.refute("another trap");
  }
  judgeDoom(inquiry, judge, budget);
}
