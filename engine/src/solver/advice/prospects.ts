/** Whether a win can be reached from positions near one another, where one line to it mostly serves the next. */
import { attempt, type Budget } from "../model/budget";
import { movesOnOffer } from "../search/actors";
import { lineTo, type Position, type Turn } from "../search/board";
import { Listing, WINS } from "../search/listing";
import { resume } from "../search/plans";
import { WidthSearch } from "../search/width";
import { byRelaxation } from "../stages/dead-ends";
import type { Inquiry } from "../stages/inquiry";

/** The win that follows, false if it is proved that none does, or undefined if that is not settled. */
export type Prospect = Position | false | undefined;

const FEW_POSITIONS = 300;
const MOST_POSITIONS = 30_000;

export class Prospects {
  #latest: Turn[] = [];

  /** `line` is some way to win from nearby. */
  constructor(
    private readonly inquiry: Inquiry,
    public line: Turn[],
  ) {}

  /** By the relaxation and the lines that are known, with no search. */
  atAGlance(from: Position): Prospect {
    const { inquiry, line } = this;
    const { board, isWin } = inquiry;
    if (from.ending !== 0) return isWin(from.ending) && from;
    const state = board.goTo(from);
    if (byRelaxation(inquiry).hopeless(state, WINS)) return false;
    // One step, such as back through the door, often leads onto the line again.
    const returns = movesOnOffer(state).map((move) => [{ move, picks: [] }, ...line]);
    for (const turns of [line.slice(1), line, this.#latest, ...returns]) {
      const end = resume(board, from, turns);
      if (isWin(end.ending)) return end;
    }
    return undefined;
  }

  bySearch(from: Position, budget: Budget): Prospect {
    const { inquiry } = this;
    const { board, wins } = inquiry;
    const guided = (round: number) => (part: Budget) => inquiry.seek(from, wins, part, round);
    const listed = (most: number) => (part: Budget) => {
      let win: Position | undefined;
      const listing = new Listing(board, { slice: inquiry.exactSlice }, most, (position) => {
        if (inquiry.isWin(position.ending)) win ??= position;
      });
      return listing.reaches(from, WINS, part) && win;
    };
    const methods: [share: number, run: (part: Budget) => Prospect][] = [
      [0.2, guided(0)],
      [0.1, listed(FEW_POSITIONS)],
      [0.6, (part) => new WidthSearch(board, inquiry.queryFor(from, wins)).run(part)],
      [0.3, guided(1)],
      [1, listed(MOST_POSITIONS)],
    ];
    for (const [share, run] of methods) {
      const found = attempt(() => run(budget.share(share)));
      if (found) this.#latest = lineTo(found).slice(from.depth);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}
