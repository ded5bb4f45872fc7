import {
  ACCEPT,
  type Entry,
  type Force,
  type Game,
  type Order,
  type Result,
  type RollRequest,
  type Ruling,
} from "../play";
import { entriesBetween, lastEntryId, type Origin, Timeline } from "../playtest";
import type { Program } from "../program";
import { checkLine, diceLine, sanityLine } from "./bot";
import { type Sight, sightOf } from "./sight";
import { canShow, facesOf, type TypedRoll } from "./typed-rolls";

/** One press of the keeper's. */
export type Deed = Order | Ruling | { do: "answer"; text: string };

/** What the table rolled, in order. A null is left to the program's dice. */
export type Thrown = (number | null)[];

export type RollEntry = Extract<Entry, { type: "check" | "sanity" | "dice" }>;

/** A deed that has got as far as a roll, and waits for the table to make it. */
export interface AwaitedRoll {
  deed: Deed;
  typed: Thrown;
  request: RollRequest;
  /** Says who rolls, and what. Its result is that of the program's dice, and is not to be shown. */
  entry: RollEntry;
  /** The dice bot's command for it. */
  botLine: string;
  /** How things stand as the dice are picked up. */
  sight: Sight;
  /** The log as it would be, up to the roll. The game itself has not moved. */
  before: Entry[];
}

const isRoll = (entry: Entry): entry is RollEntry =>
  entry.type === "check" || entry.type === "sanity" || entry.type === "dice";

function botLineOf(game: Game, entry: RollEntry, request: RollRequest): string {
  if (request.kind === "amount") return diceLine(facesOf(request));
  if (entry.type !== "check") return sanityLine(request.losses ?? "");
  const isMember = game.program.members.some(({ record }) => record.name === entry.who);
  return checkLine({ ...entry, value: isMember ? undefined : entry.skillValue });
}

/** A game at the table: a timeline whose dice can be real ones, and whose rulings can be taken out again. */
export class Sitting {
  readonly timeline: Timeline;
  awaited: AwaitedRoll | undefined;

  /** Nothing has happened yet: `attempt` a start, unless moments are to be adopted. */
  constructor(
    program: Program,
    origin: Origin,
    /** Each roll waits to be typed in. */
    public asksRolls = true,
  ) {
    this.timeline = new Timeline(program, origin, [], Infinity);
    if (!origin.save) this.timeline.adopt([]);
  }

  get game(): Game {
    return this.timeline.game;
  }

  /** Does it whole; or if it needs a roll beyond those typed, changes nothing and awaits that. */
  attempt(deed: Deed, typed: Thrown = [], asks = this.asksRolls): Result {
    const { timeline } = this;
    const { played } = timeline;
    const since = lastEntryId(this.game);
    const requests: RollRequest[] = [];
    let sight: Sight | undefined;
    const dice: Force = (request) => {
      if (asks && requests.length === typed.length) sight = sightOf(this.game);
      return typed[requests.push(request) - 1] ?? undefined;
    };
    const result =
      deed.do === "answer" ? timeline.answer(deed.text, dice) : timeline.play(deed, dice);
    // The keeper sees a secret roll, and needs no false offer to push it.
    while (this.game.pending?.isFeint) timeline.answer(ACCEPT, dice);

    this.awaited = undefined;
    const request = requests[typed.length];
    const entries = entriesBetween(this.game, since);
    const entry = entries.filter(isRoll)[typed.length];
    if (!sight || !request || !entry) return result;
    const botLine = botLineOf(this.game, entry, request);
    const before = entries.slice(0, entries.indexOf(entry));
    timeline.adopt(played);
    this.awaited = { deed, typed, request, entry, botLine, sight, before };
    return result;
  }

  /** Gives each in turn to the awaited roll, until one does not fit. False if the first did not. */
  type(rolls: TypedRoll[]): boolean {
    let taken = 0;
    for (const roll of rolls) {
      if (!this.awaited || !canShow(this.awaited.request, roll)) break;
      this.attempt(this.awaited.deed, [...this.awaited.typed, roll.value], true);
      taken++;
    }
    return taken > 0;
  }

  /** Leaves the awaited roll to the program. */
  rollOne(): void {
    const { awaited } = this;
    if (awaited) this.attempt(awaited.deed, [...awaited.typed, null], true);
  }

  /** Leaves every roll that is still to come in the awaited deed to the program. */
  rollRest(): void {
    const { awaited } = this;
    if (awaited) this.attempt(awaited.deed, awaited.typed, false);
  }

  get canUndo(): boolean {
    const { awaited, timeline } = this;
    return timeline.played.length > (awaited ? 0 : 1) || Boolean(awaited?.typed.length);
  }

  get canRedo(): boolean {
    return !this.awaited && this.timeline.script.length > this.timeline.played.length;
  }

  /** Takes back the latest typed roll, or else the deed that awaits one, or else the latest step. */
  undo(): void {
    const { awaited, timeline } = this;
    if (!this.canUndo) return;
    if (!awaited) timeline.goTo(timeline.played.length - 2);
    else if (awaited.typed.length > 0) this.attempt(awaited.deed, awaited.typed.slice(0, -1), true);
    else this.awaited = undefined;
  }

  redo(): void {
    if (this.canRedo) this.timeline.goTo(this.timeline.played.length);
  }

  /** To just before the moment with that key. What follows can be redone. */
  returnBefore(key: number): void {
    const position = this.timeline.played.findIndex((moment) => moment.key === key);
    if (position < 1) return;
    this.awaited = undefined;
    this.timeline.goTo(position - 1);
  }

  /** Takes one moment out, and keeps all that followed. False, with nothing changed, if that rested on it. */
  strike(key: number): boolean {
    const { timeline } = this;
    const { played } = timeline;
    timeline.adopt(played.filter((moment) => moment.key !== key));
    if (!timeline.stop) {
      this.awaited = undefined;
      return true;
    }
    timeline.adopt(played);
    return false;
  }
}
