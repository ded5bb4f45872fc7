import type { Condition, Outcome, Save, Step, Walkthrough } from "@casewright/schemas";
import {
  type Force,
  Game,
  type Loss,
  loadGame,
  type Order,
  type Result,
  type Ruling,
  saveGame,
} from "../play";
import { castOf, type Program } from "../program";
import { isGuest } from "../sheet";
import { type Wishes, wishedRoll } from "./forcing";
import { lastEntryId, type Moment, openLabels, type Played, recordStep } from "./moment";
import { type Difference, expecting, replayMoment, withoutUnmet } from "./replay";
import { followRewording } from "./rewording";
import { applySetting, type Setting } from "./setting";

/** Where a timeline begins: a new game, with any values set first, or a save. */
export interface Origin {
  seed?: number;
  setup?: Setting[];
  save?: Save;
}

/** A point in a timeline: a moment's key, and how many of its questions had been answered. */
export interface Bookmark {
  key: number;
  answers: number;
}

/** How many moments can be gone back to. Past it, the oldest quarter is folded into a save. */
const HISTORY_LIMIT = 1000;
const START = { do: "start" } as const;

/** A playtest: a game, and the moments that led to it, which can be gone back to and played again. */
export class Timeline {
  game!: Game;
  /** The moments up to the present. The first is the start, or the save that was loaded. */
  played: Played[] = [];
  /** What the save named that the scenario no longer has. */
  losses: Loss[] = [];
  /** Where the latest replay stopped short, as a position in `script`. */
  stop: { at: number; difference: Difference } | undefined;
  wishes: Wishes = {};
  /** An outcome that was wished for in the latest command, and that no roll could give. */
  unmetWish: Outcome | undefined;

  #origin: Origin;
  #script: Moment[];
  /** How many moments a replay tries to reach. */
  #goal: number;
  #keys = 0;
  /** The step number of the first moment. */
  #firstStep: number;
  /** The steps that were folded away; undefined once no walkthrough could lead here. */
  #folded: Step[] | undefined;

