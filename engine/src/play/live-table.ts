import { type Address, type Outcome, PLAYER } from "@casewright/schemas";
import type { Op, Roll } from "../program";
import {
  type BlowResult,
  type Dice,
  diceOf,
  diceTotal,
  isOk,
  type Odds,
  outcomeOf,
  type Term,
  targetNumber,
} from "../rules";
import type { DiceCup } from "./dice-cup";
import { actorOf, holds, inReach, render, renderWording } from "./evaluate";
import { type BlowEntry, type CheckEntry, changeOf, type Happening } from "./log";
import { isOnOffer } from "./question";
import type { State } from "./state";
import { type Asking, type OpOf, PUSH, type Rolling, type Table } from "./table";

export type RollRequest = {
  least: number;
  most: number;
} /** `losses` are a sanity roll's, such as `1/1d6`. */ & (
  | { kind: "check" | "sanity"; odds: Odds; losses?: string }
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
  /** A hit, until its damage is known. */
  #blow: BlowEntry | undefined;

  constructor(
    private readonly state: State,
    private readonly cup: DiceCup,
    private readonly decisions: Decisions,
    private readonly force: Force | undefined,
    private readonly write: (happening: Happening, at?: Address) => void,
  ) {}

  percentile(odds: Odds, op: Rolling, check?: Roll): number {
    if (check) {
      const isPart =
        op.op === "blow" || (op.op === "check" && this.#isContest(op) && !this.#pushing);
      const side = check.member === undefined ? "opponent" : "member";
      return this.rollCheck(odds, check, op.at, isPart ? side : undefined);
    }
    const { pass, fail } = op as OpOf<"sanity">;
    const { roll, ...rest } = this.#rollPercentile("sanity", odds, `${pass.text}/${fail.text}`);
    this.write({ type: "sanity", roll, dc: odds.skillValue, ...rest, ...this.#actor }, op.at);
    return roll;
  }

  counted(op: OpOf<"check">, { who, skill, secret }: Roll, outcome: Outcome): void {
    if (!this.#isContest(op)) return;
    const result = { who, skill, outcome, ok: isOk(outcome) };
    this.write({ type: "contest", by: op.by, ...result, ...(secret && { secret }) }, op.at);
  }

  struck({ exchange, defence, counter, at }: OpOf<"blow">, result: BlowResult): void {
    const { attacker, defender, weapons } = exchange;
    const armor = exchange.armor[result === "counter" ? 0 : 1];
    const blow: BlowEntry = {
      type: "blow",
      attacker,
      defender,
      weapon: render(this.state, weapons[0]),
      ...(defence && { defence: counter ? "fight_back" : "dodge" }),
      ...(weapons[1] !== undefined && { answer: render(this.state, weapons[1]) }),
      result,
    };
    if (result === "miss") this.write(blow, at);
    else this.#blow = { ...blow, ...(armor > 0 && { armor }) };
  }

  measured(amount: number, op: Op): void {
    if (
      !this.#blow ||
      !("amount" in op) ||
      this.state.program.slots.at(op.slot).kind === "transient"
    )
      return;
    const dice = "dice" in op.amount &&
      op.amount.dice.terms.length > 0 && { dice: op.amount.dice.text };
    this.write({ ...this.#blow, damage: 0 - amount, ...dice }, op.at);
    this.#blow = undefined;
  }

  /** With no address it is a plain roll. */
  rollCheck(
    odds: Odds,
    check: Pick<Roll, "who" | "skill" | "target" | "secret">,
    at?: Address,
    part?: CheckEntry["part"],
  ): number {
    const { roll, ...rest } = this.#rollPercentile("check", odds);
    const { skillValue, difficulty, bonus, dc } = odds;
    const needed = targetNumber(odds);
    this.write(
      {
        type: "check",
        who: render(this.state, check.who),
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
        ...(part && { part }),
      },
      at,
    );
    this.#pushing = false;
    return roll;
  }

  sum(term: Term, op: Op, whole?: Dice): number {
    // One of several terms is shown by itself, and so is damage, whose blow says the rest.
    const dice = whole?.terms.length === 1 && !this.#blow ? whole : diceOf([{ ...term, times: 1 }]);
    const request = {
      kind: "amount",
      dice,
      least: term.count,
      most: term.count * term.sides,
    } as const;
    const sum = this.#decide(request, this.cup.sum(term));
    // Players see the dice that wound them, but not those behind the author's variables and lots.
    const isPrivate = this.#blow !== undefined || op.op === "calc" || op.op === "random";
    const total = diceTotal(dice, () => sum);
    this.write(
      { type: "dice", dice: dice.text, total, ...(isPrivate && { private: true }) },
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
      const secret = op.rolls[0].secret && { secret: true as const };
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
    this.write(Object.assign(happening, via, unseen), op.at);
    if (happening.type !== "resource" || !happening.who || happening.resource === "mp") return;
    const now = to > 0 ? "up" : happening.resource === "hp" ? "down" : "mad";
    const person = this.state.program.things.get(happening.who);
    const away = person && !inReach(this.state, person) && { unseen: true as const };
    if (from === 0 || to === 0)
      this.write({ type: "standing", who: happening.who, now, ...away }, op.at);
  }

  told({ telling, at }: OpOf<"tell">): void {
    if (telling.type !== "say") {
      this.write(telling.type === "act" ? Object.assign({}, telling, this.#actor) : telling, at);
      return;
    }
    const { wording, image } = telling;
    const who = (telling.who === PLAYER && this.#actor?.who) || telling.who;
    const text = renderWording(this.state, wording);
    if (text || image)
      this.write({ type: "say", text, ...(who && { who }), ...(image && { image }) }, at);
  }

  /** Only a party's log says who acts. */
  get #actor() {
    return this.state.program.members.length > 1
      ? { who: actorOf(this.state).record.id }
      : undefined;
  }

  #isContest({ by, against }: OpOf<"check">): boolean {
    return against !== undefined || (by !== "actor" && this.state.program.members.length > 1);
  }

  #rollPercentile(kind: "check" | "sanity", odds: Odds, losses?: string) {
    const drawn = this.cup.percentile(odds.bonus);
    const roll = this.#decide({ kind, odds, losses, least: 1, most: 100 }, drawn.roll);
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
