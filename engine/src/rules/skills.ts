import type { Investigator } from "@casewright/schemas";
import { STANDARD_SKILLS, type StandardSkill } from "./skill-table";

const fold = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s():]/g, "");

const byName = new Map(
  STANDARD_SKILLS.flatMap((skill) =>
    [skill.zh, skill.en, ...skill.aliases].map((name) => [fold(name), skill] as const),
  ),
);

/** The skills under whose names a specialisation may be written, as in `科学:化学` or `Art (Acting)`. */
const FAMILIES = ["技艺", "科学", "斗殴", "手枪"];

function specialisation(name: string): StandardSkill | undefined {
  const [family = "", member = ""] = name.normalize("NFKC").split(/[(:]/);
  return FAMILIES.includes(byName.get(fold(family))?.zh ?? "")
    ? byName.get(fold(member))
    : undefined;
}

export const standardSkill = (name: string): StandardSkill | undefined =>
  byName.get(fold(name)) ?? specialisation(name);

/** Equal for all the names of one skill. */
export const skillKey = (name: string) => standardSkill(name)?.zh ?? fold(name);

type Sheet = Pick<Investigator, "skills">;

export function skillValue(sheet: Sheet, name: string): number {
  const key = skillKey(name);
  const written = Object.entries(sheet.skills ?? {}).find(([skill]) => skillKey(skill) === key);
  if (written) return written[1];
  if (key === "闪避") return Math.floor(skillValue(sheet, "敏捷") / 2);
  if (key === "母语") return skillValue(sheet, "教育");
  return standardSkill(name)?.base ?? 0;
}

/** The best of the skills named, and the first of equals. */
export function bestSkill(sheet: Sheet, names: string | readonly string[]) {
  return [names]
    .flat()
    .map((name) => ({ name, value: skillValue(sheet, name) }))
    .reduce((best, next) => (next.value > best.value ? next : best));
}
