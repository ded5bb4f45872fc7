import type { State } from "../../play";
import type { Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { Lens } from "../model/lens";
import type { Position } from "../search/board";
import { bestChance, type Listing, leadingTo, listPositions } from "../search/exhaustive";

/** Settles everything by listing the positions one by one, if there are at most so many. */
export function settleByListing(inquiry: Inquiry, budget: Budget, most: number): void {
  const { board, survey, open } = inquiry;
  const lens = open.size > 0 ? new Lens(survey, [...open.values()], true) : inquiry.exactLens;
  const visit = (position: Position, state: State) => {
    inquiry.note(position, state);
    return false;
  };
  const listing = listPositions(
    board,
    lens,
    { from: board.origin, most, visit },
    budget,
  ) as Listing;

  for (const ending of inquiry.openEndings) inquiry.endings.set(ending, false);
  for (const content of [...open.values()]) inquiry.ruleOut(content);
  const wins = inquiry.wins.flatMap((ending) => listing.endings.get(ending) ?? []);
  const canEnd = leadingTo([...listing.endings.values()]);
  const canWin = leadingTo(wins);
  // Breadth first, so the first of a kind has none of its kind before it on its line.
  const living = listing.junctions.filter(
    ({ position }) => position?.parent && position.ending === 0,
  );
  inquiry.stuck ??= living.find((junction) => !canEnd.has(junction))?.position ?? false;
  inquiry.doomed ??=
    living.find((junction) => canEnd.has(junction) && !canWin.has(junction))?.position ?? false;

  if (inquiry.luckless === undefined) {
    const won = (position: Position) => {
      if (inquiry.isWin(position.ending)) inquiry.luckless ??= position;
      return inquiry.luckless !== undefined;
    };
    listPositions(board, lens, { from: board.origin, most, luckless: true, visit: won }, budget);
    inquiry.luckless ??= false;
  }
  const { low, high } = bestChance(listing, wins, budget);
  inquiry.chance = {
    low: Math.max(low, inquiry.chance.low),
    high: Math.min(high, inquiry.chance.high),
  };
}
