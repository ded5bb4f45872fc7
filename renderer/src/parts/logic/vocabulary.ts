import { foldCaseAndWidth } from "@casewright/engine/format";
import { writtenName } from "@casewright/engine/prose";
import { skillKey, standardSkill } from "@casewright/engine/rules";
import type { TableName } from "@casewright/schemas";
import { getProject, tableOf, textField } from "../../workbench";
import { skillChoices } from "../pickers";

/** What a typed line is read against. */
export interface Vocabulary {
  /** The event whose page it stands in. */
  event?: string;
  clock?: { id: string; start?: string };
  /** The skill of that name, as the scenario spells it. */
  skill(name: string): string | undefined;
  /** The id of the record of exactly that name. */
  find(table: TableName, name: string): string | undefined;
  /** The id of a new record. */
  make(table: TableName, name: string): string;
}

export function vocabulary(event: string | undefined, make: Vocabulary["make"]): Vocabulary {
  const skills = new Map(skillChoices().map(({ key, label }) => [key, label]));
  const { scenario } = getProject();
  const clock = textField(scenario, "clock");
  return {
    event,
    make,
    clock:
      clock === undefined ? undefined : { id: clock, start: textField(scenario, "clock_start") },
    skill: (name) => skills.get(skillKey(name)) ?? (standardSkill(name) && name),
    find: (table, name) =>
      textField(
        tableOf(getProject(), table).find(
          (row) => foldCaseAndWidth(writtenName(table, row)) === foldCaseAndWidth(name),
        ),
        "id",
      ),
  };
}

/** No command or condition is longer, and prose of any length is pasted here. */
export const LONGEST = 80;

/** A line without its bullet, its brackets, a dice bot's dot and its full stop. */
export const bareLine = (text: string) =>
  text
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replace(/\s+/g, " ")
    .replace(/^(?:[ .。◆◇●·•→]|[-*] )+/, "")
    .replace(/[ .。!;]$/, "")
    .replace(/^[【[(]([^【[]*)[】\])]$/, "$1")
    .trim();

export const HP = /^(?:生命值?|体力|hp)$/i;
export const MP = /^(?:魔法[值点]?|魔力|mp|magic points?)$/i;
