import type { State } from "../../play";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { Lens } from "../model/lens";
import type { Position } from "../search/board";
import { search } from "../search/guided";
import { type Bdd, EMPTY } from "../sets/diagrams";
import { Outline, Space } from "../sets/space";
import { confirm, doomBeforeDefeat } from "./dead-ends";

const ROUNDS = [0, 1, 2, 3, 4];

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
    const blurs = [long, long.filter((slot) => slot === survey.clock), []];
    for (const [level, blurred] of blurs.entries()) {
      if (done() || blurred.length === blurs[level - 1]?.length) continue;
      space.sets.budget = budget;
      new Proof(inquiry, new Outline(space, new Set(blurred)), budget).run();
      if (inquiry.complete) return;
    }
  }
}

class Proof {
  constructor(
    private readonly inquiry: Inquiry,
    private readonly outline: Outline,
    private readonly budget: Budget,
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
    for (const ending of inquiry.openEndings) {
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
    const mayLose = lost === EMPTY ? positions : outline.leadingTo(outline.beforeEnding(isDefeat));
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
    const timeless = clock === undefined || !inquiry.timed || outline.blurred.has(clock);
    const traps =
      doomed === EMPTY || !inquiry.timed
        ? doomed
        : sets.and(doomed, outline.enteredFrom(mayWin, clock));
    if (traps === EMPTY) inquiry.trapFree = true;
    else if (timeless) {
      const trap = witness(traps, (position) => !inquiry.crossesTime(position));
      inquiry.trapShown = trap !== undefined;
      inquiry.doomed = trap ?? inquiry.doomed;
    }
    if (doomed !== EMPTY) inquiry.doomed ??= attempt(() => witness(doomed, () => true));
    inquiry.doomed ??= attempt(() => doomBeforeDefeat(inquiry, budget.share(0.6)));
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
