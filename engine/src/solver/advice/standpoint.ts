/**
 * Where a saved game stands, as the start of a program of its own. A ruling can lead where play
 * never would, so nothing that was worked out from the scenario's own start may be taken to hold.
 */
import type { Command, Save, Step } from "@casewright/schemas";
import {
  type Asking,
  commit,
  type Game,
  loadGame,
  memberFor,
  moveOfRuling,
  type Rolling,
} from "../../play";
import { ACTOR, type Move, type Op, type Program, type Roll } from "../../program";
import type { Odds, Term } from "../../rules";
import type { Budget } from "../model/budget";
import { movesOnOffer } from "../search/actors";
import type { Position } from "../search/board";
import { ForkingTable, forEachOutcome } from "../search/outcomes";
import { Inquiry } from "../stages/inquiry";

/** One way in which the next commit can go. */
export interface Sequel {
  command: Command | { do: "start" };
  /** The answers that are still to be given. */
  choose: string[];
  position: Position;
  /** The open commit played to its end, if there is one. */
  step?: Step;
}

export class Standpoint {
  readonly inquiry: Inquiry;
  /** Undefined while a question holds a commit open. */
  readonly here: Position | undefined;
  readonly #game: Game;
  readonly #pending: Game["pending"];

  constructor(program: Program, save: Save) {
    const { game } = loadGame(program, save);
    this.#game = game;
    this.#pending = game.pending;
    game.abandon();
    this.inquiry = new Inquiry({ ...program, slots: program.slots.startingAt(game.state.values) });
    this.here = this.#pending ? undefined : this.inquiry.board.capture();
  }

  /** Each command on offer, or each way to finish the open one, with the dice at their extremes. */
  sequels(budget: Budget): Sequel[] {
    const { board, exactSlice: slice } = this.inquiry;
    const sequels: Sequel[] = [];
    if (!this.here) return this.#completions(budget);
    const state = board.goTo(this.here);
    for (const move of movesOnOffer(state)) {
      forEachOutcome(state, { slice, sparse: true }, move, budget, (table) => {
        const position = board.capture(move, table);
        sequels.push({ command: move.command, choose: table.answers, position });
      });
    }
    return sequels;
  }

  #completions(budget: Budget): Sequel[] {
    const { state: live, lastStep, lastMove } = this.#game;
    const { command: given } = this.#pending as NonNullable<Game["pending"]>;
    const { rolls = [], choose: answered = [] } = lastStep ?? {};
    const move = given.do === "rule" ? moveOfRuling(live, given) : lastMove;
    const actor = memberFor(live, given)?.index ?? 0;

    /** Repeats the dice and answers that there have been, and forks from there. */
    class Resumed extends ForkingTable {
      override play(_move: Move | undefined): void {
        this.state.set(ACTOR, actor);
        commit(this.state, this, move);
      }

      override percentile(odds: Odds, op: Rolling, roll?: Roll): number {
        return repeat(rolls, this.rolls) ?? super.percentile(odds, op, roll);
      }

      override sum(term: Term, op: Op): number {
        return repeat(rolls, this.rolls) ?? super.sum(term, op);
      }

      override answer(op: Asking): string {
        return repeat(answered, this.answers) ?? super.answer(op);
      }
    }

    const { board } = this.inquiry;
    const command = lastMove?.command ?? { do: "start" as const };
    const sequels: Sequel[] = [];
    const visit = (table: ForkingTable) => {
      const step = { ...(lastStep as Step), rolls: table.rolls, choose: table.answers };
      const choose = table.answers.slice(answered.length);
      sequels.push({ command, choose, position: board.capture(), step });
    };
    const [state, manner] = [board.goTo(board.origin), { sparse: true }];
    forEachOutcome(
      state,
      manner,
      undefined,
      budget,
      visit,
      (choose) => new Resumed(state, manner, choose),
    );
    return sequels;
  }
}

/** The next of the script that is not yet done, which is then done. */
function repeat<Value>(script: Value[], done: Value[]): Value | undefined {
  const next = script[done.length];
  if (next !== undefined) done.push(next);
  return next;
}
