/** What a table takes for granted when a check is called for the whole party, or against someone. */
import { languageOf } from "@casewright/engine/format";
import { skillKey, standardSkill } from "@casewright/engine/rules";
import type { Check, Rollers } from "@casewright/schemas";
import { getProject } from "../../workbench";

/** One who notices tells the rest; but the unluckiest speaks for all, and one noise gives all away. */
const USUAL_ROLLERS = new Map<string, Rollers>([
  ["幸运", "lowest"],
  ["潜行", "all"],
  ["乔装", "all"],
]);

export const groupCheck = (check: Check): Check => ({
  ...check,
  by: check.by ?? USUAL_ROLLERS.get(skillKey(String(check.skill))) ?? "any",
});

const ANSWERS = new Map([
  ["潜行", "聆听"],
  ["聆听", "潜行"],
  ["侦查", "潜行"],
  ["妙手", "侦查"],
  ["乔装", "侦查"],
  ["心理学", "话术"],
  ...["话术", "说服", "取悦", "恐吓"].map((skill) => [skill, "心理学"] as const),
]);

/** The skill that answers this one: most are met by their like. */
export function opposingSkill(skills: Check["skill"]): string {
  const [skill = ""] = [skills].flat();
  const answer = standardSkill(ANSWERS.get(skillKey(skill)) ?? "");
  return answer?.[languageOf(getProject().scenario)] ?? skill;
}
