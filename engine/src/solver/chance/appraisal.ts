/**
 * Bounds the chance of winning from below, by the worth of one policy. It follows the likeliest
 * positions first, through every roll, and counts all that it has not followed as lost.
 */
import FlatQueue from "flatqueue";
import { entry } from "../../collections";
import { ACCEPT, PUSH, type Rolling } from "../../play";
import { ENDING, type Op, type Roll } from "../../program";
import type { Odds, Term } from "../../rules";
import { attempt, type Budget } from "../model/budget";
import type { Position, Turn } from "../search/board";
import { ForkingTable, forEachOutcome } from "../search/outcomes";
import { moveFor } from "../search/plans";
import { type Option, sumsOf } from "../search/ways";
import type { Inquiry } from "../stages/inquiry";
import type { Floors } from "./floors";
import type { Lead, Policy } from "./policy";

/** A position, or a throw of the dice inside a commit. */
interface Spot {
  position?: Position;
  /** What led there. */
  last?: Lead;
  /** Undefined until it is followed. */
  ways?: Spot[];
  chances: number[];
  /** The second way's chance may be anything up to that given. */
  isVague?: boolean;
  /** The chance of getting there that is not yet passed on. It only guides the work. */
  waiting: number;
  worth: number;
}

const spotOf = (more?: Partial<Spot>): Spot => ({ chances: [], waiting: 0, worth: 0, ...more });

const UNSEEN = 0.01;
const NEGLIGIBLE = 1e-10;
const MOST_SPOTS = 1_000_000;
const MOST_SWEEPS = 200;

