import type { Address, Command, Ending, Step } from "@casewright/schemas";
import { ACTOR, ENDING, type Move, type Program } from "../program";
import { memberFor, resolveCommand } from "./commands";
import { appointActor, commit } from "./commit";
import { DiceCup, seededDice } from "./dice-cup";
import { actorOf, isWithin } from "./evaluate";
import { type Decisions, type Force, LiveTable, OpenQuestion } from "./live-table";
import { changeOf, type Entry, type Happening } from "./log";
import { skillOf } from "./party";
import { asWritten, isOnOffer, type Question, questionOf } from "./question";
import type { Refusal } from "./refusal";
import { moveOfRuling, type Ruling } from "./ruling";
import { State } from "./state";
import { ACCEPT, type Asking } from "./table";

export type Result = { ok: true } | { ok: false; refusal: Refusal };
export type Order = Command | { do: "start" };

/** A commit that a question holds open. */
export interface Pending extends Decisions {
  command: Order | Ruling;
  op: Asking;
  /** It offers to push a secret roll that did not fail. */
  isFeint: boolean;
  /** The length of the log before it. */
  logLength: number;
}

const DONE: Result = { ok: true };

/** One game: a state, its dice and its log, moved on one commit at a time. */
export class Game {
  readonly state: State;
  readonly log: Entry[] = [];
  /** The field that produced each entry, by entry id. Entries loaded from a save have none. */
  readonly sources = new Map<number, Address>();
  turn = 0;
  /** The generator's state after the last whole commit. */
  dice: number[];
  pending: Pending | undefined;
  /** The latest commit as a walkthrough would have it, with every roll and answer so far. A ruling is a `start`. */
  lastStep: Step | undefined;
  /** The exit, action or page that the latest commit began with. */
  lastMove: Move | undefined;
  /** For walkthroughs and the author's debugger only. */
  force: Force | undefined;

  /** Nothing has happened yet: call `start`, unless a save is being loaded into it. */
  constructor(
    readonly program: Program,
    seed = 0,
  ) {
    this.state = new State(program);
    this.dice = seededDice(seed);
  }

  get ending(): Ending | undefined {
    return this.program.endings[this.state.get(ENDING) - 1];
  }

  get question(): Question | undefined {
    return this.pending && questionOf(this.state, this.pending.op);
  }

  /** The player arrives, and the world settles. */
  start(): Result {
    return this.play({ do: "start" });
  }

  /** Does a command whole, or refuses it and changes nothing. */
  play(command: Order | Ruling, decisions: Decisions = { answers: [], forced: [] }): Result {
    if (this.pending) return { ok: false, refusal: { code: "question" } };
    const resolution =
      command.do === "start" || command.do === "rule"
        ? { move: undefined, actor: memberFor(this.state, command) }
        : resolveCommand(this.state, command);
    if ("refusal" in resolution) return { ok: false, refusal: resolution.refusal };
    const { actor = actorOf(this.state) } = resolution;

    const turn = command.do === "start" ? this.turn : this.turn + 1;
    const logLength = this.log.length;
    const cup = new DiceCup(this.dice);
    const ruled = command.do === "rule" ? moveOfRuling(this.state, command) : undefined;
    const write = (happening: Happening, at?: Address) =>
      this.#write(turn, ruled ? { ...happening, forced: true } : happening, at);
    const table = new LiveTable(this.state, cup, decisions, this.force, write);
    try {
      if ("move" in resolution) {
        this.state.set(ACTOR, actor.index);
        commit(this.state, table, ruled ?? resolution.move);
      } else {
        const value = skillOf(this.state, actor, resolution.plainRoll.skill);
        const odds = { skillValue: value, difficulty: "regular", bonus: 0 } as const;
        table.rollCheck(odds, { ...resolution.plainRoll, who: actor.record.name, secret: false });
      }
      this.state.journal.length = 0;
      this.dice = cup.state;
      this.turn = turn;
    } catch (stop) {
      if (!(stop instanceof OpenQuestion)) throw stop;
      const { op, isFeint } = stop;
      const answers = decisions.answers.slice(0, isFeint ? undefined : table.answered);
      this.pending = { ...decisions, command, answers, op, isFeint, logLength };
    }
    this.lastMove = "move" in resolution ? resolution.move : undefined;
    const step: Step = command.do === "rule" ? { do: "start" } : Object.assign({}, command);
    if (table.rolls.length > 0) step.rolls = table.rolls;
    if (table.answered > 0) step.choose = decisions.answers.slice(0, table.answered);
    this.lastStep = step;
    return DONE;
  }

  /** Runs the open commit again from its beginning, with one more answer. */
  answer(text: string): Result {
    const { pending } = this;
    if (!pending) return { ok: false, refusal: { code: "no_question" } };
    const answer = asWritten(this.state, pending.op, text);
    if (!isOnOffer(this.state, pending.op, answer))
      return { ok: false, refusal: { code: "no_answer" } };
    this.abandon();
    const { command, answers, forced, feints = 0, isFeint } = pending;
    return isFeint
      ? this.play(command, { answers, forced, feints: feints + 1 })
      : this.play(command, { answers: [...answers, answer], forced, feints });
  }

  /** For a script, which knows how its rolls fall and so has no answers to feints. Returns their number. */
  passFeints(): number {
    let passed = 0;
    for (; this.pending?.isFeint; passed++) this.answer(ACCEPT);
    return passed;
  }

  /** Takes back the commit that a question holds open. */
  abandon(): void {
    if (!this.pending) return;
    this.state.rollBack();
    for (const { id } of this.log.splice(this.pending.logLength)) this.sources.delete(id);
    this.pending = undefined;
  }

  /** The debugger's way to set a slot. The world settles with the next command. */
  override(slot: number, value: number): Result {
    if (this.pending) return { ok: false, refusal: { code: "question" } };
    const from = this.state.get(slot);
    const to = this.program.slots.clamp(slot, value);
    const inner = this.program.things.get(this.program.slots.at(slot).id);
    if (inner?.slot === slot && isWithin(this.state, to, inner)) return DONE;
    this.state.set(slot, to);
    appointActor(this.state);
    this.state.journal.length = 0;
    const happening = from === to ? undefined : changeOf(this.program, slot, from, to);
    if (happening) this.#write(this.turn, { ...happening, forced: true });
    return DONE;
  }

  #write(turn: number, happening: Happening & { forced?: true }, at?: Address): void {
    const id = (this.log.at(-1)?.id ?? 0) + 1;
    this.log.push(Object.assign({ id }, happening, { turn }));
    if (at) this.sources.set(id, at);
  }
}

export function startGame(program: Program, seed = 0): Game {
  const game = new Game(program, seed);
  game.start();
  return game;
}
