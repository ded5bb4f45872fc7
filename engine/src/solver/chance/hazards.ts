/**
 * Keeps members' HP and SAN from multiplying the positions. A policy is played with them held at
 * their start, and each loss is only noted as a hazard. While a number stays above all that
 * conditions name, it changes nothing but how likely a shock is. The risk that it does not stay so
 * is then added up for each number by itself, and taken off the policy's worth.
 */
import { entry } from "../../collections";
import { type OpOf, SHOCK_LOSS } from "../../play";
import type { Op } from "../../program";
import { type Dice, diceRange, isOk, outcomeChances, sumChances } from "../../rules";
import { mayShock } from "../model/rolls";
import type { Slice } from "../model/slice";

/** The chance of each loss. A gain counts as none. */
type Losses = [loss: number, chance: number][];

export interface Hazard {
  slot: number;
  /** Of a sanity roll, those of a failure. */
  losses: Losses;
  sanity?: { pass: Losses; fumble: Losses };
}

/** By a floor under the value: at most the chance that it gives out from here on. It is 0 past the end. */
export type Risk = readonly number[];
export const SAFE: Risk = [];

const MOST_TOTALS = 1000;
const mostOf = (dice: Dice) => Math.max(0, diceRange(dice)[1]);

function lossesOf(dice: Dice, sign: 1 | -1): Losses {
  const [least, most] = diceRange(dice);
  if (most - least > MOST_TOTALS) return [[Math.max(0, sign * least, sign * most), 1]];
  let totals = new Map([[dice.constant, 1]]);
  for (const term of dice.terms) {
    const next = new Map<number, number>();
    for (const [above, share] of sumChances(term).entries()) {
      for (const [total, chance] of totals) {
        const sum = total + (term.count + above) * term.times;
        next.set(sum, (next.get(sum) ?? 0) + chance * share);
      }
    }
    totals = next;
  }
  const { cap = Infinity } = dice;
  return [...totals].map(([total, chance]) => [Math.max(0, sign * Math.min(total, cap)), chance]);
}

const knownOdds: { pass: number; fumble: number }[] = [];

function sanityOdds(skillValue: number) {
  const outcomes = () => outcomeChances({ skillValue, difficulty: "regular", bonus: 0 });
  knownOdds[skillValue] ??= {
    pass: outcomes().reduce((sum, { outcome, chance }) => sum + (isOk(outcome) ? chance : 0), 0),
    fumble: outcomes().find(({ outcome }) => outcome === "fumble")?.chance ?? 0,
  };
  return knownOdds[skillValue];
}

export class Hazards {
  /** For each slot that is held: its start, and the least value at which conditions answer as they do there. */
  readonly held = new Map<number, { start: number; limit: number }>();
  readonly #hazards = new Map<Op, Hazard>();

  constructor(private readonly slice: Slice) {
    const { survey } = slice;
    // What a shock comes to must be the same on any failure, and never follow a success.
    const isPlain = (op: Op) =>
      op.op !== "sanity" || !this.#shocks(op) || mostOf(op.pass) < SHOCK_LOSS;
    for (const slot of survey.program.members.flatMap(({ hp, san }) => [hp, san])) {
      const start = survey.program.slots.at(slot).initial;
      const limit = Math.max(1, ...slice.cutsOf(slot));
      const canHold = start >= limit && start <= MOST_TOTALS && !slice.measures(slot);
      if (canHold && slice.slots.has(slot) && survey.writersOf(slot).every(isPlain))
        this.held.set(slot, { start, limit });
    }
  }

  ofResource(op: OpOf<"resource">, measured: number): Hazard {
    const { slot, amount } = op;
    if ("slot" in amount) return { slot, losses: [[Math.max(0, -measured), 1]] };
    return entry(this.#hazards, op, () => ({ slot, losses: lossesOf(amount.dice, -1) }));
  }

  /** The ways of a sanity roll, each with the die that forces it. The chance of a shock is only an upper bound. */
  ofSanity(op: OpOf<"sanity">) {
    const hazard = entry(this.#hazards, op, (): Hazard => {
      const sanity: Hazard["sanity"] = {
        pass: lossesOf(op.pass, 1),
        fumble: [[mostOf(op.fail), 1]],
      };
      return { slot: op.slot, losses: lossesOf(op.fail, 1), sanity };
    });
    const calm = { pick: "calm", chance: 1, roll: 1, hazard };
    if (!this.#shocks(op)) return [calm];
    const share = hazard.losses.reduce(
      (sum, [loss, chance]) => sum + (loss >= SHOCK_LOSS ? chance : 0),
      0,
    );
    const { pass, fumble } = sanityOdds(this.held.get(op.slot)?.limit ?? 1);
    const chance = fumble + (1 - pass - fumble) * share;
    return [
      { ...calm, chance: 1 - chance },
      { pick: "shock", chance, roll: 100, hazard },
    ];
  }

  /** The risk before a hazard, from those after it without a shock and with one. */
  before({ slot, losses, sanity }: Hazard, calm: Risk, shocked = calm): Risk {
    const { start, limit } = this.held.get(slot) as { start: number; limit: number };
    const after = (some: Losses, value: number) => {
      let risk = 0;
      for (const [loss, chance] of some) {
        const onward = sanity && loss >= SHOCK_LOSS ? shocked : calm;
        risk += chance * (value - loss < limit ? 1 : (onward[value - loss] ?? 0));
      }
      return risk;
    };
    const risks: number[] = [];
    for (let value = 0; value <= start; value++) {
      let risk = after(losses, value);
      if (sanity) {
        const { pass, fumble } = sanityOdds(value);
        const passed = after(sanity.pass, value);
        const fumbled = Math.max(risk, passed, after(sanity.fumble, value));
        // A true value above the floor passes more often, which is taken only where it is worse.
        risk = pass * passed + fumble * fumbled + (1 - pass - fumble) * Math.max(risk, passed);
      }
      risks.push(risk);
    }
    return risks.slice(0, risks.findLastIndex((risk) => risk > 0) + 1);
  }

  #shocks(op: OpOf<"sanity">): boolean {
    return mayShock(op) && op.shock.some((inner) => this.slice.parts.has(inner));
  }
}
