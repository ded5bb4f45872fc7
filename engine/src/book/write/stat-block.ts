/** A person's figures, in the order in which the 7th edition rulebook prints them. */
import type { Localized, Npc, Weapon } from "@casewright/schemas";
import {
  describeCondition,
  listed,
  phrase,
  type Sentence,
  strong,
  type Voice,
  words,
} from "../../prose";
import { skillKey, skillValue, standardSkill } from "../../rules";
import { derivedFigures } from "../../sheet";
import { boxed, type Draft, labelled, pick } from "./draft";

const ORDER = ["STR", "CON", "SIZ", "DEX", "INT", "APP", "POW", "EDU", "Luck"];
const COLUMNS = 5;

export const fractions = (value: number) => `${Math.floor(value / 2)}/${Math.floor(value / 5)}`;
const chance = (value: number) => `${value}% (${fractions(value)})`;

/** Such as `伤害 1D8+DB（远程、贯穿）`. */
export function describeDamage(
  voice: Voice,
  { damage, ranged, impale }: Omit<Weapon, "skill">,
): Sentence {
  const amount =
    typeof damage === "object"
      ? [{ text: `{{${damage.variable}}}` }]
      : words(String(damage).toUpperCase());
  const traits = [
    ...(ranged ? [phrase(voice, { zh: "远程", en: "ranged" })] : []),
    ...(impale ? [phrase(voice, { zh: "贯穿", en: "impale" })] : []),
  ];
  return traits.length > 0
    ? phrase(
        voice,
        { zh: "伤害 {0}（{1}）", en: "damage {0} ({1})" },
        amount,
        listed(voice, traits),
      )
    : phrase(voice, { zh: "伤害 {0}", en: "damage {0}" }, amount);
}

function inColumns(figures: [name: string, value: string | number][]): Sentence[] {
  const cells = figures.map(([name, value], position) => [
    ...strong(position % COLUMNS ? `\t${name}` : name),
    ...words(` ${value}`),
  ]);
  return Array.from({ length: Math.ceil(cells.length / COLUMNS) }, (_, row) =>
    cells.slice(row * COLUMNS, (row + 1) * COLUMNS).flat(),
  );
}

export function statBlock(voice: Voice, person: Npc): Draft[] {
  const { hp, armor, sanity, attacks = [] } = person;
  const { language } = voice;
  const written = Object.entries(person.skills ?? {});
  const characteristics = ORDER.flatMap((name): [string, number][] => {
    const value = written.find(([own]) => skillKey(own) === skillKey(name))?.[1];
    return value === undefined ? [] : [[standardSkill(name)?.[language] ?? name, value]];
  });
  if (hp !== undefined) characteristics.push([pick(voice, { zh: "生命值", en: "HP" }), hp]);
  const fights = hp !== undefined;
  const skills = written
    .filter(
      ([name]) => !standardSkill(name)?.characteristic && !(fights && skillKey(name) === "闪避"),
    )
    .map(([name, value]) => words(`${name} ${value}%`));
  const dodge = fights ? skillValue(person, "闪避") : 0;
  const line = (label: Localized, value: unknown) =>
    value ? labelled(voice, label, words(value)) : [];
  return boxed("stats", [
    ...inColumns(characteristics),
    ...inColumns(
      (fights ? derivedFigures(person) : []).map(({ name, value }) => [name[language], value]),
    ),
    ...attacks.map(({ name, skill, when, ...blow }) => [
      ...phrase(
        voice,
        { zh: "{0} {1}，{2}", en: "{0} {1}, {2}" },
        strong(name),
        words(chance(skill)),
        describeDamage(voice, blow),
      ),
      ...(when
        ? phrase(
            voice,
            { zh: "；只在{0}时使用", en: "; only if {0}" },
            describeCondition(voice, when),
          )
        : []),
    ]),
    dodge > 0
      ? [...strong(pick(voice, { zh: "闪避", en: "Dodge" })), ...words(` ${chance(dodge)}`)]
      : [],
    line({ zh: "护甲", en: "Armor" }, armor),
    labelled(voice, { zh: "技能", en: "Skills" }, listed(voice, skills)),
    line({ zh: "理智损失", en: "Sanity loss" }, sanity?.toUpperCase()),
  ]);
}
