import type { Difficulty, Outcome } from "@casewright/schemas";

/** All that decides how a d100 comes out. */
export interface Odds {
  skillValue: number;
  difficulty: Difficulty;
  /** The least skill value that can succeed. */
  dc?: number;
  /** Bonus dice, or penalty dice if negative. */
  bonus: number;
}

const DIVISORS: Record<Difficulty, number> = { regular: 1, hard: 2, extreme: 5 };

export const clampBonus = (bonus: number) => Math.max(-2, Math.min(2, bonus));

export const targetNumber = ({ skillValue, difficulty }: Odds) =>
  Math.floor(skillValue / DIVISORS[difficulty]);

export const isOk = (outcome: Outcome) => outcome !== "failure" && outcome !== "fumble";

/** `tens` holds 0, 10 … 90: one die, and one more for each bonus or penalty die. */
export function combineDice(units: number, tens: readonly number[], bonus: number): number {
  const rolls = tens.map((ten) => ten + units || 100);
  return bonus < 0 ? Math.max(...rolls) : Math.min(...rolls);
}

export function outcomeOf(roll: number, odds: Odds): Outcome {
  const target = targetNumber(odds);
  if (roll === 100 || (roll >= 96 && target < 50)) return "fumble";
  if (odds.dc !== undefined && odds.skillValue < odds.dc) return "failure";
  if (roll === 1) return "critical";
  if (roll > target) return "failure";
  if (roll <= odds.skillValue / 5) return "extreme";
  return roll <= odds.skillValue / 2 ? "hard" : "success";
}

function rollChance(roll: number, bonus: number): number {
  const dice = Math.abs(bonus) + 1;
  // Among the ten results that share this units die, 100 ranks last.
  const lower = roll % 10 === 0 ? roll / 10 - 1 : Math.floor(roll / 10);
  const beaten = bonus < 0 ? lower : 9 - lower;
  return ((beaten + 1) ** dice - beaten ** dice) / 10 ** (dice + 1);
}

export interface OutcomeChance {
  outcome: Outcome;
  chance: number;
  /** A roll that gives it. */
  roll: number;
}

/** The possible outcomes, best first. */
export function outcomeChances(odds: Odds): OutcomeChance[] {
  const found = new Map<Outcome, { chance: number; rolls: number[] }>();
  for (let roll = 1; roll <= 100; roll++) {
    const outcome = outcomeOf(roll, odds);
    const group = found.get(outcome) ?? { chance: 0, rolls: [] };
    group.chance += rollChance(roll, odds.bonus);
    group.rolls.push(roll);
    found.set(outcome, group);
  }
  return [...found].map(([outcome, { chance, rolls }]) => ({
    outcome,
    chance,
    roll: rolls[rolls.length >> 1] as number,
  }));
}

export const successChance = (odds: Odds) =>
  outcomeChances(odds).reduce((sum, { outcome, chance }) => sum + (isOk(outcome) ? chance : 0), 0);
