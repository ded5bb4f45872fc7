/** The graph of a policy's play, and what it adds up to. */
import { stronglyConnected } from "../../collections";
import type { Budget } from "../model/budget";
import type { Position } from "../search/board";
import { type Hazard, type Hazards, type Risk, SAFE } from "./hazards";
import type { Rest } from "./obedient-table";
import type { Lead } from "./policy";

/** A position, or a throw of the dice inside a commit. */
export interface Spot {
  position?: Position;
  /** What led there. */
  last?: Lead;
  /** Set if its commit is not over. */
  rest?: Rest;
  /** Undefined until it is followed. */
  ways?: Spot[];
  chances: number[];
  /** With two ways, the second is a shock, whose chance may be anything up to that given. */
  hazard?: Hazard;
  /** The chance of getting there that is not yet passed on. It only guides the work. */
  waiting: number;
  worth: number;
  /** For each number that is held. Undefined while the loop that it lies on has not been gone round. */
  risks: readonly Risk[] | undefined;
}

const NO_RISKS: Risk[] = [];
const SETTLED = 1e-7;
const MOST_SWEEPS = 500;

export const spotOf = (more?: Partial<Spot>): Spot => ({
  position: undefined,
  last: undefined,
  rest: undefined,
  ways: undefined,
  hazard: undefined,
  chances: [],
  waiting: 0,
  worth: 0,
  risks: NO_RISKS,
  ...more,
});

/**
 * The worth of the start, and the risk to take off it. Each sweep round a loop looks further ahead,
 * and at least as far for the risks as for the worth, so each leaves a sound bound.
 */
export function addUp(start: Spot, hazards: Hazards | undefined, limit: Budget) {
  const held = [...(hazards?.held ?? [])];
  const slots = held.map(([slot]) => slot);
  const followed = ({ ways = [] }: Spot) => ways.filter((way) => way.ways);
  for (const spots of stronglyConnected(start.ways ? [start] : [], followed)) {
    spots.reverse();
    for (const spot of spots) [spot.worth, spot.risks] = [0, undefined];
    for (let sweep = 0, isMoving = true; isMoving && sweep < MOST_SWEEPS; sweep++) {
      limit.spend(8 * spots.length);
      isMoving = false;
      for (const spot of spots) {
        const ways = spot.ways as Spot[];
        let worth = 0;
        for (let way = 0; way < ways.length; way++)
          worth += (ways[way] as Spot).worth * (spot.chances[way] as number);
        if (spot.hazard) worth = Math.min(worth, (ways[0] as Spot).worth);
        // One that is left as it is keeps its shorter view, for both.
        if (worth - spot.worth <= SETTLED) continue;
        isMoving = spots.length > 1;
        spot.worth = worth;
        spot.risks = risksAt(spot, slots, hazards);
      }
    }
    for (const spot of spots) spot.risks ??= NO_RISKS;
  }
  const risk = held.reduce((sum, [, held], at) => sum + (start.risks?.[at]?.[held.start] ?? 0), 0);
  return { worth: start.worth, risk };
}

function risksAt({ ways = [], chances, hazard }: Spot, slots: number[], hazards?: Hazards) {
  // Where all that is known is alike, it can stand for the rest, which is worth nothing so far.
  const known = ways.find(({ risks }) => risks)?.risks ?? NO_RISKS;
  if (!hazard && ways.every(({ risks = known }) => risks === known)) return known;
  return slots.map((slot, at) => {
    const riskOf = ({ risks }: Spot) => risks?.[at] ?? SAFE;
    const [first, second] = ways as [Spot, Spot?];
    if (slot === hazard?.slot)
      return (hazards as Hazards).before(hazard, riskOf(first), second && riskOf(second));
    const common = known[at] ?? SAFE;
    if (ways.every((way) => !way.risks || riskOf(way) === common)) return common;
    const mixed: number[] = [];
    ways.forEach((spot, way) => {
      const risk = riskOf(spot);
      for (let value = 0; value < risk.length; value++)
        mixed[value] = (mixed[value] ?? 0) + (risk[value] as number) * (chances[way] as number);
    });
    return hazard ? mixed.map((risk, value) => Math.max(risk, riskOf(first)[value] ?? 0)) : mixed;
  });
}
