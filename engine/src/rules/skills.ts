import type { Investigator } from "@casewright/schemas";
import { entry } from "../collections";
import { STANDARD_SKILLS, type StandardSkill } from "./skill-table";

const fold = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s():[\]【】〔〕]/g, "");

const NAMES_KEPT = 10_000;

/** Compiling asks about the same few names for every member and every check. */
function perName<Result>(work: (name: string) => Result) {
  const known = new Map<string, { result: Result }>();
  return (name: string): Result => {
    if (known.size > NAMES_KEPT) known.clear();
    return entry(known, name, () => ({ result: work(name) })).result;
  };
}

const byName = new Map(
  STANDARD_SKILLS.flatMap((skill) =>
    [skill.zh, skill.en, ...skill.aliases].map((name) => [fold(name), skill] as const),
  ),
);

const PILOT = "其他驾驶";
const OWN_LANGUAGE = "母语";
/** The skills that have specialisations. */
const FAMILIES = ["技艺", "科学", "斗殴", "手枪", "外语", OWN_LANGUAGE, "生存", PILOT, "学识"];

/** A family's name, then a member's. Card exports number their blank rows, as in `外语1`. */
const SPELLINGS = [
  /^(.+?\))\s*[(:](.+)$/,
  /^(.+?)\d?\s*[(:[【〔](.+)$/,
  /^(\p{Script=Han}+)\d?[\s·・/—-]+(.+)$/u,
  /^(技艺|科学|格斗|射击|外语|母语|生存|驾驶|学识)(?!技[能巧术]|能力|\d)(.+)$/,
];

/** The two parts of a name such as `外语（拉丁语）`, `生存:沙漠` or `Art/Craft (Writing)`. */
export const specialisation = perName((name) => {
  const plain = name.normalize("NFKC").trim();
  for (const spelling of plain.length > 100 ? [] : SPELLINGS) {
    const [, head = "", rest = ""] = spelling.exec(plain) ?? [];
    // Alone, 驾驶 is for cars. Before a vehicle, it is Pilot.
    const family = byName.get(/^(驾驶|駕駛)$/.test(head) ? PILOT : fold(head));
    if (family && FAMILIES.includes(family.zh) && fold(rest)) return { family, member: fold(rest) };
  }
  return undefined;
});

export function standardSkill(name: string): StandardSkill | undefined {
  const named = byName.get(fold(name));
  const parts = named ? undefined : specialisation(name);
  if (!parts) return named;
  return parts.family.zh === OWN_LANGUAGE ? parts.family : byName.get(parts.member);
}

/** Equal for all the names of one skill. */
export const skillKey = perName(
  (name) => standardSkill(name)?.zh ?? specialisation(name)?.member ?? fold(name),
);

/** The standard skill that gives a name its base value: itself, or else its family. */
export const baseSkill = perName((name) => standardSkill(name) ?? specialisation(name)?.family);

type Sheet = Pick<Investigator, "skills">;

const FOLLOWED = new Map([
  ["闪避", { name: "敏捷", divisor: 2 }],
  [OWN_LANGUAGE, { name: "教育", divisor: 1 }],
]);

function writtenValue(sheet: Sheet, key: string): number | undefined {
  const entries = Object.entries(sheet.skills ?? {});
  const written =
    entries.find(([skill]) => skillKey(skill) === key) ??
    // 母语（汉语） serves for 汉语 too.
    entries.find(([skill]) => skillKey(specialisation(skill)?.member ?? "") === key);
  return written?.[1];
}

export function skillValue(sheet: Sheet, name: string): number {
  const key = skillKey(name);
  const written = writtenValue(sheet, key);
  if (written !== undefined) return written;
  const followed = FOLLOWED.get(key);
  if (followed) return Math.floor(skillValue(sheet, followed.name) / followed.divisor);
  return baseSkill(name)?.base ?? 0;
}

/** The skills that the sheet leaves out, and that so take their value from this characteristic. */
export const followersOf = (sheet: Sheet, characteristic: string) =>
  [...FOLLOWED].flatMap(([key, { name, divisor }]) =>
    name === skillKey(characteristic) && writtenValue(sheet, key) === undefined
      ? { key, divisor }
      : [],
  );

/** The best of the skills named, and the first of equals. */
export function bestSkill(sheet: Sheet, names: string | readonly string[]) {
  return [names]
    .flat()
    .map((name) => ({ name, value: skillValue(sheet, name) }))
    .reduce((best, next) => (next.value > best.value ? next : best));
}

export const magicPoints = (sheet: Sheet & Pick<Investigator, "mp">) =>
  sheet.mp ?? Math.floor(skillValue(sheet, "意志") / 5);
