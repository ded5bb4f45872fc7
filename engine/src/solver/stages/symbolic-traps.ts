/**
 * Seeks a witness for each move that leads where the over-approximation sees no ending, or no win.
 * Refutes any other trap if every other move leads only into the under-approximation of what has one.
 */
import { allowedMoves, type State } from "../../play";
import { type Bdd, EMPTY } from "../diagrams/diagrams";
import { attempt, type Budget } from "../model/budget";
import type { Position } from "../search/board";
import { shorten } from "../search/plans";
import { Abstraction } from "../symbolic/abstraction";
import { Rewinding } from "../symbolic/rewinding";
import type { Transition } from "../symbolic/transitions";
import { judgeBy } from "./dead-ends";
import type { Inquiry } from "./inquiry";
import { enter, prospectOf } from "./symbolic";
import { judgeDoom, springFrom } from "./traps";

/** Steps from one set into another, which may spring a trap. */
interface Fall {
  from: Bdd;
  into: Bdd;
  timeless: boolean;
}

/** The commits that may make the fall. Halving finds a few among thousands in few tries. */
function culprits(abstraction: Abstraction, fall: Fall, among: Transition[]): Transition[] {
  const { from, into, timeless } = fall;
  if (into === EMPTY || among.length === 0) return [];
  if (abstraction.space.sets.and(abstraction.after(from, timeless, among), into) === EMPTY)
    return [];
  if (among.length === 1) return among;
  const half = among.length >> 1;
  return [among.slice(0, half), among.slice(half)].flatMap((part) =>
    culprits(abstraction, fall, part),
  );
}

export function proveTraps(inquiry: Inquiry, abstraction: Abstraction, budget: Budget): void {
  const { space, positions } = abstraction;
  const { sets, transitions, encoding } = space;
  const mayStick = inquiry.stuck !== false;
  const mayDoom = inquiry.doomed !== false && !inquiry.ruledOut(inquiry.wins);
  const mayEnd = mayStick ? abstraction.leadingToEnding(() => true) : EMPTY;
  const mayWin = mayDoom ? abstraction.leadingToEnding(inquiry.isWin) : EMPTY;

  const rewinding = new Rewinding(space);
  const landed = sets.and(abstraction.after(mayWin, true), encoding.valid());
  const wide = new Abstraction(
    space,
    abstraction.blurred,
    sets.or(positions, rewinding.after(landed)),
  );
  const judge = judgeBy(inquiry, prospectOf(inquiry, wide));
  const unknown = () =>
    transitions.filter(
      ({ move, isHandover }) => !isHandover && (!move || !inquiry.traps.has(move)),
    );

  const show = (fall: Fall, lost: Bdd) => {
    const found = culprits(abstraction, fall, unknown());
    for (const [done, one] of found.entries()) {
      if (one.move && inquiry.traps.has(one.move)) continue;
      const { from, into, timeless } = fall;
      const edge = space.byAnyone(
        sets.all([
          from,
          abstraction.before(into, timeless, one),
          abstraction.before(lost, false, one),
        ]),
      );
      const isIn = ({ ending }: Position, state: State) =>
        ending === 0 && abstraction.has(edge, state);
      const share = budget.share(Math.min(0.5, 2 / (found.length - done)));
      attempt(() => {
        const at = edge !== EMPTY && enter(inquiry, abstraction, edge, isIn, share);
        if (!at) return;
        const brief = shorten(inquiry.board, at, {}, isIn, share.share(0.3));
        const moves = allowedMoves(inquiry.board.goTo(brief));
        const suspects = moves.filter((move) => move === (one.move ?? move));
        springFrom(inquiry, brief, { slice: encoding.slice }, judge, share, suspects);
      });
    }
  };
  const stuck = mayStick ? sets.minus(positions, mayEnd) : EMPTY;
  show({ from: mayEnd, into: stuck, timeless: false }, stuck);
  if (mayDoom) {
    const mayRecover = rewinding.before(wide.leadingToEnding(inquiry.isWin));
    const into = sets.minus(
      abstraction.widen(landed),
      abstraction.widen(sets.and(mayRecover, encoding.valid())),
    );
    show({ from: mayWin, into, timeless: true }, sets.minus(sets.minus(positions, mayWin), stuck));
  }
  attempt(() => judgeDoom(inquiry, judge, budget.share(0.2)));

  const isSafe = (from: Bdd, timeless: boolean, sure: () => Bdd) => {
    const reached = sets.and(abstraction.after(from, timeless, unknown()), encoding.valid());
    return reached === EMPTY || sets.minus(reached, sure()) === EMPTY;
  };
  const losesIfTimeless = ({ timeless, alive }: Transition) =>
    sets.and(
      alive,
      space.endedBy(timeless, (ending) => !inquiry.isWin(ending)),
    );
  const noOther =
    space.sources(mayWin, losesIfTimeless) === EMPTY &&
    isSafe(mayEnd, false, () => space.surelyLeading(positions, () => true)) &&
    isSafe(mayWin, true, () =>
      rewinding.before(space.surelyLeading(wide.positions, inquiry.isWin)),
    );
  if (noOther) inquiry.refute("another trap");
}
