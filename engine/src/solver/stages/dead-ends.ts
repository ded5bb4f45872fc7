/**
 * Shows that a position is a point of no return. That nothing is in reach from it comes from an
 * over-approximation or a finished listing; that something was from the one before, from a witness.
 */
import { foesHere, type State } from "../../play";
import { attempt, type Budget } from "../model/budget";
import { lateness } from "../model/lateness";
import { movesOnOffer } from "../search/actors";
import { lineTo, type Position } from "../search/board";
import { type Aim, Listing, WINS } from "../search/listing";
import { forEachOutcome } from "../search/outcomes";
import { shorten } from "../search/plans";
import type { Inquiry } from "./inquiry";
import type { Oracle } from "./traps";

/** What is proved about reaching a win, or any ending. Each test is true only if certain. */
export interface Prospect {
  hopeless(state: State, aim: Aim): boolean;
  /** May be slow the first time. */
  assured?(state: State, aim: Aim, budget: Budget): boolean;
}

const SHORT_OF_A_WIN = [2, 4, 8, 16, 32];
const TINY_LISTING = 200;
const SMALL_LISTING = 30_000;

export const endingsFor = (inquiry: Inquiry, aim: Aim) =>
  aim === WINS ? inquiry.wins : inquiry.allEndings;

/** An ending that no game reaches may still follow a rewinding, so none is left out. */
export function byRelaxation(inquiry: Inquiry): Prospect {
  const { relaxation } = inquiry;
  const isTooLate = lateness(relaxation.graph);
  return {
    hopeless(state, aim) {
      const goals = inquiry.goalFor(endingsFor(inquiry, aim));
      return (
        relaxation.spread(state, goals) === undefined || (aim === WINS && isTooLate(state, goals))
      );
    },
  };
}

/** Goes by the prospect, then by a search, then by listing what can follow. */
export const judgeBy =
  (inquiry: Inquiry, { hopeless, assured }: Prospect): Oracle =>
  (from, aim, budget) => {
    const { board } = inquiry;
    budget.check();
    if (hopeless(board.goTo(from), aim)) return false;
    const all = endingsFor(inquiry, aim);
    const endings = from.imagined ? all : inquiry.possible(all);
    if (endings.length === 0) return false;
    const viable = (_: Position, state: State) => !hopeless(state, aim);
    const seek = (round: number, share: number) =>
      attempt(() => inquiry.seek(from, endings, budget.share(share), round, { viable })) !==
      undefined;
    // Just before a deadline there is next to nothing to list.
    const few = new Listing(board, { slice: inquiry.exactSlice }, TINY_LISTING);
    const glance =
      inquiry.survey.deadlines.size > 0
        ? attempt(() => few.reaches(from, aim, budget.share(0.15)))
        : undefined;
    if (glance !== undefined) return glance;
    if (seek(0, 0.1) || seek(1, 0.2)) return true;
    if (attempt(() => assured?.(board.goTo(from), aim, budget.share(0.6)))) return true;
    const listing = new Listing(board, { slice: inquiry.exactSlice }, SMALL_LISTING);
    const listed = attempt(() => listing.reaches(from, aim, budget.share(0.5)));
    return listed ?? (seek(2, 0.5) || seek(3, 1) || undefined);
  };

/**
 * The first position on the line from which the endings are out of reach, given that they are
 * from its last. Undefined if the one before it could not be settled.
 */
export function pointOfNoReturn(last: Position, judge: Oracle, aim: Aim, budget: Budget) {
  for (let position = last; position.parent; position = position.parent) {
    if (position.depth === 1) return position;
    const before = judge(position.parent, aim, budget);
    if (before !== false) return before && position;
  }
  return undefined;
}

