import { z } from "zod";
import { fields, Id, Mark, SelfSwitchSetting, SwitchSetting, VariableValue } from "./common";
import {
  CHECK_RESULT_WORDS,
  type CheckResultWord,
  type Condition,
  type ConditionForms,
  type ConditionKind,
} from "./forms";

export const ConditionSchema: z.ZodType<Condition> = z
  .lazy(() => z.union(Object.values(conditionSchemas)))
  .meta({ id: "Condition" });

export const Conditions = z.array(ConditionSchema);

const Bound = z.union([z.int(), VariableValue]).optional();

const comparison = <Subject extends z.ZodType>(id: Subject) =>
  fields({ id, eq: Bound, ne: Bound, gt: Bound, gte: Bound, lt: Bound, lte: Bound });

const resultWords = Object.keys(CHECK_RESULT_WORDS) as CheckResultWord[];

export const conditionSchemas: { [Kind in ConditionKind]: z.ZodType<ConditionForms[Kind]> } = {
  mark: Mark,
  all: fields({ all: Conditions }).describe("Every one holds"),
  any: fields({ any: Conditions }).describe("At least one holds"),
  not: fields({ not: ConditionSchema }).describe("It does not hold"),
  at_least: fields({ at_least: z.int(), of: Conditions }).describe("That many of them hold"),
  switch: SwitchSetting.describe("The switch is so"),
  event: SelfSwitchSetting.describe("The event's self switch is so"),
  variable: fields({ variable: comparison(Id) }).describe("Each comparison of a variable holds"),
  clock: fields({ clock: comparison(Id) }).describe("The same as `variable`"),
  resource: fields({ resource: comparison(z.enum(["hp", "san"])) }).describe(
    "Each comparison of HP or SAN holds",
  ),
  skill: fields({ skill: comparison(z.string().min(1)) }).describe(
    "Each comparison of a skill's value holds",
  ),
  at: fields({ at: fields({ who: Id, is: Id.nullable() }) }).describe(
    "The item or person is directly at that place",
  ),
  check: fields({
    check: fields({ skill: z.string().min(1), result: z.enum(resultWords) }),
  }).describe("The latest check of that skill came out so"),
};
