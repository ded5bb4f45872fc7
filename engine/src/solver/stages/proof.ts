import { endingAtZero, type State } from "../../play";
import { endingNumber, HP, type Op, SAN } from "../../program";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { entry } from "../model/survey";
import type { Position } from "../search/board";
import { type Aim, ENDS, WINS } from "../search/exhaustive";
import { search } from "../search/guided";
import { type Bdd, EMPTY } from "../sets/diagrams";
import type { Outline } from "../sets/outline";
import { confirm, doomBeforeDefeat, endingsFor, judgeBy, type Prospect } from "./dead-ends";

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

  #luckless(budget: Budget): void {
    const { inquiry, outline } = this;
    if (inquiry.luckless !== undefined) return;
    const needsOneOf = (checks: Op[], share: Budget) =>
      outline.space.sets.within(share, () => !outline.mayEndFailing(checks, inquiry.isWin));
    if (needsOneOf([...inquiry.relaxation.graph.successes.keys()], budget))
      Object.assign(inquiry, { luckless: false, needsOneOf });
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
    const stuck = space.sets.minus(
      positions,
      outline.leadingToEnding(() => true),
    );
    if (stuck === EMPTY) {
      if (outline.allLead(() => true)) inquiry.stuck = false;
      return;
    }
    const found = enter(inquiry, outline, stuck, (_, state) => outline.has(stuck, state), budget);
    inquiry.stuck = found && confirm(inquiry, found, prospectOf(inquiry, outline), ENDS, budget);
  }

  #doomed(budget: Budget): void {
    const { inquiry, outline, coarsest } = this;
    const { space, positions } = outline;
    const { sets } = space;
    if (inquiry.doomed !== undefined) return;
    const defeats = inquiry.possible(inquiry.defeats);
    const mayWin = outline.leadingToEnding(inquiry.isWin);
    const lost = sets.minus(positions, mayWin);
    // Where none is stuck, all that cannot win can lose.
    const mayLose =
      lost === EMPTY || inquiry.stuck === false
        ? positions
        : outline.leadingToEnding((ending) => defeats.includes(ending));
    const doomed = sets.and(lost, mayLose);
    const prospect = prospectOf(inquiry, outline);
    const witness = () => {
      const found = enter(
        inquiry,
        outline,
        doomed,
        (_, state) => outline.has(doomed, state),
        budget,
      );
      const first = found && confirm(inquiry, found, prospect, WINS, budget);
      const ends =
        first && (inquiry.stuck === false || judgeBy(inquiry, prospect)(first, ENDS, budget));
      return ends ? first : undefined;
    };
    if (doomed !== EMPTY) inquiry.doomed = attempt(witness);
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
}

/** It holds only for states among the outline's positions. */
export function prospectOf(inquiry: Inquiry, outline: Outline): Prospect {
  const { space, positions } = outline;
  const [hopeful, assured] = [new Map<Aim, Bdd>(), new Map<Aim, Bdd>()];
  const wanted = (aim: Aim) => (ending: number) => endingsFor(inquiry, aim).includes(ending);
  return {
    hopeless: (state, aim) =>
      !outline.has(
        entry(hopeful, aim, () => outline.leadingToEnding(wanted(aim))),
        state,
      ),
    assured: (state, aim, budget) => {
      const sure = () =>
        space.sets.within(budget, () => space.surelyLeading(positions, wanted(aim)));
      return outline.has(entry(assured, aim, sure), state);
    },
  };
}

/** A real way into a set of positions, which may hold only unreal ones. */
export function enter(
  inquiry: Inquiry,
  outline: Outline,
  set: Bdd,
  isIn: (position: Position, state: State) => boolean,
  budget: Budget,
): Position | undefined {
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
    const quest = { from: board.origin, relaxation, goals, arrived, viable };
    const found = search(board, quest, budget, round);
    if (found) return found;
  }
  return undefined;
}
