/**
 * Bounds the chance of winning from below, by the worth of one policy. It follows the likeliest
 * positions first, through every roll, and counts all that it has not followed as lost.
 */
import FlatQueue from "flatqueue";
import { entry } from "../../collections";
import { ENDING } from "../../program";
import { attempt, type Budget } from "../model/budget";
import type { Position } from "../search/board";
import { type Chooser, type ForkingTable, forEachOutcome } from "../search/outcomes";
import { moveFor } from "../search/plans";
import type { Inquiry } from "../stages/inquiry";
import type { Hazard, Hazards } from "./hazards";
import { ObedientTable } from "./obedient-table";
import type { Policy } from "./policy";
import { addUp, type Spot, spotOf } from "./spots";

const UNSEEN = 0.01;
const NEGLIGIBLE = 1e-8;
const MOST_SPOTS = 1_000_000;

export class Appraisal {
  readonly #won = spotOf({ worth: 1 });
  readonly #lost = spotOf();
  readonly #start: Spot;
  readonly #known = new Map<string, Spot>();
  #size = 0;
  readonly #queue = new FlatQueue<Spot>();
  /** Of the latest sum: the part of the worth that went to the risks. */
  #risk = 0;
  /** And the milliseconds that it took. */
  #adding = 0;
  /** Less likely positions wait for the next round. */
  #least = 0.01;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly policy: Policy,
    private readonly hazards?: Hazards,
  ) {
    this.#start = spotOf({ position: inquiry.board.origin });
    this.#known.set("start", this.#start);
    this.#pass(this.#start, 1);
  }

  /** What it looks like coming to, from the games that have been followed to their end. */
  get promise(): number {
    const [won, lost] = [this.#won.waiting, this.#lost.waiting + this.#risk];
    return (won - this.#risk + UNSEEN) / (won - this.#risk + lost + UNSEEN);
  }

  /** Whether holding HP and SAN may have cost it something. */
  get isTooWary(): boolean {
    return this.isDone && !!this.hazards?.held.size;
  }

  get isDone(): boolean {
    return this.#least < NEGLIGIBLE || this.#size > MOST_SPOTS;
  }

  /** Goes on where the budget stopped it last, and returns the bound so far. */
  run(budget: Budget): number {
    // The whole budget must leave time to add up, which takes longer as more is followed.
    const spare = this.policy.budget.left - 2 * this.#adding;
    const part = budget.share(Math.min(0.85, spare / Math.max(1, budget.left)));
    attempt(() => {
      while (!this.isDone) {
        part.tick(4);
        const spot = this.#queue.peek();
        if (!spot) this.#lower();
        else if (!spot.ways) this.#follow(spot, this.policy.budget);
        else {
          const { waiting, ways } = this.#queue.pop() as Spot;
          spot.waiting = 0;
          if (waiting > 0) this.#pass(ways?.[0] ?? this.#lost, waiting);
        }
      }
    });
    const { left } = budget;
    const { worth, risk } = addUp(this.#start, this.hazards, this.inquiry.survey.limit);
    [this.#risk, this.#adding] = [risk, left - budget.left];
    return Math.max(0, Math.min(1, worth - risk));
  }

  #lower(): void {
    this.#least /= 4;
    for (const spot of this.#known.values())
      if (spot.waiting >= this.#least) this.#queue.push(spot, spot.position?.depth ?? 0);
  }

  #pass(spot: Spot, chance: number): void {
    if (!spot.position && spot.ways) {
      // A shock counts at the worse of its chances, so a game without one must be followed too.
      const shock = spot.hazard && (spot.chances[1] ?? 0) / 3;
      const chances = shock ? [1 - shock, shock] : spot.chances;
      for (let way = 0; way < spot.ways.length; way++)
        this.#pass(spot.ways[way] as Spot, chance * (chances[way] as number));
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
    const lead = spot.rest ? spot.last : this.policy.leadAt(from, spot.last);
    const state = board.goTo(from);
    const root = spotOf({ ways: [] });
    const visit = (table: ForkingTable) => {
      const { isSpoilt, rest } = table as ObedientTable;
      const ending = state.get(ENDING);
      let leaf = isWin(ending) ? this.#won : this.#lost;
      if (isSpoilt) leaf = this.#lost;
      else if (ending === 0)
        leaf = entry(this.#known, slice.keyOf(state.values) + (rest ?? ""), () =>
          spotOf({ position: board.capture(), last: lead, rest }),
        );
      let [ways, way] = [root.ways as Spot[], 0];
      for (const { options, taken } of table.forks) {
        const { hazard } = options[0] as { hazard?: Hazard };
        if (options.length === 1 && !hazard) continue;
        if (!ways[way]) {
          const chances = options.map(({ chance = 0 }) => chance);
          ways[way] = spotOf({ ways: [], chances, hazard });
          this.#size++;
        }
        [ways, way] = [ways[way]?.ways as Spot[], taken];
      }
      ways[way] = leaf;
    };
    const manner = { slice };
    const tableFor = (choose: Chooser) =>
      new ObedientTable(state, manner, choose, lead?.picks ?? [], this.hazards, spot.rest);
    // Whatever the policy says, a game begins with no move, and a stopped commit goes on with none.
    const hasMove = !!from.parent && !spot.rest;
    const move = lead && hasMove ? moveFor(state, lead) : undefined;
    if (move || (lead && !hasMove)) forEachOutcome(state, manner, move, budget, visit, tableFor);
    spot.ways = [root.ways?.[0] ?? this.#lost];
    spot.chances = [1];
    this.#size++;
  }
}
