/**
 * Settles what one abstraction can. Its positions over-approximate play, so what none of them shows is
 * refuted, and one that leads to no ending is a dead end once a search gets there. That there is no
 * dead end takes an under-approximation too: each position must lead on by steps that are surely real.
 */

import { entry } from "../../collections";
import { endingAtZero, type State } from "../../play";
import { endingNumber, type Op } from "../../program";
import { type Bdd, EMPTY } from "../diagrams/diagrams";
import { attempt, type Budget } from "../model/budget";
import type { Position } from "../search/board";
import { search } from "../search/guided";
import { type Aim, ENDS, WINS } from "../search/listing";
import type { Abstraction } from "../symbolic/abstraction";
import { confirm, endingsFor, judgeBy, type Prospect } from "./dead-ends";
import type { Inquiry } from "./inquiry";

const ROUNDS = [0, 1, 2, 3];

/** Whether it is still open if the slot, being HP or SAN, can run out. */
export const mayRunOut = (slot: number, { program, openEndings, slice }: Inquiry) =>
  slice.fatal.includes(slot) &&
  openEndings.includes(endingNumber(program, endingAtZero(slot, program)));

export class Proof {
  constructor(
    private readonly inquiry: Inquiry,
    private readonly abstraction: Abstraction,
    private readonly budget: Budget,
  ) {}

  run(): void {
    const { inquiry, abstraction } = this;
    for (const ending of inquiry.openEndings) {
      if (!abstraction.mayEnd((other) => other === ending)) inquiry.refute(ending);
    }
    for (const content of [...inquiry.open]) {
      if (abstraction.beforeContent(content) === EMPTY) inquiry.refute(content);
    }
    inquiry.infer();
    const steps = [this.#stuck, this.#doomed, this.#luckless, this.#endings];
    for (const step of steps) {
      const share = this.budget.share(0.85);
      attempt(() => abstraction.space.sets.within(share, () => step.call(this, share)));
      inquiry.infer();
    }
  }

  #luckless(budget: Budget): void {
    const { inquiry, abstraction } = this;
    if (inquiry.luckless !== undefined) return;
    const needsOneOf = (checks: Op[], share: Budget) =>
      abstraction.space.sets.within(share, () => !abstraction.mayEndFailing(checks, inquiry.isWin));
    if (needsOneOf([...inquiry.relaxation.graph.successes.keys()], budget)) {
      inquiry.refute("luckless");
      inquiry.needsOneOf = needsOneOf;
    }
  }

  /** Searches again for the endings still open, now keeping to positions that may lead to them. */
  #endings(budget: Budget): void {
    const { inquiry, abstraction } = this;
    const { blurred, space } = abstraction;
    const vague = inquiry.slice.fatal.filter((slot) => space.encoding.coarse || blurred.has(slot));
    for (const ending of inquiry.openEndings) {
      if (
        vague.some(
          (slot) => endingAtZero(slot, inquiry.program) === inquiry.program.endings[ending - 1]?.id,
        )
      )
        continue;
      const leading = abstraction.leadingToEnding((other) => other === ending);
      const viable = (_: Position, state: State) => abstraction.has(leading, state);
      [0, 1].some((round) =>
        inquiry.seek(inquiry.board.origin, [ending], budget, round, { viable }),
      );
    }
  }

  #stuck(budget: Budget): void {
    const { inquiry, abstraction } = this;
    const { space, positions } = abstraction;
    if (inquiry.stuck !== undefined) return;
    if (
      attempt(() => space.sets.within(budget.share(0.7), () => abstraction.allLead(() => true)))
    ) {
      inquiry.refute("stuck");
      return;
    }
    const stuck = space.sets.minus(
      positions,
      abstraction.leadingToEnding(() => true),
    );
    if (stuck === EMPTY) return;
    const found = enter(
      inquiry,
      abstraction,
      stuck,
      (_, state) => abstraction.has(stuck, state),
      budget,
    );
    const prospect = prospectOf(inquiry, abstraction);
    inquiry.witness("stuck", found && confirm(inquiry, found, prospect, ENDS, budget));
  }

  #doomed(budget: Budget): void {
    const { inquiry, abstraction } = this;
    const { space, positions } = abstraction;
    const { sets } = space;
    if (inquiry.doomed !== undefined) return;
    const defeats = inquiry.possible(inquiry.defeats);
    const mayWin = abstraction.leadingToEnding(inquiry.isWin);
    const lost = sets.minus(positions, mayWin);
    // Where none is stuck, all that cannot win can lose.
    const mayLose =
      lost === EMPTY || inquiry.stuck === false
        ? positions
        : abstraction.leadingToEnding((ending) => defeats.includes(ending));
    const doomed = sets.and(lost, mayLose);
    const prospect = prospectOf(inquiry, abstraction);
    const witness = () => {
      const found = enter(
        inquiry,
        abstraction,
        doomed,
        (_, state) => abstraction.has(doomed, state),
        budget,
      );
      const first = found && confirm(inquiry, found, prospect, WINS, budget);
      const ends =
        first && (inquiry.stuck === false || judgeBy(inquiry, prospect)(first, ENDS, budget));
      return ends ? first : undefined;
    };
    if (doomed !== EMPTY) inquiry.witness("doomed", attempt(witness));
    if (inquiry.doomed === undefined && doomed === EMPTY && this.#allCanWin(mayLose))
      inquiry.refute("doomed");
  }

  #allCanWin(set: Bdd): boolean {
    const { isWin } = this.inquiry;
    const { space, positions } = this.abstraction;
    if (set === positions) return this.abstraction.allLead(isWin);
    const real = space.sets.and(set, space.encoding.valid());
    return space.sets.minus(real, space.surelyLeading(positions, isWin)) === EMPTY;
  }
}

/** It holds only for states among the abstraction's positions. */
export function prospectOf(inquiry: Inquiry, abstraction: Abstraction): Prospect {
  const { space, positions } = abstraction;
  const [hopeful, assured] = [new Map<Aim, Bdd>(), new Map<Aim, Bdd>()];
  const wanted = (aim: Aim) => (ending: number) => endingsFor(inquiry, aim).includes(ending);
  return {
    hopeless: (state, aim) =>
      !abstraction.has(
        entry(hopeful, aim, () => abstraction.leadingToEnding(wanted(aim))),
        state,
      ),
    assured: (state, aim, budget) => {
      const sure = () =>
        space.sets.within(budget, () => space.surelyLeading(positions, wanted(aim)));
      return abstraction.has(entry(assured, aim, sure), state);
    },
  };
}

/** A real way into a set of positions, which may hold only unreal ones. */
export function enter(
  inquiry: Inquiry,
  abstraction: Abstraction,
  set: Bdd,
  isIn: (position: Position, state: State) => boolean,
  budget: Budget,
): Position | undefined {
  const { board, relaxation } = inquiry;
  const goals = new Set([relaxation.graph.nodeFor(abstraction.landmark(set))]);
  const arrived = (position: Position, state: State) =>
    position.ending === 0 && isIn(position, state);
  let leading: Bdd | undefined;
  for (const round of ROUNDS) {
    if (round === 1)
      leading = attempt(() =>
        abstraction.space.sets.within(budget.share(0.4), () => abstraction.leadingTo(set)),
      );
    const viable = (_: Position, state: State) =>
      leading === undefined || abstraction.has(leading, state);
    const query = { from: board.origin, relaxation, goals, arrived, viable };
    const found = search(board, query, budget, round);
    if (found) return found;
  }
  return undefined;
}