export class Appraisal {
  readonly #won = spotOf({ worth: 1 });
  readonly #lost = spotOf();
  /** Where a floor has given out. */
  readonly #spent = spotOf();
  readonly #start: Spot;
  readonly #known = new Map<string, Spot>();
  /** Each throw comes after the spot that leads to it. */
  readonly #followed: Spot[] = [];
  readonly #queue = new FlatQueue<Spot>();
  readonly #Table: typeof ForkingTable;
  #turn: Turn | undefined;
  #isSpent = false;
  /** Less likely positions wait for the next round. */
  #least = 0.01;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly policy: Policy,
    private readonly floors?: Floors,
  ) {
    this.#start = spotOf({ position: inquiry.board.origin });
    this.#known.set("start", this.#start);
    this.#pass(this.#start, 1);
    this.#Table = this.#tableClass();
  }

  /** What it looks like coming to, from the games that have been followed to their end. */
  get promise(): number {
    const [won, lost] = [this.#won.waiting, this.#lost.waiting + this.#spent.waiting];
    return (won + UNSEEN) / (won + lost + UNSEEN);
  }

  get isTooWary(): boolean {
    return this.#spent.waiting > 1e-3 || (this.isDone && !!this.floors?.limits.size);
  }

  get isDone(): boolean {
    return this.#least < NEGLIGIBLE || this.#followed.length > MOST_SPOTS;
  }

  /** Goes on where the budget stopped it last, and returns the bound so far. */
  run(budget: Budget): number {
    const part = budget.share(0.93);
    attempt(() => {
      while (!this.isDone) {
        part.tick();
        const spot = this.#queue.peek();
        if (!spot) this.#lower();
        else if (!spot.ways) this.#follow(spot, part);
        else {
          const { waiting, ways } = this.#queue.pop() as Spot;
          spot.waiting = 0;
          if (waiting > 0) this.#pass(ways?.[0] ?? this.#lost, waiting);
        }
      }
    });
    return this.#addUp(budget);
  }

  #lower(): void {
    this.#least /= 4;
    for (const spot of this.#known.values())
      if (spot.waiting >= this.#least) this.#queue.push(spot, spot.position?.depth ?? 0);
  }

  #pass(spot: Spot, chance: number): void {
    if (!spot.position && spot.ways) {
      for (let way = 0; way < spot.ways.length; way++)
        this.#pass(spot.ways[way] as Spot, chance * (spot.chances[way] as number));
      return;
    }
    const wasLight = spot.waiting < this.#least;
    spot.waiting += chance;
    if (spot.position && wasLight && spot.waiting >= this.#least)
      this.#queue.push(spot, spot.position.depth);
  }

  #follow(spot: Spot, budget: Budget): void {
    const { board, exactSlice: slice, isWin } = this.inquiry;
    const from = spot.position as Position;
    const lead = this.policy.leadAt(from, spot.last, budget);
    const state = board.goTo(from);
    const root = spotOf({ ways: [] });
    const throws: Spot[] = [];
    const visit = (table: ForkingTable) => {
      const ending = state.get(ENDING);
      let leaf = isWin(ending) ? this.#won : this.#lost;
      if (this.#isSpent) leaf = this.#spent;
      else if (ending === 0)
        leaf = entry(this.#known, slice.keyOf(state.values), () =>
          spotOf({ position: board.capture(), last: lead }),
        );
      let [ways, way] = [root.ways as Spot[], 0];
      for (const { options, taken } of table.forks) {
        if (options.length === 1) continue;
        if (!ways[way]) {
          const chances = options.map(({ chance = 0 }) => chance);
          ways[way] = spotOf({ ways: [], chances, isVague: options[0]?.pick === "calm" });
          throws.push(ways[way] as Spot);
        }
        [ways, way] = [ways[way]?.ways as Spot[], taken];
      }
      ways[way] = leaf;
    };
    this.#turn = lead;
    const move = lead && moveFor(state, lead);
    if (move || (lead && !from.parent))
      forEachOutcome(state, { slice }, move, budget, visit, this.#Table);
    spot.ways = [root.ways?.[0] ?? this.#lost];
    spot.chances = [1];
    this.#followed.push(spot);
    for (const one of throws) this.#followed.push(one);
  }

  /** Worths only rise from 0, so each sweep leaves a sound bound. */
  #addUp(budget: Budget): number {
    for (let sweep = 0, isMoving = true; isMoving && sweep < MOST_SWEEPS; sweep++) {
      isMoving = false;
      for (let at = this.#followed.length - 1; at >= 0; at--) {
        const spot = this.#followed[at] as Spot;
        const ways = spot.ways as Spot[];
        let worth = 0;
        for (let way = 0; way < ways.length; way++)
          worth += (ways[way] as Spot).worth * (spot.chances[way] as number);
        if (spot.isVague) worth = Math.min(worth, (ways[0] as Spot).worth);
        isMoving ||= worth - spot.worth > NEGLIGIBLE;
        spot.worth = worth;
      }
      if (sweep >= 3 && budget.left <= 0) break;
    }
    return Math.min(1, this.#start.worth);
  }

  /** A table that decides as the turn says, and keeps the floors. */
  #tableClass(): typeof ForkingTable {
    const { floors } = this;
    const appraisal = this;
    return class extends ForkingTable {
      override play(...given: Parameters<ForkingTable["play"]>): void {
        appraisal.#isSpent = false;
        super.play(...given);
      }

      override percentile(odds: Odds, op: Rolling, roll?: Roll): number {
        if (op.op !== "sanity" || !floors?.limits.has(op.slot))
          return super.percentile(odds, op, roll);
        const fall = this.take(op, floors.fallsOf(op, odds));
        this.state.set(op.slot, Math.max(0, odds.skillValue - fall.before));
        this.#watch(op.slot);
        return fall.roll;
      }

      override changed(slot: number, from: number, to: number, op: Op): void {
        super.changed(slot, from, to, op);
        this.#watch(slot);
      }

      protected override sums(term: Term, op: Op): Option[] {
        if (!("slot" in op) || !floors?.limits.has(op.slot)) return super.sums(term, op);
        const { least, most } = sumsOf(term);
        return (op.op === "sanity") === term.times > 0 ? most : least;
      }

      protected override take<Kind extends Option>(op: Op | undefined, offered: Kind[]): Kind {
        if (offered[0]?.chance !== undefined) return super.take(op, offered);
        const picks = appraisal.#turn?.picks ?? [];
        // The line counts on a check for which it accepts no failure.
        const wanted = op?.op === "check" ? [picks.includes(ACCEPT) ? ACCEPT : PUSH] : picks;
        return super.take(op, [
          offered.find(({ pick }) => wanted.includes(pick)) ?? (offered[0] as Kind),
        ]);
      }

      #watch(slot: number): void {
        if (this.state.get(slot) < (floors?.limits.get(slot) ?? -Infinity))
          appraisal.#isSpent = true;
      }
    };
  }
}
