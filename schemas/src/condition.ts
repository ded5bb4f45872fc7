import { z } from "zod";
import {
  fields,
  Mark,
  ref,
  SelfSwitchSetting,
  type Slot,
  SwitchSetting,
  type Tagged,
  TimeOfDay,
  tag,
  VariableValue,
} from "./common";
import { RESOURCES, type Resource } from "./constants";
import { since2, skillName } from "./holdings";

export interface ConditionForms {
  mark: string;
  all: { all: Condition[] };
  any: { any: Condition[] };
  not: { not: Condition };
  at_least: { at_least: number; of: Condition[] };
  switch: { switch: string; on?: boolean };
  event: { event: string; slot: Slot; on?: boolean };
  variable: { variable: Comparison };
  clock: { clock: Comparison };
  resource: { resource: Comparison<Resource> & { who?: string } };
  skill: { skill: Comparison };
  at: { at: { who: string; is: string | null } };
  check: { check: { skill: string; result: CheckResultWord } };
  anyone: { anyone: Condition };
  fallen: { fallen: true };
  hours: { hours: string[] };
}
export type Condition = ConditionForms[keyof ConditionForms];
export type ConditionKind = keyof ConditionForms;
export type TaggedCondition = Tagged<ConditionForms>;

export const COMPARATORS = ["eq", "ne", "gt", "gte", "lt", "lte"] as const;
export type Comparator = (typeof COMPARATORS)[number];
export type Comparison<Subject = string> = { id: Subject } & Partial<
  Record<Comparator, number | VariableValue>
>;

export const OUTCOMES = ["critical", "extreme", "hard", "success", "failure", "fumble"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Each word that a `check` condition accepts, with the English one that it stands for. */
export const CHECK_RESULT_WORDS = {
  成功: "success",
  失败: "failure",
  困难成功: "hard",
  极难成功: "extreme",
  大成功: "critical",
  大失败: "fumble",
  success: "success",
  failure: "failure",
  hard: "hard",
  extreme: "extreme",
  critical: "critical",
  fumble: "fumble",
} as const satisfies Record<string, Outcome>;
export type CheckResultWord = keyof typeof CHECK_RESULT_WORDS;

export const ConditionSchema: z.ZodType<Condition> = z
  .lazy(() => z.union(Object.values(conditionSchemas)))
  .meta({ id: "Condition" });

export const Conditions = z.array(ConditionSchema);

const Bound = z.union([z.int(), VariableValue]).optional();

const comparison = <Subject extends z.ZodType>(id: Subject) =>
  fields({ id, eq: Bound, ne: Bound, gt: Bound, gte: Bound, lt: Bound, lte: Bound });

const variable = ref("variable", { access: "read" });
const resultWords = Object.keys(CHECK_RESULT_WORDS) as CheckResultWord[];

export const conditionSchemas: { [Kind in ConditionKind]: z.ZodType<ConditionForms[Kind]> } = {
  mark: Mark,
  all: fields({ all: Conditions }).describe("Every one holds"),
  any: fields({ any: Conditions }).describe("At least one holds"),
  not: fields({ not: ConditionSchema }).describe("It does not hold"),
  at_least: fields({ at_least: z.int(), of: Conditions }).describe("That many of them hold"),
  switch: SwitchSetting.describe("The switch is so"),
  event: SelfSwitchSetting.describe("The event's self switch is so"),
  variable: fields({ variable: comparison(variable) }).describe(
    "Each comparison of a variable holds",
  ),
  clock: fields({ clock: comparison(variable) }).describe("The same as `variable`"),
  resource: fields({
    resource: fields({
      who: since2(ref("fighter", { access: "read" }).optional()),
      ...comparison(z.enum(RESOURCES)).shape,
    }),
  }).describe("Each comparison of the actor's HP, SAN or MP, or of a person's HP, holds"),
  skill: fields({ skill: comparison(skillName("value")) }).describe(
    "Each comparison of a skill's value holds",
  ),
  at: fields({
    at: fields({
      who: ref("subject", { access: "read", other: "is" }),
      is: ref("place", { access: "read", other: "who" }).nullable(),
    }),
  }).describe("The item or person is directly at that place"),
  check: fields({
    check: fields({ skill: skillName("result"), result: z.enum(resultWords) }),
  }).describe("The latest check of that skill came out so"),
  anyone: since2(
    fields({ anyone: ConditionSchema }).describe(
      "It holds with some member who stands as the actor",
    ),
  ),
  fallen: since2(
    fields({ fallen: z.literal(true) }).describe("A member has no HP left, but has SAN"),
  ),
  hours: since2(
    fields({ hours: z.array(TimeOfDay).length(2) }).describe(
      "Every day, from the first time up to but not including the second",
    ),
  ),
};

export const tagCondition = (value: unknown) => tag<ConditionForms>(value, conditionSchemas);
