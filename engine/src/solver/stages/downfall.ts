/**
 * Finds witnesses for `dead` and `insane`, where only HP or SAN running out brings them. That may take
 * nearly every loss in the story, so it seeks one loss at a time, and forgoes none while it has a choice.
 */
import { addTo, entry } from "../../collections";
import { holds, type State } from "../../play";
import type { Member, Move, Op } from "../../program";
import { attempt, type Budget } from "../model/budget";
import { type Exhaustion, exhaustionsOf } from "../model/exhaustion";
import type { Position } from "../search/board";
import { search } from "../search/guided";
import { scramble } from "../search/novelty";
import { forEachOutcome } from "../search/outcomes";
import type { Query } from "../search/query";
import type { Inquiry } from "./inquiry";

/** In moves: a point of loss that is forgone, a minute of waiting, and turning to the other members. */
const [WORTH_OF_A_LOSS, WORTH_OF_A_MINUTE, WORTH_OF_A_DETOUR] = [1, 0.1, 20];
const BOUNDLESS = 1e9;
const MOST_TRIES = 12;

/** Losses to seek together, and their nodes in the relaxed graph. */
interface Errand {
  ops: Op[];
  goals: Set<number>;
  /** In moves. Below 0 it is urgent, and done whatever it forgoes. */
  delay: number;
}

interface Plight {
  position: Position;
  surplus: number;
  /** What all who stand have still to lose. */
  left: number;
}

/** Makes a stage that tries each member who can be the last to stand, the frailest first and longest. */
export function downfallSeeker(inquiry: Inquiry): (budget: Budget) => void {
  let downfalls: Downfall[] | undefined;
  return (budget) => {
    const { board, relaxation, openEndings } = inquiry;
    const surplus = (way: Exhaustion) => Math.min(BOUNDLESS, way.surplus(board.goTo(board.origin)));
    downfalls ??= openEndings.flatMap((ending) =>
      (exhaustionsOf(relaxation, ending) ?? [])
        .filter((way) => surplus(way) >= 0)
        .sort((a, b) => surplus(b) - surplus(a))
        .map((way) => new Downfall(inquiry, ending, way)),
    );
    for (const [at, downfall] of downfalls.entries()) {
      const waiting = downfalls.slice(at).filter(({ isOpen }) => isOpen);
      attempt(() => downfall.seek(budget.share(2 / (waiting.length + 1))));
    }
  };
}

class Downfall {
  readonly #errands: Errand[];
  #tries = 0;
  #at: Plight | undefined;
  /** The errands of this try that failed, or forwent something. */
  readonly #putOff = new Set<Errand>();
  /** The first that failed, which was likely left until too late. */
  #late: Errand | undefined;

