/** Problems that one condition, effect or check shows by itself. */
import {
  type Check,
  LIMITS,
  OPERATIONS,
  type Option,
  type Path,
  type ResourceChange,
  type TaggedCondition,
  type TaggedEffect,
} from "@casewright/schemas";
import { baseSkill, parseDice, parseSanity } from "../../rules";
import type { Report } from "../diagnostic";
import { quote } from "../messages/message";
import { namedField } from "../messages/names";
import { REMOVE } from "../remedy";
import { minuteOfDay } from "../timing";

const DICE_LIMITS = { count: LIMITS.diceCount, sides: LIMITS.diceSides };

export function checkDice(value: string, path: Path, report: Report): void {
  if (!parseDice(value)) report("bad-dice", path, { value, ...DICE_LIMITS });
}

export function checkSanity(value: string, path: Path, report: Report): void {
  if (!parseSanity(value)) report("bad-sanity", path, { value, ...DICE_LIMITS });
}

export function checkResource(change: ResourceChange | undefined, path: Path, report: Report) {
  for (const key of change?.who ? (["san", "mp"] as const) : []) {
    if (change?.[key] !== undefined)
      report("only-hp", [...path, key], { value: namedField([key]) }, REMOVE);
  }
}

/** Reports a field that does nothing without another beside it. */
export function checkNeeds<Owner>(
  owner: Owner,
  [field, other]: [keyof Owner & string, keyof Owner & string],
  path: Path,
  report: Report,
): void {
  if (owner[field] === undefined || owner[other] !== undefined) return;
  const values = { value: namedField([field]), other: namedField([other]) };
  report("idle-field", [...path, field], values, REMOVE);
}

export const checkRefusal = (
  entry: Pick<Option, "refusal" | "refusal_when">,
  path: Path,
  report: Report,
) => checkNeeds(entry, ["refusal_when", "refusal"], path, report);

export function checkNotBlank(text: string, path: Path, report: Report): void {
  if (text.trim() === "") report("blank-text", path, { field: namedField(path) });
}

export function checkEffect({ kind, value }: TaggedEffect, path: Path, report: Report): void {
  if (kind === "sanity") checkSanity(value.sanity, [...path, kind], report);
  else if (kind === "resource") checkResource(value.resource, [...path, kind], report);
  else if (kind === "variable") {
    const operations = OPERATIONS.filter((operation) => value.variable[operation] !== undefined);
    if (operations.length !== 1)
      report("bad-operation", [...path, kind], { value: quote(value.variable) });
  } else if (kind === "ask" && value.answers.length === 0) {
    report("no-answer", [...path, "answers"], { value: value.ask });
  } else if (kind === "choice") {
    const labels = new Set<string>();
    value.choice.forEach((option, position) => {
      const { label } = option;
      checkRefusal(option, [...path, kind, position], report);
      const at = [...path, kind, position, "label"];
      if (labels.has(label)) report("duplicate-label", at, { value: label });
      else checkNotBlank(label, at, report);
      labels.add(label);
    });
  }
}

export function checkCondition({ kind, value }: TaggedCondition, path: Path, report: Report): void {
  if (kind === "hours" && new Set(value.hours.map(minuteOfDay)).size === 1) {
    report("empty-hours", [...path, kind], { value: value.hours.join("–") });
  } else if (kind === "resource" && value.resource.who && value.resource.id !== "hp") {
    report("only-hp", [...path, kind, "id"], { value: namedField([value.resource.id]) });
  }
}

const isCombatSkill = (name: string) =>
  /^(Fighting|Firearms|Dodge)/.test(baseSkill(name)?.en ?? "");

export function checkRoll(check: Partial<Check>, path: Path, report: Report): void {
  const { skill = [], push, by, against } = check;
  const skills = [skill].flat();
  const value = skills.join(" / ");
  if (against) {
    const given = (["who", "skill", "value"] as const).filter((key) => against[key] !== undefined);
    if (!["who,skill", "value"].includes(given.join()))
      report("bad-opponent", [...path, "against"], { value, written: quote(against) });
  }
  if (!push) return;
  const at = [...path, "push"];
  if (by === "all") report("pushed-by-all", at, { value }, REMOVE);
  else if (against) report("pushed-opposed", at, { value }, REMOVE);
  else if (skills.every(isCombatSkill)) report("pushed-combat", at, { value }, REMOVE);
}
