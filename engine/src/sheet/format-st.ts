import type { Investigator, Language } from "@casewright/schemas";
import { skillKey, standardSkill } from "../rules";
import { parseSt } from "./parse-st";
import { writtenSkills } from "./sheet";

export interface StCommand {
  text: string;
  /** The names of what the command cannot carry, such as a skill with a digit in its name. */
  omitted: string[];
}

/** Standard skills get the names that bots know them by. */
export function formatSt(investigator: Investigator, language: Language): StCommand {
  const { name, hp, san, mp } = investigator;
  const pair = (name: string, value: number) => `${name}${language === "zh" ? "" : ":"}${value}`;
  const standard: string[] = [];
  const custom: string[] = [];
  const omitted: string[] = [];
  for (const [written, value] of writtenSkills(investigator)) {
    const known = standardSkill(written)?.[language].replaceAll(" ", "");
    if (known) standard.push(pair(known, value));
    else if (readsBack(pair(written, value), written, value)) custom.push(pair(written, value));
    else omitted.push(written);
  }

  // Custom names come last and stand apart, where a hyphen or a `d` in one cannot be misread.
  const usual = [
    ...standard,
    pair("hp", hp),
    pair("san", san),
    ...(mp === undefined ? [] : [pair("mp", mp)]),
  ].join(language === "zh" ? "" : " ");
  const body = [usual, ...custom].join(" ");
  const named = `.st ${name}-${body}`;
  if (parseSt(named).name === String(name).normalize("NFKC")) return { text: named, omitted };
  return { text: `.st ${body}`, omitted: name ? [name, ...omitted] : omitted };
}

function readsBack(pair: string, name: string, value: number): boolean {
  if (/\d/.test(name)) return false;
  const { stats, leftovers } = parseSt(`.st hp1 ${pair}`);
  const [, stat, extra] = stats;
  if (extra || leftovers.length > 0 || stat?.kind !== "custom") return false;
  return stat.key === skillKey(name) && stat.readings[0]?.value === value;
}
