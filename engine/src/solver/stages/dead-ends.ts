import type { State } from "../../play";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { lineTo, type Position } from "../search/board";
import { listPositions } from "../search/exhaustive";
import { shorten } from "../search/plans";

/** True only of a position from which the endings in question are proved out of reach. */
export type Hopeless = (state: State) => boolean;

const SMALL_LISTING = 30_000;

export const hopelessByBounds = (inquiry: Inquiry, endings: number[]): Hopeless => {
  const possible = endings.filter((ending) => inquiry.endings.get(ending) !== false);
  return (state) => inquiry.relaxation.spread(state, inquiry.goalFor(possible)) === undefined;
};

/** Whether one of the endings can be reached from the position; undefined if that is not settled. */
export function canReach(
  inquiry: Inquiry,
  from: Position,
  endings: number[],
  hopeless: Hopeless,
  budget: Budget,
) {
  const { board } = inquiry;
  if (hopeless(board.goTo(from))) return false;
  const possible = endings.filter((ending) => inquiry.endings.get(ending) !== false);
  const viable = (_: Position, state: State) => !hopeless(state);
  const seek = (round: number) =>
    inquiry.seek(from, possible, budget, round, { viable }) !== undefined;
  if (seek(0)) return true;
  const visit = ({ ending }: Position) => endings.includes(ending);
  const options = { from, most: SMALL_LISTING, visit };
  const listed = attempt(
    () => listPositions(board, inquiry.exactLens, options, budget.share(0.5)) === undefined,
  );
  return listed ?? ([1, 2, 3].some(seek) || undefined);
}

/**
 * The first position on the line from which the endings are out of reach, given that they are
 * from its last. Undefined if the one before it could not be settled.
 */
export function pointOfNoReturn(
  inquiry: Inquiry,
  last: Position,
  endings: number[],
  hopeless: Hopeless,
  budget: Budget,
) {
  for (let position = last; position.parent; position = position.parent) {
    if (position.depth === 1) return position;
    const before = canReach(inquiry, position.parent, endings, hopeless, budget);
    if (before !== false) return before && position;
  }
  return undefined;
}

/** Shortens the way to a hopeless position, and proves where on it hope was lost. */
export function confirm(
  inquiry: Inquiry,
  found: Position,
  kind: "stuck" | "doomed",
  hopeless: Hopeless,
  budget: Budget,
) {
  const endings = kind === "stuck" ? inquiry.allEndings : inquiry.wins;
  const still = (position: Position, state: State) =>
    position.ending === 0 &&
    hopeless(state) &&
    (inquiry.crossesTime(found) || !inquiry.crossesTime(position));
  for (const last of new Set([
    shorten(inquiry.board, found, {}, still, budget.share(0.3)),
    found,
  ])) {
    const first = pointOfNoReturn(inquiry, last, endings, hopeless, budget);
    if (
      first &&
      (kind === "stuck" || canReach(inquiry, first, inquiry.defeats, () => false, budget))
    )
      return first;
  }
  return undefined;
}

/**
 * Looks for a doomed position on the way to a defeat. Losing from just short of a win keeps
 * the last positions' futures small enough to list, even when only the clock is to blame.
 */
export function doomBeforeDefeat(inquiry: Inquiry, budget: Budget): Position | undefined {
  const { relaxation, wins } = inquiry;
  const hopeless = hopelessByBounds(inquiry, wins);
  const doomOn = (defeat: Position | undefined) => {
    const last = defeat?.parent;
    if (!last?.parent || canReach(inquiry, last, wins, hopeless, budget.share(0.3)) !== false)
      return undefined;
    return pointOfNoReturn(inquiry, last, wins, hopeless, budget.share(0.5));
  };
  const distance = (state: State) =>
    relaxation.estimate(state, inquiry.goalFor(wins))?.moves.size ?? 0;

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