/** Shortens the way to a hopeless position, and proves where on it hope was lost. */
export function confirm(
  inquiry: Inquiry,
  found: Position,
  prospect: Prospect,
  aim: Aim,
  budget: Budget,
) {
  const still = ({ ending }: Position, state: State) =>
    ending === 0 && prospect.hopeless(state, aim);
  const last = shorten(inquiry.board, found, {}, still, budget.share(0.3));
  return pointOfNoReturn(last, judgeBy(inquiry, prospect), aim, budget);
}

/** How many moves further from the win a dawdler may stray. */
const STRAY = 2;

/** Passes the time in long steps, as near as may be to where it began, until a deadline ends the game. */
function dawdle(
  inquiry: Inquiry,
  from: Position,
  strayed: (state: State) => number,
  budget: Budget,
) {
  const { board, slice, survey } = inquiry;
  const { clock = -1, deadlines } = survey;
  if (!deadlines.has(clock)) return undefined;
  for (let position = from; ; ) {
    const state = board.goTo(position);
    const now = state.get(clock);
    const steps: { next: Position; minutes: number }[] = [];
    for (const move of movesOnOffer(state)) {
      forEachOutcome(state, { slice, sparse: true, fortune: "middling" }, move, budget, (table) => {
        const minutes = state.get(clock) - now;
        if (minutes > 0) steps.push({ next: board.capture(move, table), minutes });
      });
    }
    steps.sort((a, b) => b.minutes - a.minutes);
    const within = (most: number) =>
      steps.find(({ next }) => {
        const further = next.ending === 0 ? strayed(board.goTo(next)) : -1;
        return further >= 0 && further <= most;
      });
    const onward = within(0) ?? within(STRAY);
    if (!onward) return steps.find(({ next }) => inquiry.defeats.includes(next.ending))?.next;
    position = onward.next;
  }
}

/**
 * Looks for a doomed position on the way to a defeat. Losing from just short of a win keeps
 * the last positions' futures small enough to list, even when only the clock is to blame.
 */
export function doomBeforeDefeat(inquiry: Inquiry, budget: Budget): void {
  const { relaxation, wins } = inquiry;
  const judge = judgeBy(inquiry, byRelaxation(inquiry));
  const doomOn = (defeat: Position | undefined) => {
    const last = defeat?.parent;
    if (!last?.parent || judge(last, WINS, budget.share(0.3)) !== false) return undefined;
    return pointOfNoReturn(last, judge, WINS, budget.share(0.7));
  };
  const distance = (state: State) => {
    const { moves = 0, gap = 0 } = relaxation.estimate(state, inquiry.goalFor(wins)) ?? {};
    return moves + gap;
  };

  const tried = (defeat: () => Position | undefined) => {
    if (!inquiry.doomed) attempt(() => inquiry.witness("doomed", doomOn(defeat())));
  };
  const defeats = inquiry.defeats.filter((ending) => inquiry.answer(ending));
  const lines = wins
    .flatMap((ending) => inquiry.answer(ending) || [])
    .map(lineTo)
    .sort((a, b) => a.length - b.length);
  // In a fight there are too many futures, however little time is left.
  const starts = SHORT_OF_A_WIN.flatMap((short) =>
    lines.flatMap((line) => line.at(-1 - short) ?? []),
  )
    .filter((from) => foesHere(inquiry.board.goTo(from)).length === 0)
    .map((from) => ({ from, nearest: distance(inquiry.board.goTo(from)) }));
  for (const { from, nearest } of starts) {
    tried(() => dawdle(inquiry, from, (state) => distance(state) - nearest, budget.share(0.4)));
    const moves = (state: State) => relaxation.estimate(state, inquiry.goalFor(wins))?.moves ?? 0;
    const fewest = moves(inquiry.board.goTo(from));
    const viable = (_: Position, state: State) => Math.abs(moves(state) - fewest - 1) <= 1;
    for (const ending of defeats)
      tried(() => inquiry.seek(from, [ending], budget.share(0.3), 0, { viable }));
  }
  for (const ending of defeats) tried(() => inquiry.witnessOf([ending]));
}
