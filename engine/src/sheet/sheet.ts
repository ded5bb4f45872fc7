import { type Investigator, type Language, MAX_SAN } from "@casewright/schemas";
import { fieldsOf } from "../draft";
import { magicPoints, skillKey, skillValue, standardSkill } from "../rules";
import type { Stat } from "./parse-st";
import { isStandIn } from "./stand-in";

type Sheet = Pick<Investigator, "skills">;

/** The sheet's own entries that play reads: of several names for one skill, the first. */
export function writtenSkills(sheet: Sheet): [name: string, value: number][] {
  const byKey = new Map<string, [string, number]>();
  for (const [name, value] of Object.entries(fieldsOf(sheet.skills))) {
    const key = skillKey(name);
    if (typeof value === "number" && !byKey.has(key)) byKey.set(key, [name, value]);
  }
  return [...byKey.values()];
}

/** The skills with one set or, given no value, removed. It keeps its place and its spelling. */
export function withSkill(sheet: Sheet, name: string, value: number | undefined) {
  const key = skillKey(name);
  const entries = Object.entries(fieldsOf(sheet.skills) as Record<string, number>);
  const position = entries.findIndex(([written]) => skillKey(written) === key);
  const others = entries.filter(([written]) => skillKey(written) !== key);
  if (value !== undefined) {
    others.splice(position < 0 ? others.length : position, 0, [
      entries[position]?.[0] ?? name,
      value,
    ]);
  }
  return Object.fromEntries(others);
}

/** What a skill would be if the sheet did not list it. */
export const baseValue = (sheet: Sheet, name: string) =>
  skillValue({ skills: withSkill(sheet, name, undefined) }, name);

/** A tenth of 体质 + 体型, if the sheet has both. */
export function usualHp(sheet: Sheet): number | undefined {
  const skills = Object.fromEntries(writtenSkills(sheet));
  const [con, siz] = [skillValue({ skills }, "CON"), skillValue({ skills }, "SIZ")];
  return con > 0 && siz > 0 ? Math.max(1, Math.floor((con + siz) / 10)) : undefined;
}

export interface StImport {
  name?: string;
  stats: readonly Stat[];
  /** By key, the value chosen in a conflict; otherwise the last one counts. */
  chosen?: ReadonlyMap<string, number>;
  /** Drops the skills that the line does not give. By default, as `isAnotherSheet` says. */
  replace?: boolean;
  /** Of the names given to standard skills that are new to the sheet. */
  language: Language;
}

export const importedValue = ({ key, readings }: Stat, chosen?: ReadonlyMap<string, number>) =>
  (readings.find(({ value }) => value === chosen?.get(key)) ?? readings.at(-1))?.value ?? 0;

/** A whole card, another character's line, or any line over the stand-in. Other lines only amend a sheet. */
export const isAnotherSheet = (
  investigator: Investigator,
  { name, stats }: Pick<StImport, "name" | "stats">,
) =>
  isStandIn(investigator) ||
  (name !== undefined && name !== String(investigator.name).normalize("NFKC")) ||
  stats.filter(({ key }) => standardSkill(key)?.characteristic).length >= 5;

export function importSt(investigator: Investigator, line: StImport): Investigator {
  const result = { ...investigator, name: line.name ?? investigator.name };
  const { replace = isAnotherSheet(investigator, line) } = line;
  if (replace) {
    result.skills = {};
    delete result.mp;
  }
  const listed = new Set(writtenSkills(result).map(([name]) => skillKey(name)));
  const added: string[] = [];
  for (const stat of line.stats) {
    const value = importedValue(stat, line.chosen);
    if (stat.kind === "hp" || stat.kind === "san" || stat.kind === "mp") result[stat.kind] = value;
    else {
      const standard = standardSkill(stat.key)?.[line.language];
      const name = standard ?? stat.readings[0]?.name ?? stat.key;
      result.skills = withSkill(result, name, value);
      if (standard && !listed.has(stat.key)) added.push(name);
    }
  }
  // Character sheets export every skill there is. Those left at their base would bury the rest.
  for (const name of added) {
    if (skillValue(result, name) === baseValue(result, name)) {
      result.skills = withSkill(result, name, undefined);
    }
  }
  // Left unwritten, it follows 意志.
  if (result.mp === magicPoints({ skills: result.skills })) delete result.mp;
  if (!replace) return result;
  const lacks = (kind: Stat["kind"]) => line.stats.every((stat) => stat.kind !== kind);
  const pow = skillValue(result, "POW");
  if (lacks("hp")) result.hp = usualHp(result) ?? result.hp;
  if (lacks("san") && pow > 0) result.san = Math.min(pow, MAX_SAN);
  return result;
}
