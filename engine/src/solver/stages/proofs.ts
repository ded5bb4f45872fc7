import { endingAtZero, type State } from "../../play";
import { endingNumber, HP, SAN } from "../../program";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { Lens } from "../model/lens";
import type { Position } from "../search/board";
import { search } from "../search/guided";
import { type Bdd, EMPTY } from "../sets/diagrams";
import { Outline, Space } from "../sets/space";
import { confirm, doomBeforeDefeat } from "./dead-ends";

const ROUNDS = [0, 1, 2, 3];

/** Whether it is still open if the slot, being HP or SAN, can run out. */
const mayRunOut = (slot: number, { program, openEndings }: Inquiry) =>
  (slot === HP || slot === SAN) && openEndings.includes(endingNumber(program, endingAtZero(slot)));

/** Which long numbers to blur, from the coarsest view to the exact one. */
const BLURS: ((slot: number, inquiry: Inquiry) => boolean)[] = [
  () => true,
  (slot, inquiry) => slot !== HP || !mayRunOut(slot, inquiry),
  (slot, inquiry) => !mayRunOut(slot, inquiry),
  (slot, { survey }) => slot === survey.clock,
  () => false,
];

/**
 * Works on whole sets of positions. It begins with the clock, HP, SAN and other long numbers
 * blurred, and looks more closely only while something is still open.
 */
export function proveBySets(inquiry: Inquiry, budget: Budget): void {
  const { survey } = inquiry;
  const done = () => inquiry.complete && !inquiry.mayHideTrap;
  let seen: Lens | undefined;
  for (const exact of [false, true]) {
    const lens = new Lens(survey, [...inquiry.open.values()], exact);
    if (done() || lens.slots.size === seen?.slots.size) return;
    seen = lens;
    const starts = (visit: (state: State, lucky: boolean) => void) =>
      inquiry.forEachStart(lens, budget, (position, state, lucky) => {
        inquiry.note(position, state);
        if (position.ending === 0) visit(state, lucky);
        else if (!lucky && inquiry.isWin(position.ending)) inquiry.luckless ??= position;
      });
    const space = new Space(lens, starts, budget);
    const long = [...space.encoding.fields.values()].flatMap(({ slot, offsetBits }) =>
      offsetBits > 0 ? slot : [],
    );
    const tried = new Set<string>();
    for (const blur of BLURS) {
      const blurred = long.filter((slot) => blur(slot, inquiry));
      if (tried.has(blurred.join())) continue;
      tried.add(blurred.join());
      space.sets.budget = budget;
      new Proof(
        inquiry,
        new Outline(space, new Set(blurred)),
        budget,
        !exact && tried.size === 1,
      ).run();
      if (inquiry.complete) return;
    }
  }
}

class Proof {
  constructor(
    private readonly inquiry: Inquiry,
    private readonly outline: Outline,
    private readonly budget: Budget,
    private readonly coarsest: boolean,
  ) {}

  run(): void {
    const { inquiry, outline } = this;
    for (const ending of inquiry.openEndings) {
      if (outline.beforeEnding((other) => other === ending) === EMPTY)
        inquiry.endings.set(ending, false);
    }
    for (const content of [...inquiry.open.values()]) {
      if (outline.beforeContent(content) === EMPTY) inquiry.ruleOut(content);
    }
    inquiry.infer();
    const steps = [this.#stuck, this.#doomed, this.#luckless, this.#endings];
    for (const step of steps) {
      const share = this.budget.share(0.6);
      outline.space.sets.budget = share;
      attempt(() => step.call(this, share));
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
      const leading = outline.leadingTo(outline.beforeEnding((other) => other === ending));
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
    const stuck = space.sets.minus(positions, outline.leadingTo(outline.beforeEnding(possible)));
    if (stuck === EMPTY) {
      if (space.surelyLeads(positions, () => true, positions)) inquiry.stuck = false;
      return;
    }
    const found = this.#enter(stuck, (_, state) => outline.has(stuck, state), budget);
    inquiry.stuck =
      found && confirm(inquiry, found, "stuck", (state) => outline.has(stuck, state), budget);
  }

  #doomed(budget: Budget): void {
    const { inquiry, outline } = this;
    const { space, positions } = outline;
    const { sets } = space;
    if (inquiry.doomed !== undefined && !inquiry.mayHideTrap) return;
    const isDefeat = (ending: number) =>
      !inquiry.isWin(ending) && inquiry.endings.get(ending) !== false;
    const mayWin = outline.leadingTo(outline.beforeEnding(inquiry.isWin));
    const lost = sets.minus(positions, mayWin);
    // Where none is stuck, all that cannot win can lose.
    const mayLose =
      lost === EMPTY || inquiry.stuck === false
        ? positions
        : outline.leadingTo(outline.beforeEnding(isDefeat));
    const doomed = sets.and(lost, mayLose);
    const witness = (set: Bdd, allowed: (position: Position) => boolean) => {
      const found = this.#enter(
        set,
        (position, state) => outline.has(doomed, state) && allowed(position),
        budget,
      );
      return (
        found && confirm(inquiry, found, "doomed", (state) => outline.has(lost, state), budget)
      );
    };

    const { clock } = inquiry.survey;
    const timeless = !inquiry.timed || outline.blurred.has(clock as number) || this.coarsest;
    if (timeless && !inquiry.trapFree) {
      const traps =
        doomed === EMPTY || !inquiry.timed
          ? doomed
          : sets.and(doomed, outline.enteredFrom(mayWin, clock));
      const trap =
        traps === EMPTY ? undefined : witness(traps, (position) => !inquiry.crossesTime(position));
      inquiry.trapFree = traps === EMPTY;
      inquiry.trapShown = trap !== undefined;
      inquiry.doomed = trap ?? inquiry.doomed;
    }
    if (doomed !== EMPTY) inquiry.doomed ??= attempt(() => witness(doomed, () => true));
    if (this.coarsest)
      inquiry.doomed ??= attempt(() => doomBeforeDefeat(inquiry, budget.share(0.25)));
    if (
      inquiry.doomed === undefined &&
      doomed === EMPTY &&
      space.surelyLeads(mayLose, inquiry.isWin, positions)
    ) {
      inquiry.doomed = false;
    }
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
      if (round > 0) leading ??= outline.leadingTo(set);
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
