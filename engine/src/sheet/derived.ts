import type { Investigator, Localized } from "@casewright/schemas";
import { skillValue } from "../rules";

export interface DerivedFigure {
  name: Localized;
  value: string;
}

function buildOf(strengthAndSize: number): number {
  const step = [64, 84, 124, 164].findIndex((most) => strengthAndSize <= most);
  return step >= 0 ? step - 2 : 2 + Math.ceil((strengthAndSize - 204) / 80);
}

const damageBonus = (build: number) =>
  build <= 0 ? String(build) : build === 1 ? "+1D4" : `+${build - 1}D6`;

/** The 7th edition figures that follow from the characteristics given. A table keeper wants them; play does not. */
export function derivedFigures(sheet: Pick<Investigator, "skills">): DerivedFigure[] {
  const [strength = 0, size = 0, dexterity = 0, power = 0] = ["STR", "SIZ", "DEX", "POW"].map(
    (name) => skillValue(sheet, name),
  );
  const figures: DerivedFigure[] = [];
  const add = (name: Localized, value: string | number) =>
    figures.push({ name, value: String(value) });
  if (power > 0) add({ zh: "魔法值", en: "Magic points" }, Math.floor(power / 5));
  if (strength > 0 && size > 0) {
    const build = buildOf(strength + size);
    add({ zh: "伤害加值", en: "Damage bonus" }, damageBonus(build));
    add({ zh: "体格", en: "Build" }, build);
    const slow = strength < size && dexterity < size;
    const quick = strength > size && dexterity > size;
    if (dexterity > 0) add({ zh: "移动力", en: "Move" }, slow ? 7 : quick ? 9 : 8);
  }
  return figures;
}