  /** There is an errand for each record that takes from the last to stand, and one for all that wounds the others. */
  constructor(
    private readonly inquiry: Inquiry,
    private readonly ending: number,
    private readonly way: Exhaustion,
  ) {
    const { survey, program, relaxation } = inquiry;
    const { lastStraws, runs } = relaxation.graph;
    const lossesOf = (slot: number) => survey.writersOf(slot).filter((op) => lastStraws.has(op));
    const errand = (ops: Op[], delay: number) => {
      const goals = new Set(ops.map((op) => relaxation.graph.goalAt(runs.get(op) as number)));
      return { ops, goals, delay };
    };
    const byRecord = new Map<string, Op[]>();
    for (const op of lossesOf(way.slot)) addTo(byRecord, `${op.at.table} ${op.at.index}`, op);
    const wounds = program.members.flatMap((one) =>
      one === way.last ? [] : lossesOf(this.#weakSpot(one)),
    );
    this.#errands = [...byRecord.values()].map((ops) => errand(ops, 0));
    this.#errands.push(errand(wounds, WORTH_OF_A_DETOUR));
  }

  get isOpen(): boolean {
    return this.inquiry.answer(this.ending) === undefined && this.#tries < MOST_TRIES;
  }

  /** Goes on where the budget stopped it last. */
  seek(budget: Budget): void {
    while (this.isOpen) {
      this.#at = this.#at
        ? this.#next(this.#at, budget)
        : this.#worstOf(this.inquiry.board.origin, undefined, Infinity, budget);
      if (this.#at) continue;
      this.#tries++;
      if (this.#late) this.#late.delay = -1e4 * this.#tries;
      this.#late = undefined;
      this.#putOff.clear();
    }
  }

  /** Undefined ends the try. */
  #next(from: Plight, budget: Budget): Plight | undefined {
    const { board, relaxation } = this.inquiry;
    const state = board.goTo(from.position);
    const farness = (errand: Errand, at: number) => {
      const {
        moves = Infinity,
        wait = 0,
        lull = 0,
      } = relaxation.estimate(state, errand.goals) ?? {};
      // Each try comes to another order.
      const noise = Math.abs(scramble(at, this.#tries)) % (1 + 2 * this.#tries);
      const delay = this.#putOff.has(errand) ? BOUNDLESS : errand.delay;
      return moves + (wait + lull) * WORTH_OF_A_MINUTE + noise + delay;
    };
    const nearest = this.#errands
      .map((errand, at) => ({ errand, far: farness(errand, at) }))
      .filter(({ far }) => far < Infinity)
      .sort((a, b) => a.far - b.far);
    const wasteful: Plight[] = [];
    let failures = 0;
    for (const { errand } of nearest) {
      const found = this.#suffer(from, errand, budget);
      if (!this.isOpen) return undefined;
      if (found && (found.surplus >= from.surplus || errand.delay < 0)) return found;
      this.#putOff.add(errand);
      if (!found && errand.delay >= 0) this.#late ??= errand;
      if (found) wasteful.push(found);
      // Failing is slow, so the first tries give up soon.
      else if (++failures > 1 + this.#tries) break;
    }
    return wasteful.sort((a, b) => b.surplus - a.surplus)[0];
  }

  /** Heads for the errand, and stops at any loss on the way that forgoes nothing. */
  #suffer(from: Plight, { ops, goals }: Errand, budget: Budget): Plight | undefined {
    const { inquiry } = this;
    const known = new Map<Position, number>();
    const surplus = (position: Position, state: State) =>
      entry(known, position, () => this.#surplus(state));
    const query: Query = {
      from: from.position,
      relaxation: inquiry.relaxation,
      goals,
      favourite: this.way.last,
      viable: (position, state) => surplus(position, state) >= 0,
      further: (position, state) => (from.surplus - surplus(position, state)) * WORTH_OF_A_LOSS,
      arrived: (position, state) => {
        inquiry.note(position, state);
        if (position.ending !== 0 || this.#left(state) >= from.left) return !this.isOpen;
        const isDone = position.ran.some((op) => ops.includes(op));
        return surplus(position, state) >= (isDone ? 0 : from.surplus);
      },
    };
    const found = search(inquiry.board, query, budget);
    return found && this.#worstOf(found.parent as Position, found.move, from.left, budget);
  }

  /** Of the commit's outcomes that leave less than `before`, the one that forgoes the least and then takes the most. */
  #worstOf(from: Position, move: Move | undefined, before: number, budget: Budget) {
    const { board, slice } = this.inquiry;
    const state = board.goTo(from);
    const plights: Plight[] = [];
    const manner = { slice, sparse: true, favourite: this.way.last };
    forEachOutcome(state, manner, move, budget, (table) => {
      const [position, left] = [board.capture(move, table), this.#left(state)];
      this.inquiry.note(position, state);
      const surplus = position.ending === 0 && left < before ? this.#surplus(state) : -1;
      if (surplus >= 0) plights.push({ position, surplus, left });
    });
    return plights.sort((a, b) => b.surplus - a.surplus || a.left - b.left)[0];
  }

  #weakSpot({ hp, san }: Member): number {
    return this.inquiry.slice.fatal.includes(hp) ? hp : san;
  }

  #left(state: State): number {
    const { last, slot } = this.way;
    const others = state.program.members.filter((one) => one !== last && holds(state, one.stands));
    return others.reduce((sum, one) => sum + state.get(this.#weakSpot(one)), state.get(slot));
  }

  #surplus(state: State): number {
    return holds(state, this.way.last.stands) ? Math.min(BOUNDLESS, this.way.surplus(state)) : -1;
  }
}
