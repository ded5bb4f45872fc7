import type { Investigator, Localized } from "@casewright/schemas";
import { buildOf, damageBonus, formatDice, magicPoints, skillValue } from "../rules";

export interface DerivedFigure {
  name: Localized;
  value: string;
}

/** The 7th edition figures that follow from the characteristics given. */
export function derivedFigures(sheet: Pick<Investigator, "skills" | "mp">): DerivedFigure[] {
  const [strength = 0, size = 0, dexterity = 0] = ["STR", "SIZ", "DEX"].map((name) =>
    skillValue(sheet, name),
  );
  const figures: DerivedFigure[] = [];
  const add = (name: Localized, value: string | number) =>
    figures.push({ name, value: String(value) });
  if (magicPoints(sheet) > 0) add({ zh: "魔法值", en: "Magic points" }, magicPoints(sheet));
  if (strength > 0 && size > 0) {
    const build = buildOf(strength, size);
    add(
      { zh: "伤害加值", en: "Damage bonus" },
      `${build > 0 ? "+" : ""}${formatDice(damageBonus(build)).toUpperCase()}`,
    );
    add({ zh: "体格", en: "Build" }, build);
    const slow = strength < size && dexterity < size;
    const quick = strength > size && dexterity > size;
    if (dexterity > 0) add({ zh: "移动力", en: "Move" }, slow ? 7 : quick ? 9 : 8);
  }
  return figures;
}
