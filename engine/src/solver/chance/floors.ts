/**
 * Keeps members' SAN from multiplying the positions. A slot holds only a floor under the true value:
 * each roll takes the most that it can. While the floor is above all that conditions name, the true
 * value changes nothing but how likely a shock is, and that lies between 0 and its chance at the floor.
 */
import { entry } from "../../collections";
import { type OpOf, SHOCK_LOSS } from "../../play";
import type { Op } from "../../program";
import {
  type Dice,
  diceRange,
  diceTotal,
  isOk,
  type Odds,
  outcomeChances,
  sumChances,
} from "../../rules";
import type { Slice } from "../model/slice";

const mostOf = (dice: Dice) => Math.max(0, diceRange(dice)[1]);

/** At most, for a sum of several terms. */
function chanceOfShocking(dice: Dice): number {
  const [term, ...others] = dice.terms;
  if (!term || others.length > 0) return 1;
  const shocks = (above: number) => diceTotal(dice, () => term.count + above) >= SHOCK_LOSS;
  return sumChances(term).reduce((sum, chance, above) => sum + (shocks(above) ? chance : 0), 0);
}

/** How to play a sanity roll on a floor: take `before` off it, and then force the `roll`. */
export interface Fall {
  pick: "calm" | "shock";
  chance: number;
  before: number;
  roll: number;
}

export class Floors {
  /** By slot: the least floor at which conditions still answer as they would for any true value. */
  readonly limits = new Map<number, number>();
  readonly #falls = new Map<Op, Map<number, Fall[]>>();

  constructor(private readonly slice: Slice) {
    const { survey } = slice;
    for (const { san } of survey.program.members) {
      const isPlain = (op: Op) =>
        op.op !== "sanity" ||
        (mostOf(op.pass) <= mostOf(op.fail) &&
          !(this.#shocks(op) && mostOf(op.pass) >= SHOCK_LOSS));
      const limit = Math.max(1, ...slice.cutsOf(san));
      const isAbove = survey.program.slots.at(san).initial >= limit;
      if (
        isAbove &&
        slice.slots.has(san) &&
        !slice.measures(san) &&
        survey.writersOf(san).every(isPlain)
      )
        this.limits.set(san, limit);
    }
  }

  /** With two, the chance of the second is only an upper bound. */
  fallsOf(op: OpOf<"sanity">, odds: Odds): Fall[] {
    const byFloor = entry(this.#falls, op, () => new Map<number, Fall[]>());
    return entry(byFloor, odds.skillValue, () => {
      const fumble = { pick: "shock", chance: 1, before: 0, roll: 100 } as const;
      if (!this.#shocks(op)) return [fumble];
      const share = chanceOfShocking(op.fail);
      const chance = outcomeChances(odds).reduce(
        (sum, { outcome, chance }) =>
          sum + (isOk(outcome) ? 0 : outcome === "fumble" ? chance : chance * share),
        0,
      );
      const before = SHOCK_LOSS - 1 - mostOf(op.pass);
      return [
        { pick: "calm", chance: 1 - chance, before, roll: 1 },
        { ...fumble, chance },
      ];
    });
  }

  #shocks(op: OpOf<"sanity">): boolean {
    return mostOf(op.fail) >= SHOCK_LOSS && op.shock.some((inner) => this.slice.parts.has(inner));
  }
}
