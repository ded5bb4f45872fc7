/** A weapon in one cell: `手枪 1d10 远程 贯穿`. */
import { fieldsOf } from "@casewright/engine/draft";
import { Fault } from "@casewright/engine/files";
import { amountOf, parseDice } from "@casewright/engine/rules";
import type { Language, Weapon } from "@casewright/schemas";

const TRAITS = [
  { key: "ranged", zh: "远程", en: "ranged", said: /远程|遠程|\branged\b/i },
  { key: "impale", zh: "贯穿", en: "impales", said: /[贯貫]穿|穿刺|\bimpal[a-z]*/i },
] as const;

const DAMAGE = /(?:[伤傷]害|damage)?[ :]*((?:[\d(]|(?<![a-z])d[\db])[\d db+*()-]*)$/i;

export function readWeapon(text: string): Weapon {
  const traits = TRAITS.filter(({ said }) => said.test(text));
  const rest = traits
    .reduce((left, { said }) => left.replace(said, ""), text)
    .replace(/[,，、;；]|[(（]\s*[)）]/g, " ")
    .trim();
  for (let at = 1; at < Math.min(rest.length, 80); at++) {
    const found = DAMAGE.exec(rest.slice(at).normalize("NFKC"));
    const dice = found?.index === 0 ? parseDice(found[1] ?? "") : undefined;
    const skill = rest.slice(0, at).trim();
    if (!dice || !/^\p{L}(?:.*[\p{L})）])?$/u.test(skill)) continue;
    return {
      skill,
      damage: amountOf(dice),
      ...Object.fromEntries(traits.map(({ key }) => [key, true])),
    };
  }
  throw new Fault({
    zh: `读不懂“${text}”。请先写技能，再写伤害，例如“斗殴 1d6+db”或“手枪 1d10 远程 贯穿”`,
    en: `Cannot read “${text}”. Give a skill and then damage, as in “Brawl 1d6+db” or “Handgun 1d10 ranged impales”`,
  });
}

export function spellWeapon(value: unknown, language: Language): string {
  const weapon = fieldsOf(value as Weapon);
  const traits = TRAITS.filter(({ key }) => weapon[key]).map((trait) => trait[language]);
  return [weapon.skill, weapon.damage, ...traits]
    .filter((part) => typeof part !== "object")
    .join(" ");
}
