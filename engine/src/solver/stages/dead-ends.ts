import type { State } from "../../play";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { lineTo, type Position } from "../search/board";
import { listPositions } from "../search/exhaustive";
import { shorten } from "../search/plans";

/** What is proved about reaching some endings. Each test is true only if certain. */
export interface Prospect {
  endings: number[];
  hopeless(state: State): boolean;
  /** May be slow the first time. */
  assured?(state: State, budget: Budget): boolean;
}

const SMALL_LISTING = 30_000;

function byBounds(inquiry: Inquiry, wanted: number[]): Prospect {
  const endings = inquiry.possible(wanted);
  return {
    endings,
    hopeless: (state) => inquiry.relaxation.spread(state, inquiry.goalFor(endings)) === undefined,
  };
}

/** Whether one of the endings can be reached from the position; undefined if that is not settled. */
function canReach(
  inquiry: Inquiry,
  from: Position,
  { endings, hopeless, assured }: Prospect,
  budget: Budget,
) {
  const { board } = inquiry;
  if (hopeless(board.goTo(from))) return false;
  const viable = (_: Position, state: State) => !hopeless(state);
  const seek = (round: number, share: number) =>
    attempt(() => inquiry.seek(from, endings, budget.share(share), round, { viable })) !==
    undefined;
  if (seek(0, 0.1) || seek(1, 0.2) || attempt(() => assured?.(board.goTo(from), budget.share(0.6))))
    return true;

  const options = {
    from,
    most: SMALL_LISTING,
    visit: ({ ending }: Position) => endings.includes(ending),
  };
  const listed = attempt(
    () => listPositions(board, inquiry.exactLens, options, budget.share(0.5)) === undefined,
  );
  return listed ?? (seek(2, 0.5) || seek(3, 1) || undefined);
}

/**
 * The first position on the line from which the endings are out of reach, given that they are
 * from its last. Undefined if the one before it could not be settled.
 */
function pointOfNoReturn(inquiry: Inquiry, last: Position, prospect: Prospect, budget: Budget) {
  for (let position = last; position.parent; position = position.parent) {
    if (position.depth === 1) return position;
    const before = canReach(inquiry, position.parent, prospect, budget);
    if (before !== false) return before && position;
  }
  return undefined;
}

/** Shortens the way to a hopeless position, and proves where on it hope was lost. */
export function confirm(inquiry: Inquiry, found: Position, prospect: Prospect, budget: Budget) {
  const still = (position: Position, state: State) =>
    position.ending === 0 &&
    prospect.hopeless(state) &&
    (inquiry.crossesTime(found) || !inquiry.crossesTime(position));
  return pointOfNoReturn(
    inquiry,
    shorten(inquiry.board, found, {}, still, budget.share(0.3)),
    prospect,
    budget,
  );
}

export const canLose = (inquiry: Inquiry, from: Position, budget: Budget) =>
  canReach(inquiry, from, byBounds(inquiry, inquiry.defeats), budget);

/**
 * Looks for a doomed position on the way to a defeat. Losing from just short of a win keeps
 * the last positions' futures small enough to list, even when only the clock is to blame.
 */
export function doomBeforeDefeat(inquiry: Inquiry, budget: Budget): Position | undefined {
  const { relaxation, wins } = inquiry;
  const prospect = byBounds(inquiry, wins);
  const doomOn = (defeat: Position | undefined) => {
    const last = defeat?.parent;
    if (!last?.parent || canReach(inquiry, last, prospect, budget.share(0.3)) !== false)
      return undefined;
    return pointOfNoReturn(inquiry, last, prospect, budget.share(0.5));
  };
  const distance = (state: State) => relaxation.estimate(state, inquiry.goalFor(wins))?.moves ?? 0;

  const line = lineTo(inquiry.witnessOf(wins) ?? inquiry.board.origin);
  const defeats = inquiry.defeats.filter((ending) => inquiry.endings.get(ending));
  for (let short = 2; short < line.length; short *= 2) {
    const from = line.at(-1 - short) as Position;
    const nearest = distance(inquiry.board.goTo(from));
    const viable = (_: Position, state: State) => Math.abs(distance(state) - nearest - 1) <= 1;
    for (const ending of defeats) {
      const doomed = attempt(() =>
        doomOn(inquiry.seek(from, [ending], budget.share(0.3), 0, { viable })),
      );
      if (doomed) return doomed;
    }
  }
  for (const ending of defeats) {
    const doomed = attempt(() => doomOn(inquiry.witnessOf([ending])));
    if (doomed) return doomed;
  }
  return undefined;
}
