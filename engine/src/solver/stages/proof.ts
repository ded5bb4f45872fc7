import { endingAtZero, type State } from "../../play";
import { endingNumber, HP, SAN } from "../../program";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import type { Position } from "../search/board";
import { search } from "../search/guided";
import { type Bdd, EMPTY } from "../sets/diagrams";
import type { Outline } from "../sets/outline";
import { canLose, confirm, doomBeforeDefeat, type Prospect } from "./dead-ends";

const ROUNDS = [0, 1, 2, 3];

/** Whether it is still open if the slot, being HP or SAN, can run out. */
export const mayRunOut = (slot: number, { program, openEndings }: Inquiry) =>
  (slot === HP || slot === SAN) && openEndings.includes(endingNumber(program, endingAtZero(slot)));

/** Settles what one outline of the positions can. */
export class Proof {
  constructor(
    private readonly inquiry: Inquiry,
    private readonly outline: Outline,
    private readonly budget: Budget,
    private readonly coarsest: boolean,
  ) {}

  run(): void {
    const { inquiry, outline } = this;
    for (const ending of inquiry.openEndings) {
      if (!outline.mayEnd((other) => other === ending)) inquiry.endings.set(ending, false);
    }
    for (const content of [...inquiry.open.values()]) {
      if (outline.beforeContent(content) === EMPTY) inquiry.ruleOut(content);
    }
    inquiry.infer();
    const steps = [this.#stuck, this.#doomed, this.#luckless, this.#endings];
    for (const step of steps) {
      const share = this.budget.share(0.6);
      attempt(() => outline.space.sets.within(share, () => step.call(this, share)));
      inquiry.infer();
    }
  }

  #luckless(): void {
    const { inquiry } = this;
    if (inquiry.luckless === undefined && !this.outline.mayEndWithoutLuck(inquiry.isWin))
      inquiry.luckless = false;
  }

  /** Searches again for the endings still open, now keeping to positions that may lead to them. */
  #endings(budget: Budget): void {
    const { inquiry, outline } = this;
    const vague = [...outline.blurred].filter((slot) => mayRunOut(slot, inquiry));
    for (const ending of inquiry.openEndings) {
      if (vague.some((slot) => endingAtZero(slot) === inquiry.program.endings[ending - 1]?.id))
        continue;
      const leading = outline.leadingToEnding((other) => other === ending);
      const viable = (_: Position, state: State) => outline.has(leading, state);
      [0, 1].some((round) =>
        inquiry.seek(inquiry.board.origin, [ending], budget, round, { viable }),
      );
    }
  }

  #stuck(budget: Budget): void {
    const { inquiry, outline } = this;
    const { space, positions } = outline;
    if (inquiry.stuck !== undefined) return;
    const possible = (ending: number) => inquiry.endings.get(ending) !== false;
    const stuck = space.sets.minus(positions, outline.leadingToEnding(possible));
    if (stuck === EMPTY) {
      if (outline.allLead(() => true)) inquiry.stuck = false;
      return;
    }
    const found = this.#enter(stuck, (_, state) => outline.has(stuck, state), budget);
    inquiry.stuck =
      found && confirm(inquiry, found, this.#prospect(inquiry.allEndings, stuck), budget);
  }

  #doomed(budget: Budget): void {
    const { inquiry, outline, coarsest } = this;
    const { space, positions } = outline;
    const { sets } = space;
    if (inquiry.doomed !== undefined && !inquiry.mayHideTrap) return;
    const defeats = inquiry.possible(inquiry.defeats);
    const mayWin = outline.leadingToEnding(inquiry.isWin);
    const lost = sets.minus(positions, mayWin);
    // Where none is stuck, all that cannot win can lose.
    const mayLose =
      lost === EMPTY || inquiry.stuck === false
        ? positions
        : outline.leadingToEnding((ending) => defeats.includes(ending));
    const doomed = sets.and(lost, mayLose);
    const prospect = this.#prospect(inquiry.wins, lost);
    const witness = (set: Bdd, allowed: (position: Position) => boolean) => {
      const found = this.#enter(
        set,
        (position, state) => outline.has(doomed, state) && allowed(position),
        budget,
      );
      const first = found && confirm(inquiry, found, prospect, budget);
      return first && (inquiry.stuck === false || canLose(inquiry, first, budget))
        ? first
        : undefined;
    };

    // With the clock blurred, no win is lost to it but by passing a time that something tests.
    const { clock } = inquiry.survey;
    if (inquiry.timed && !inquiry.trapFree && (coarsest || outline.blurred.has(clock as number))) {
      const traps = doomed === EMPTY ? EMPTY : sets.and(doomed, outline.enteredFrom(mayWin, clock));
      const trap =
        traps === EMPTY ? undefined : witness(traps, (position) => !inquiry.crossesTime(position));
      inquiry.trapFree = traps === EMPTY && outline.seesAllBut([HP, SAN, clock]);
      inquiry.trapShown = !!trap && outline.has(traps, inquiry.board.goTo(trap));
      inquiry.doomed = trap ?? inquiry.doomed;
    }
    if (doomed !== EMPTY) inquiry.doomed ??= attempt(() => witness(doomed, () => true));
    if (coarsest) inquiry.doomed ??= attempt(() => doomBeforeDefeat(inquiry, budget.share(0.25)));
    if (inquiry.doomed === undefined && doomed === EMPTY && this.#allCanWin(mayLose))
      inquiry.doomed = false;
  }

  #allCanWin(set: Bdd): boolean {
    const { isWin } = this.inquiry;
    const { space, positions } = this.outline;
    if (set === positions) return this.outline.allLead(isWin);
    const real = space.sets.and(set, space.encoding.valid());
    return space.sets.minus(real, space.surelyLeading(positions, isWin)) === EMPTY;
  }

  #prospect(wanted: number[], hopeless: Bdd): Prospect {
    const { outline } = this;
    const { space } = outline;
    let assured: Bdd | undefined;
    return {
      endings: this.inquiry.possible(wanted),
      hopeless: (state) => outline.has(hopeless, state),
      assured: (state, budget) => {
        assured ??= space.sets.within(budget, () =>
          space.surelyLeading(outline.positions, (ending) => wanted.includes(ending)),
        );
        return outline.has(assured, state);
      },
    };
  }

  /** A real way into a set of positions, which may hold only unreal ones. */
  #enter(
    set: Bdd,
    isIn: (position: Position, state: State) => boolean,
    budget: Budget,
  ): Position | undefined {
    const { inquiry, outline } = this;
    const { board, relaxation } = inquiry;
    const goals = new Set([relaxation.graph.nodeFor(outline.landmark(set))]);
    const arrived = (position: Position, state: State) =>
      position.ending === 0 && isIn(position, state);
    let leading: Bdd | undefined;
    for (const round of ROUNDS) {
      if (round === 1)
        leading = attempt(() =>
          outline.space.sets.within(budget.share(0.4), () => outline.leadingTo(set)),
        );
      const viable = (_: Position, state: State) =>
        leading === undefined || outline.has(leading, state);
      const found = search(
        board,
        { from: board.origin, relaxation, goals, arrived, viable },
        budget,
        round,
      );
      if (found) return found;
    }
    return undefined;
  }
}
