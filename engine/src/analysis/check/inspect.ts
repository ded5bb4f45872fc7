/** All that can be learned from one record alone. It is remembered until the record changes. */
import {
  type Check,
  fields,
  Head,
  Layout,
  type Path,
  recordSchemas,
  TABLES,
} from "@casewright/schemas";
import { z } from "zod";
import { isObject, valueAt } from "../../draft";
import { type Report, severityOf } from "../diagnostic";
import { perRecord } from "../walk/collect";
import { walkRecord } from "../walk/records";
import type { Reference } from "../walk/visitor";
import { checkOwnFields, type Sound } from "./own-fields";
import { checkCondition, checkDice, checkEffect, checkRoll } from "./own-logic";
import { marksRaised } from "./raises";
import { checkerFor } from "./shape";

export interface Inspection {
  id: string | undefined;
  /** Its shape is right, so checks may trust its type. */
  sound: boolean;
  findings?: Parameters<Report>[];
  references: readonly Reference[];
  raises: readonly string[];
  assets?: { name: string; path: Path }[];
  skills?: { name: string; path: Path; use: "rolled" | "result" | "value" | "changed" }[];
  checks?: { check: Partial<Check>; path: Path }[];
  /** The times of day that it names, each of which needs a clock. */
  times?: { value: string; path: Path }[];
  /** Its `sanity` effects. */
  sanities?: { value: string; path: Path }[];
  /** A person who has `hp`. */
  fights: boolean;
  hasSecrets: boolean;
  hasCalls: boolean;
  effectCount: number;
  eachCount: number;
}

const HeadAlone = fields({
  ...Head.shape,
  ...Object.fromEntries(TABLES.map((table) => [table, z.array(z.unknown()).optional()])),
  layout: Layout.optional(),
  $schema: z.string().optional(),
});

export const inspect = perRecord((table, record): Inspection => {
  const id = table !== "head" && isObject(record) ? record.id : undefined;
  const references: Reference[] = [];
  // Every field is present from the start, which keeps the loops over inspections quick.
  const found: Inspection = {
    id: typeof id === "string" ? id : undefined,
    sound: true,
    findings: undefined,
    references,
    raises: [],
    assets: undefined,
    skills: undefined,
    checks: undefined,
    times: undefined,
    sanities: undefined,
    fights: table === "npcs" && valueAt(record, ["hp"]) !== undefined,
    hasSecrets: false,
    hasCalls: false,
    effectCount: 0,
    eachCount: 0,
  };
  const report: Report = (...finding) => {
    found.findings ??= [];
    found.findings.push(finding);
  };
  checkerFor(table === "head" ? HeadAlone : recordSchemas[table])(record, [], report);
  found.sound = !found.findings?.some(([code]) => severityOf(code) === "error");

  const noteTime = (value: unknown, path: Path) => {
    found.times ??= [];
    found.times.push({ value: [value].flat().join("–"), path });
  };
  const daily = table === "rules" && found.sound && valueAt(record, ["daily"]);
  if (daily) noteTime(daily, ["daily"]);

  walkRecord(table, record, {
    reference: (reference) => references.push(reference),
    dice: (text, path) => checkDice(text, path, report),
    text({ path }) {
      found.hasSecrets ||= path.at(-2) === "secrets";
    },
    asset(name, path) {
      found.assets ??= [];
      found.assets.push({ name, path });
    },
    skill(name, path, use) {
      found.skills ??= [];
      found.skills.push({ name, path, use });
    },
    check(check, path) {
      found.checks ??= [];
      found.checks.push({ check, path });
      if (found.sound) checkRoll(check, path, report);
    },
    condition(condition, path) {
      if (!found.sound) return;
      checkCondition(condition, path, report);
      if (condition.kind === "hours") noteTime(condition.value.hours, [...path, "hours"]);
    },
    effect(effect, path) {
      found.effectCount++;
      if (!found.sound) return;
      checkEffect(effect, path, report);
      const { kind, value } = effect;
      if (kind === "each") found.eachCount++;
      if (kind === "wait") noteTime(value.wait, [...path, kind]);
      if (kind !== "sanity") return;
      found.sanities ??= [];
      found.sanities.push({ value: value.sanity, path });
    },
  });
  found.hasCalls = references.some(({ role }) => role === "call");
  // A copy has no room to spare, which in a list that has grown is most of its size.
  found.references = references.slice();
  found.raises = marksRaised({ table, record }, references).slice();
  if (found.sound) checkOwnFields({ table, record } as Sound, report);
  return found;
});
