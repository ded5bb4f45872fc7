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
import { type Hazard, type Hazards, type Risk, SAFE } from "./hazards";
import { ObedientTable } from "./obedient-table";
import type { Lead, Policy } from "./policy";

/** A position, or a throw of the dice inside a commit. */
interface Spot {
  position?: Position;
  /** What led there. */
  last?: Lead;
  /** Undefined until it is followed. */
  ways?: Spot[];
  chances: number[];
  /** With two ways, the second is a shock, whose chance may be anything up to that given. */
  hazard?: Hazard;
  /** The chance of getting there that is not yet passed on. It only guides the work. */
  waiting: number;
  worth: number;
  /** For each number that is held. */
  risks: readonly Risk[];
}

const NO_RISKS: Risk[] = [];
const spotOf = (more?: Partial<Spot>): Spot => ({
  position: undefined,
  last: undefined,
  ways: undefined,
  hazard: undefined,
  chances: [],
  waiting: 0,
  worth: 0,
  risks: NO_RISKS,
  ...more,
});

const UNSEEN = 0.01;
const NEGLIGIBLE = 1e-8;
const MOST_SPOTS = 1_000_000;
const SETTLED = 1e-8;
const FEWEST_SWEEPS = 2;
const MOST_SWEEPS = 200;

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
    const bound = this.#addUp(budget);
    this.#adding = left - budget.left;
    return bound;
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
    const lead = this.policy.leadAt(from, spot.last);
    const state = board.goTo(from);
    const root = spotOf({ ways: [] });
    const visit = (table: ForkingTable) => {
      const ending = state.get(ENDING);
      let leaf = isWin(ending) ? this.#won : this.#lost;
      if ((table as ObedientTable).isSpoilt) leaf = this.#lost;
      else if (ending === 0)
        leaf = entry(this.#known, slice.keyOf(state.values), () =>
          spotOf({ position: board.capture(), last: lead }),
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
      new ObedientTable(state, manner, choose, lead?.picks ?? [], this.hazards);
    // Whatever the policy says, a game begins with the commit that has no move.
    const move = from.parent && lead && moveFor(state, lead);
    if (move || (lead && !from.parent))
      forEachOutcome(state, manner, move, budget, visit, tableFor);
    spot.ways = [root.ways?.[0] ?? this.#lost];
    spot.chances = [1];
    this.#size++;
  }

  /** Each sweep looks further ahead, and as far for the risks as for the worth, so each leaves a sound bound. */
  #addUp(budget: Budget): number {
    const held = [...(this.hazards?.held ?? [])];
    const slots = held.map(([slot]) => slot);
    const spots = lastFirst(this.#start);
    for (const spot of spots) [spot.worth, spot.risks] = [0, NO_RISKS];
    let best = 0;
    for (let sweep = 0, isMoving = true; isMoving && sweep < MOST_SWEEPS; sweep++) {
      if (sweep >= FEWEST_SWEEPS && budget.left <= 0) break;
      isMoving = false;
      for (const spot of spots) {
        this.inquiry.survey.limit.spend(8);
        const ways = spot.ways as Spot[];
        let worth = 0;
        for (let way = 0; way < ways.length; way++)
          worth += (ways[way] as Spot).worth * (spot.chances[way] as number);
        if (spot.hazard) worth = Math.min(worth, (ways[0] as Spot).worth);
        // One that is left as it is keeps its shorter view, for both.
        if (worth - spot.worth <= SETTLED) continue;
        isMoving = true;
        spot.worth = worth;
        spot.risks = this.#risksAt(spot, slots);
      }
      const { worth, risks } = this.#start;
      this.#risk = held.reduce((sum, [, { start }], at) => sum + (risks[at]?.[start] ?? 0), 0);
      best = Math.max(best, worth - this.#risk);
    }
    return Math.min(1, best);
  }

  #risksAt({ ways = [], chances, hazard }: Spot, slots: number[]): readonly Risk[] {
    const [first, second] = ways as [Spot, Spot?];
    if (!hazard && ways.every(({ risks }) => risks === first.risks)) return first.risks;
    return slots.map((slot, at) => {
      const calm = first.risks[at] ?? SAFE;
      if (slot === hazard?.slot)
        return (this.hazards as Hazards).before(hazard, calm, second && (second.risks[at] ?? SAFE));
      if (ways.every(({ risks }) => (risks[at] ?? SAFE) === calm)) return calm;
      const mixed: number[] = [];
      ways.forEach(({ risks }, way) => {
        const risk = risks[at] ?? SAFE;
        for (let value = 0; value < risk.length; value++)
          mixed[value] = (mixed[value] ?? 0) + (risk[value] as number) * (chances[way] as number);
      });
      return hazard ? mixed.map((risk, value) => Math.max(risk, calm[value] ?? 0)) : mixed;
    });
  }
}

/** The spots that have been followed, each after those that it leads to, but for loops. */
function lastFirst(start: Spot): Spot[] {
  const order: Spot[] = [];
  const met = new Set([start]);
  const path = start.ways ? [{ spot: start, way: 0 }] : [];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top.spot.ways?.[top.way++];
    if (!next) order.push((path.pop() as typeof top).spot);
    else if (next.ways && !met.has(next)) {
      if (next.position) met.add(next);
      path.push({ spot: next, way: 0 });
    }
  }
  return order;
}
