import type { Address } from "@casewright/schemas";
import type { Op, Roll } from "../program";
import {
  type Dice,
  diceTotal,
  formatDice,
  isOk,
  type Odds,
  outcomeOf,
  targetNumber,
} from "../rules";
import { type Asking, type OpOf, PUSH, type Table } from "./commit";
import type { DiceCup } from "./dice-cup";
import { holds, render, renderWording } from "./evaluate";
import { changeOf, type Happening } from "./log";
import { isOnOffer } from "./question";
import type { State } from "./state";

export type RollRequest = { least: number; most: number } & (
  | { kind: "check" | "sanity"; odds: Odds }
  | { kind: "amount"; dice: Dice }
);

/** Gives the roll to use in place of the dice's, or undefined to let them stand. */
export type Force = (request: RollRequest) => number | undefined;

/** What has been decided in a commit so far. Running it again with these repeats it exactly. */
export interface Decisions {
  answers: string[];
  /** By position: the roll that replaced the dice's, or null. */
  forced: (number | null)[];
  /** How many feints have been answered. Their answers mean nothing, and are not kept. */
  feints?: number;
}

/** Stops a commit at a question that has no answer yet. */
export class OpenQuestion {
  constructor(
    readonly op: Asking,
    readonly isFeint = false,
  ) {}
}

/** The table of a real game: it rolls seeded dice, gives the player's answers and writes the log. */
export class LiveTable implements Table {
  readonly rolls: number[] = [];
  answered = 0;
  #feints = 0;
  #pushing = false;

  constructor(
    private readonly state: State,
    private readonly cup: DiceCup,
    private readonly decisions: Decisions,
    private readonly force: Force | undefined,
    private readonly write: (happening: Happening, at?: Address) => void,
  ) {}

  percentile(odds: Odds, op: OpOf<"check" | "sanity">): number {
    if (op.op === "check") return this.rollCheck(odds, op.roll, op.at);
    const { roll, ...rest } = this.#rollPercentile("sanity", odds);
    this.write({ type: "sanity", roll, dc: odds.skillValue, ...rest }, op.at);
    return roll;
  }

  /** With no address it is a plain roll. */
  rollCheck(
    odds: Odds,
    check: Pick<Roll, "who" | "skill" | "target" | "secret">,
    at?: Address,
  ): number {
    const { roll, ...rest } = this.#rollPercentile("check", odds);
    const { skillValue, difficulty, bonus, dc } = odds;
    const needed = targetNumber(odds);
    this.write(
      {
        type: "check",
        who: check.who,
        skill: check.skill,
        target: render(this.state, check.target),
        skillValue,
        die: "1d100",
        roll,
        dc: dc ?? needed,
        ...rest,
        difficulty,
        bonus,
        needed,
        ...(dc !== undefined && skillValue < dc && { belowDc: true }),
        ...(check.secret && { secret: true }),
        ...(this.#pushing && { pushed: true }),
        ...(!at && { plain: true }),
      },
      at,
    );
    this.#pushing = false;
    return roll;
  }

  sum(dice: Dice, op: Op): number {
    const request = {
      kind: "amount",
      dice,
      least: dice.count,
      most: dice.count * dice.sides,
    } as const;
    const sum = this.#decide(request, this.cup.sum(dice));
    const total = diceTotal(dice, sum);
    // Players see the dice that wound them, but not those behind the author's variables.
    this.write(
      { type: "dice", dice: formatDice(dice), total, ...(op.op === "calc" && { private: true }) },
      op.at,
    );
    return sum;
  }

  answer(op: Asking): string {
    const answer = this.decisions.answers[this.answered];
    if (answer === undefined || !isOnOffer(this.state, op, answer)) throw new OpenQuestion(op);
    this.answered++;
    if (op.op === "check") {
      this.#pushing = answer === PUSH;
      const secret = op.roll.secret && { secret: true as const };
      this.write({ type: "answer", question: "push", text: answer, ...secret }, op.at);
    } else {
      const text = op.op === "ask" ? answer : render(this.state, answer);
      const prompt = op.prompt && { prompt: render(this.state, op.prompt) };
      this.write({ type: "answer", question: op.op, ...prompt, text }, op.at);
    }
    return answer;
  }

  feint(op: Asking): void {
    if (this.#feints++ >= (this.decisions.feints ?? 0)) throw new OpenQuestion(op, true);
  }

  changed(slot: number, from: number, to: number, op: Op): void {
    const happening = changeOf(this.state.program, slot, from, to);
    if (!happening) return;
    const via = op.op === "travel" && op.via && { via: op.via };
    const unseen = op.op === "move" &&
      !holds(this.state, op.thing.when) && { unseen: true as const };
    this.write({ ...happening, ...via, ...unseen }, op.at);
  }

  told({ telling, at }: OpOf<"tell">): void {
    if (telling.type !== "say") {
      this.write(telling, at);
      return;
    }
    const { wording, who, image } = telling;
    const text = renderWording(this.state, wording);
    if (text || image)
      this.write({ type: "say", text, ...(who && { who }), ...(image && { image }) }, at);
  }

  #rollPercentile(kind: "check" | "sanity", odds: Odds) {
    const drawn = this.cup.percentile(odds.bonus);
    const roll = this.#decide({ kind, odds, least: 1, most: 100 }, drawn.roll);
    const outcome = outcomeOf(roll, odds);
    return { roll, ok: isOk(outcome), outcome, ...(roll === drawn.roll && { faces: drawn.faces }) };
  }

  /** The dice are thrown even when forced, so a recorded game replays to the very same save. */
  #decide(request: RollRequest, drawn: number): number {
    const { forced } = this.decisions;
    const position = this.rolls.length;
    const wanted = position < forced.length ? forced[position] : this.force?.(request);
    const possible =
      typeof wanted === "number" && wanted >= request.least && wanted <= request.most;
    const roll = possible ? wanted : drawn;
    forced[position] = roll === drawn ? null : roll;
    this.rolls.push(roll);
    return roll;
  }
}
