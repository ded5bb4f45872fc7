import { allowedMoves, type State } from "../../play";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import type { Position } from "../search/board";
import { shorten } from "../search/plans";
import { type Bdd, EMPTY } from "../sets/diagrams";
import { Outline } from "../sets/outline";
import { Rewinding } from "../sets/rewinding";
import type { Transition } from "../sets/transitions";
import { judgeBy } from "./dead-ends";
import { enter, prospectOf } from "./proof";
import { judgeDoom, springFrom } from "./traps";

/** Steps from one set into another, which may spring a trap. */
interface Fall {
  from: Bdd;
  into: Bdd;
  timeless: boolean;
}

/** The commits that may make the fall. Halving finds a few among thousands in few tries. */
function culprits(outline: Outline, fall: Fall, among: Transition[]): Transition[] {
  const { from, into, timeless } = fall;
  if (into === EMPTY || among.length === 0) return [];
  if (outline.space.sets.and(outline.after(from, timeless, among), into) === EMPTY) return [];
  if (among.length === 1) return among;
  const half = among.length >> 1;
  return [among.slice(0, half), among.slice(half)].flatMap((part) => culprits(outline, fall, part));
}

/**
 * Shows a trap for each move that leads where no ending or no win may follow. Then proves that
 * there is no other, if every other move leads only where one surely does.
 */
export function proveTraps(inquiry: Inquiry, outline: Outline, budget: Budget): void {
  const { space, positions } = outline;
  const { sets, transitions, encoding } = space;
  const mayStick = inquiry.stuck !== false;
  const mayDoom = inquiry.doomed !== false && !inquiry.ruledOut(inquiry.wins);
  const mayEnd = mayStick ? outline.leadingToEnding(() => true) : EMPTY;
  const mayWin = mayDoom ? outline.leadingToEnding(inquiry.isWin) : EMPTY;

  const rewinding = new Rewinding(space);
  const landed = sets.and(outline.after(mayWin, true), encoding.valid());
  const wide = new Outline(space, outline.blurred, sets.or(positions, rewinding.after(landed)));
  const judge = judgeBy(inquiry, prospectOf(inquiry, wide));
  const unknown = () => transitions.filter(({ move }) => !move || !inquiry.traps.has(move));

  const show = (fall: Fall, lost: Bdd) => {
    const found = culprits(outline, fall, unknown());
    for (const [done, one] of found.entries()) {
      if (one.move && inquiry.traps.has(one.move)) continue;
      const { from, into, timeless } = fall;
      const edge = sets.all([
        from,
        outline.before(into, timeless, one),
        outline.before(lost, false, one),
      ]);
      const isIn = ({ ending }: Position, state: State) => ending === 0 && outline.has(edge, state);
      const share = budget.share(Math.min(0.5, 2 / (found.length - done)));
      attempt(() => {
        const at = edge !== EMPTY && enter(inquiry, outline, edge, isIn, share);
        if (!at) return;
        const brief = shorten(inquiry.board, at, {}, isIn, share.share(0.3));
        const moves = allowedMoves(inquiry.board.goTo(brief));
        const suspects = moves.filter((move) => move === (one.move ?? move));
        springFrom(inquiry, brief, encoding.lens, judge, share, suspects);
      });
    }
  };
  const stuck = mayStick ? sets.minus(positions, mayEnd) : EMPTY;
  show({ from: mayEnd, into: stuck, timeless: false }, stuck);
  if (mayDoom) {
    const mayRecover = rewinding.before(wide.leadingToEnding(inquiry.isWin));
    const into = sets.minus(
      outline.widen(landed),
      outline.widen(sets.and(mayRecover, encoding.valid())),
    );
    show({ from: mayWin, into, timeless: true }, sets.minus(sets.minus(positions, mayWin), stuck));
  }
  attempt(() => judgeDoom(inquiry, judge, budget.share(0.2)));

  const isSafe = (from: Bdd, timeless: boolean, sure: () => Bdd) => {
    const reached = sets.and(outline.after(from, timeless, unknown()), encoding.valid());
    return reached === EMPTY || sets.minus(reached, sure()) === EMPTY;
  };
  const losesIfTimeless = ({ timeless, alive }: Transition) =>
    sets.and(
      alive,
      space.endedBy(timeless, (ending) => !inquiry.isWin(ending)),
    );
  inquiry.allTraps =
    space.sources(mayWin, losesIfTimeless) === EMPTY &&
    isSafe(mayEnd, false, () => space.surelyLeading(positions, () => true)) &&
    isSafe(mayWin, true, () =>
      rewinding.before(space.surelyLeading(wide.positions, inquiry.isWin)),
    );
}
