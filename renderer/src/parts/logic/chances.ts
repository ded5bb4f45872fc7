import { fieldsOf, listOf } from "@casewright/engine/draft";
import { bestSkill, clampBonus, outcomeChances, successChance } from "@casewright/engine/rules";
import { type Check, CheckSchema, Investigator } from "@casewright/schemas";

export interface Chance {
  name: string;
  skill: { name: string; value: number };
  /** They differ when bonus dice depend on conditions. */
  least: number;
  most: number;
  /** With a second roll after a failure, if pushing is allowed and the bonus is certain. */
  pushed?: number;
  belowDc: boolean;
}

const Roll = CheckSchema.pick({ skill: true, dc: true, difficulty: true });
const Sheet = Investigator.pick({ name: true, skills: true });

function bonusRange(bonus: Check["bonus"]): [least: number, most: number] {
  if (typeof bonus === "number") return [bonus, bonus];
  const adds = listOf(bonus).map((term) => Number(fieldsOf(term).add) || 0);
  const sum = (pick: typeof Math.min) => adds.reduce((total, add) => total + pick(add, 0), 0);
  return [sum(Math.min), sum(Math.max)];
}

/** Nothing for a check or an investigator of the wrong shape. */
export function checkChances(check: unknown, investigators: readonly unknown[]): Chance[] {
  const roll = Roll.safeParse(check).data;
  if (!roll) return [];
  const { bonus, push } = check as Check;
  const [fewest, greatest] = bonusRange(bonus);
  return investigators.flatMap((investigator) => {
    const sheet = Sheet.safeParse(investigator).data;
    if (!sheet) return [];
    const skill = bestSkill(sheet, roll.skill);
    const odds = (dice: number) => ({
      skillValue: skill.value,
      difficulty: roll.difficulty ?? "regular",
      dc: roll.dc,
      bonus: clampBonus(dice),
    });
    const [least, most] = [successChance(odds(fewest)), successChance(odds(greatest))];
    const failure = outcomeChances(odds(fewest)).find(({ outcome }) => outcome === "failure");
    const pushed = push && least === most ? least * (1 + (failure?.chance ?? 0)) : undefined;
    return [
      { name: sheet.name, skill, least, most, pushed, belowDc: skill.value < (roll.dc ?? 0) },
    ];
  });
}

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;
