/** Fights that cannot be won. */
import type { Investigator, Weapon } from "@casewright/schemas";
import {
  BARE_HANDS,
  buildOf,
  type Dice,
  damageBonus,
  diceOf,
  diceRange,
  parseDice,
  skillValue,
  withBonus,
} from "../../rules";
import { label, type Survey } from "./survey";

const HIGHEST_GAIN = 99;

function hardestBlow({ skills }: Survey, sheet: Investigator, { damage, impale }: Weapon): number {
  const dice = typeof damage !== "object" && parseDice(String(damage));
  // A variable can be anything.
  if (!dice) return Infinity;
  const [strength = 0, size = 0] = ["力量", "体型"].map((name) =>
    Math.max(skillValue(sheet, name), skills.changed.has(name) ? HIGHEST_GAIN : 0),
  );
  const most = (bonus: Dice) => diceRange(withBonus(dice, bonus))[1];
  return most(damageBonus(buildOf(strength, size))) + (impale ? most(diceOf([])) : 0);
}

export function checkFights(survey: Survey): void {
  const { raised } = survey;
  const foes = survey
    .sound("npcs")
    .filter(({ record: { id, hp, armor } }) => hp && armor && raised.has(`${id}:hostile`));
  if (foes.length === 0) return;
  const weapons = survey
    .sound("items")
    .flatMap(({ record: { id, weapon } }) => (weapon && raised.has(`${id}:held`) ? weapon : []));
  let most = -Infinity;
  for (const { record } of survey.sound("investigators")) {
    for (const weapon of [BARE_HANDS, ...weapons])
      most = Math.max(most, hardestBlow(survey, record, weapon));
  }
  for (const foe of most > -Infinity ? foes : []) {
    const { id, armor = 0 } = foe.record;
    // An effect of the author's own takes no account of armour.
    if (armor < most || raised.has(`${id}:down`)) continue;
    survey.reporter(foe)("unhurtable-foe", ["armor"], { value: label(foe), armor, most });
  }
}
