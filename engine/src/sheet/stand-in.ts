/** The investigator that a new scenario starts with, until its author or a player gives a real one. */
import type { Investigator, Language } from "@casewright/schemas";
import { fieldsOf } from "../draft";
import { skillKey, standardSkill } from "../rules";

/** An all-rounder: with base values alone, nearly every check of a first playtest would fail. */
const SKILLS = new Map<string, number>([
  ...["力量", "体质", "体型", "敏捷", "外貌", "意志", "幸运"].map((name) => [name, 50] as const),
  ["智力", 70],
  ["教育", 70],
  ["侦查", 60],
  ["图书馆使用", 60],
  ["聆听", 50],
  ["心理学", 50],
  ["说服", 50],
  ["斗殴", 45],
  ["闪避", 40],
]);

export const standInSkills = (language: Language) =>
  Object.fromEntries(
    [...SKILLS].map(([name, value]) => [standardSkill(name)?.[language] ?? name, value]),
  );

/** Still true once a few of its numbers have been changed. */
export const isStandIn = ({ skills }: Pick<Investigator, "skills">) =>
  Object.entries(fieldsOf(skills)).filter(([name, value]) => SKILLS.get(skillKey(name)) === value)
    .length >
  (SKILLS.size * 2) / 3;
