/** Rolls that are held against each other, and what strength and size add to a blow. */
import type { Outcome, Weapon } from "@casewright/schemas";
import { type Dice, diceOf } from "./dice";
import { isOk } from "./percentile";

export const BARE_HANDS: Weapon = { skill: "斗殴", damage: "1d3+db" };

const LEVELS: Record<Outcome, number> = {
  fumble: 0,
  failure: 0,
  success: 1,
  hard: 2,
  extreme: 3,
  critical: 4,
};

export interface Effort {
  outcome: Outcome;
  skillValue: number;
}

/** What becomes of an outcome in an opposed roll. */
export function opposed(own: Effort, other: Effort): Outcome {
  const lead = LEVELS[own.outcome] - LEVELS[other.outcome] || own.skillValue - other.skillValue;
  return isOk(own.outcome) && lead < 0 ? "failure" : own.outcome;
}

export type BlowResult = "miss" | "hit" | "extreme" | "counter";

/** With no `defence`, no one defends. */
export function blowResult(attack: Outcome, defence?: Outcome, fightsBack = false): BlowResult {
  const lead = LEVELS[attack] - LEVELS[defence ?? "failure"];
  if (isOk(attack) && lead >= (fightsBack ? 0 : 1))
    return LEVELS[attack] >= LEVELS.extreme ? "extreme" : "hit";
  return fightsBack && lead < 0 ? "counter" : "miss";
}

/** 0 if either is missing. */
export function buildOf(strength: number, size: number): number {
  if (strength <= 0 || size <= 0) return 0;
  const step = [64, 84, 124, 164].findIndex((most) => strength + size <= most);
  return step >= 0 ? step - 2 : 2 + Math.ceil((strength + size - 204) / 80);
}

export function damageBonus(build: number): Dice {
  if (build <= 0) return diceOf([], build);
  return diceOf([{ count: Math.max(1, build - 1), sides: build === 1 ? 4 : 6, times: 1 }]);
}