  constructor(
    public program: Program,
    origin: Origin = {},
    steps: readonly Step[] = [],
    private readonly limit = HISTORY_LIMIT,
  ) {
    this.#origin = origin;
    this.#folded = origin.save || origin.setup?.length ? undefined : [];
    const given = steps[0]?.do === "start";
    this.#firstStep = Number(given);
    const resumed = origin.save !== undefined;
    this.#script = (given ? steps : [START, ...steps]).map((step, position) => ({
      key: this.#keys++,
      step,
      resumed: resumed && position === 0,
    }));
    this.#goal = this.#script.length;
    this.#replay();
    // A question at the start of a game that nobody scripted is no fault.
    if (steps.length === 0) this.#settle(this.played);
  }

  /** Every moment, with those after the present that `goTo` or `goOn` can play again. */
  get script(): readonly Moment[] {
    return this.#script;
  }

  get origin(): Origin {
    return this.#origin;
  }

  /** The number that the moment at a position in `script` has, or would have, in a walkthrough. */
  stepNumber(position: number): number {
    return Math.max(1, this.#firstStep + position);
  }

  /** A refused command changes nothing. Any other drops the moments after the present. */
  play(order: Order | Ruling, dice = this.#wishedDice): Result {
    const since = lastEntryId(this.game);
    const result = this.#rolling(dice, () => this.game.play(order));
    const deed = order.do === "rule" ? { step: START, ruling: order } : { step: order };
    if (result.ok) this.#append(recordStep(this.game, { key: this.#keys++, ...deed }, since, []));
    return result;
  }

  answer(text: string, dice = this.#wishedDice): Result {
    const labels = openLabels(this.game);
    const result = this.#rolling(dice, () => this.game.answer(text));
    const open = this.played.at(-1);
    if (!result.ok || !open?.step) return result;
    const answered = recordStep(this.game, open, open.since, [
      ...(open.upshot?.labels ?? []),
      labels,
    ]);
    // Answering a question that an edit added leaves the later steps to go on with.
    const later = this.stop ? this.#script.slice(this.played.length) : [];
    this.#settle(this.played.with(-1, answered), later);
    return result;
  }

  /** Sets a value by hand. The world settles with the next command. */
  set(setting: Setting): Result {
    const since = lastEntryId(this.game);
    const result = applySetting(this.game, setting);
    const until = lastEntryId(this.game);
    if (result.ok) this.#append({ key: this.#keys++, setting, turn: this.game.turn, since, until });
    return result;
  }

  /** Replaces what the latest step expects. */
  expect(conditions: Condition[]): void {
    const latest = this.played.at(-1);
    if (!latest?.step) return;
    const changed = { ...latest, step: expecting(latest.step, conditions) };
    this.#script = this.#script.with(this.played.length - 1, changed);
    this.#replay();
  }

  /** Goes back, or forward again, to just after the moment at that position in `script`. */
  goTo(position: number): void {
    this.#goal = Math.max(1, Math.min(this.#script.length, position + 1));
    this.#replay();
  }

  /** Plays these moments from the origin, in place of all that it has. */
  adopt(moments: readonly Moment[]): void {
    this.#script = [...moments];
    this.#keys = moments.reduce((next, { key }) => Math.max(next, key + 1), this.#keys);
    this.#goal = moments.length;
    this.#replay();
  }

  /** The present, to the answer: a moment with an open question goes on after it. */
  get bookmark(): Bookmark {
    const { key = 0, step } = this.played.at(-1) ?? {};
    return { key, answers: step?.choose?.length ?? 0 };
  }

  /** Whether the way to the present leads through there. */
  hasReached({ key, answers }: Bookmark): boolean {
    return this.played.some(
      (each) => each.key === key && (each.step?.choose?.length ?? 0) >= answers,
    );
  }

  /** Going back into a moment opens its question again, and drops all that came after. */
  returnTo({ key, answers }: Bookmark): void {
    const position = this.#script.findIndex((moment) => moment.key === key);
    const moment = this.#script[position];
    if (!moment) return;
    if (moment.step && moment.upshot && answers < (moment.step.choose?.length ?? 0)) {
      const { expect, ending, choose, ...step } = moment.step;
      const reopened = {
        ...moment,
        step: { ...step, choose: choose?.slice(0, answers) },
        upshot: { ...moment.upshot, open: true },
      };
      this.#script = [...this.#script.slice(0, position), reopened];
    }
    this.goTo(position);
  }

  /** Takes what happened where the replay stopped as the truth, and plays the rest. */
  goOn(): void {
    const { stop } = this;
    if (stop) this.#script = this.#script.toSpliced(stop.at, 1, ...this.#accepted().slice(stop.at));
    this.goTo(this.#script.length - 1);
  }

  /** Takes the present as the truth, and drops all that came after. */
  branch(): void {
    this.#settle(this.#accepted());
  }

  /** Plays everything again on an edited scenario, as far as it goes as it did. */
  recompile(program: Program): void {
    const follow = followRewording(this.program, program);
    this.#script = follow.moments(this.#script);
    this.#origin = { ...this.#origin, setup: this.#origin.setup?.map(follow.setting) };
    this.#folded = this.#folded?.map((step) => follow.step(step));
    this.program = program;
    this.#replay();
  }

  /** Why the way to the present cannot be kept as a walkthrough, if it cannot. */
  get unrecordable(): "guest" | "origin" | "setting" | "question" | undefined {
    if (this.program.members.some(({ record }) => isGuest(record))) return "guest";
    if (!this.#folded) return "origin";
    if (!this.played.every(isCommand)) return "setting";
    return this.game.pending && "question";
  }

  /** With `whole`, it goes on with the steps after the present. */
  toWalkthrough(name: string, whole = false): Walkthrough {
    const later = whole ? this.#script.slice(this.played.length) : [];
    const steps = [...(this.#folded ?? []), ...stepsOf([...this.#accepted(), ...later])];
    const ending = this.game.ending?.id;
    const last = steps.at(-1);
    if (last && ending !== undefined && later.length === 0)
      steps[steps.length - 1] = { ...last, ending };
    if (steps.length > 1 && Object.keys(steps[0] ?? {}).length === 1) steps.shift();
    const { seed } = this.#origin;
    return { name, ...castOf(this.program), ...(seed && { seed }), steps };
  }

  /** The played moments, without whatever the last one expected in vain. */
  #accepted(): Played[] {
    const last = this.played.at(-1);
    if (this.stop?.at !== this.played.length - 1 || !last?.step) return this.played;
    return this.played.with(-1, {
      ...last,
      step: withoutUnmet(this.game, last.step, this.stop.difference),
    });
  }

  readonly #wishedDice: Force = (request) => {
    const kind = request.kind === "amount" ? "sum" : "percentile";
    const wish = this.wishes[kind];
    if (wish === undefined) return undefined;
    this.wishes = { ...this.wishes, [kind]: undefined };
    const roll = wishedRoll(wish, request);
    if (roll === undefined && typeof wish === "string") this.unmetWish = wish;
    return roll;
  };

  #rolling(dice: Force, command: () => Result): Result {
    this.unmetWish = undefined;
    this.game.force = dice;
    const result = command();
    this.game.force = undefined;
    return result;
  }

  #append(moment: Played): void {
    this.#settle([...this.#accepted(), moment]);
    if (this.played.length > this.limit)
      this.#fold(this.played.length - Math.ceil(this.limit * 0.75));
  }

  #settle(played: Played[], later: Moment[] = []): void {
    this.played = played;
    this.#script = [...played, ...later];
    this.#goal = played.length;
    this.stop = undefined;
  }

  /** Makes the position after that many moments the origin. */
  #fold(count: number): void {
    const goal = this.#goal;
    this.goTo(count - 1);
    const old = this.played;
    const key = old.at(-1)?.key ?? 0;
    this.#folded =
      this.#folded && old.every(isCommand) ? [...this.#folded, ...stepsOf(old)] : undefined;
    this.#firstStep += count - 1;
    this.#origin = { seed: this.#origin.seed, save: saveGame(this.game) };
    this.#script = [{ key, step: { do: "start" }, resumed: true }, ...this.#script.slice(count)];
    this.goTo(goal - count);
  }

  #replay(): void {
    const { save, seed, setup = [] } = this.#origin;
    const { game, losses } = save
      ? loadGame(this.program, save, seed)
      : { game: new Game(this.program, seed), losses: [] };
    for (const setting of setup) applySetting(game, setting);
    this.game = game;
    this.losses = losses;
    this.played = [];
    this.stop = undefined;
    for (const [at, moment] of this.#script.slice(0, this.#goal).entries()) {
      const { played, difference } = replayMoment(game, moment);
      if (played) this.played.push(played);
      if (difference) {
        this.stop = { at, difference };
        return;
      }
      if (played) this.#script[at] = played;
    }
  }
}

/** A walkthrough has no way to set a value, or to arrive twice. */
const isCommand = ({ step }: Moment, position: number) =>
  step !== undefined && (step.do !== "start" || position === 0);

const stepsOf = (moments: readonly Moment[]) =>
  moments.flatMap((moment) => (moment.step && !moment.resumed ? moment.step : []));
