import { z } from "zod";
import {
  Amount,
  AssetPath,
  fields,
  Id,
  Mark,
  ResourceChange,
  SelfSwitchSetting,
  SwitchSetting,
} from "./common";
import { ConditionSchema, Conditions } from "./condition";
import { DIFFICULTIES, type Effect, type EffectForms, type EffectKind } from "./forms";

export const EffectSchema: z.ZodType<Effect> = z
  .lazy(() => z.union(Object.values(effectSchemas)))
  .meta({ id: "Effect" });

export const Effects = z.array(EffectSchema);

export const CheckSchema = fields({
  skill: z
    .union([z.string().min(1), z.array(z.string().min(1)).min(1)])
    .describe("A skill, or several of which the investigator's best is used"),
  dc: z.int().optional().describe("The least skill value that can succeed"),
  difficulty: z.enum(DIFFICULTIES).optional(),
  bonus: z
    .union([z.int(), z.array(fields({ when: ConditionSchema, add: z.int() }))])
    .optional()
    .describe("Bonus dice, or penalty dice if negative; clamped to −2…2"),
  push: Effects.optional().describe("Allows a pushed roll, and runs if that fails too"),
  secret: z.boolean().optional().describe("The player is not shown the roll"),
});

const OptionSchema = fields({
  label: z.string(),
  need: Conditions.optional(),
  refusal: z.string().optional(),
  then: Effects.optional(),
});

const branches = { then: Effects.optional(), else: Effects.optional() };
const operand = Amount.optional();

export const effectSchemas: { [Kind in EffectKind]: z.ZodType<EffectForms[Kind]> } = {
  mark: Mark,
  unset: fields({ unset: Mark }).describe("Takes a mark away"),
  set_flag: fields({ set_flag: Id }).describe("Turns a switch on"),
  switch: SwitchSetting.describe("Sets a switch"),
  event: SelfSwitchSetting.describe("Sets an event's self switch"),
  say: fields({ say: z.string(), who: Id.optional(), image: AssetPath.optional() }).describe(
    "Tells the player something, as a person or `pc`",
  ),
  show: fields({ show: AssetPath }).describe("Shows a picture or plays a sound"),
  note: fields({ note: z.string() }).describe("The author's comment"),
  move: fields({ move: fields({ who: Id, to: Id.nullable() }) }).describe(
    "Moves `pc`, a person or an item",
  ),
  variable: fields({
    variable: fields({
      id: Id,
      set: operand,
      add: operand,
      sub: operand,
      mul: operand,
      div: operand,
      mod: operand,
    }),
  }).describe("Changes a variable by one operation"),
  resource: fields({ resource: ResourceChange }).describe("Adds to HP and SAN"),
  sanity: fields({ sanity: z.string(), shock: Effects.optional() }).describe(
    "A sanity roll, such as `1/1d6`; a loss of 5 or more runs `shock`",
  ),
  if: fields({ if: ConditionSchema, ...branches }).describe("Branches on a condition"),
  check: fields({ check: CheckSchema, ...branches }).describe("Rolls a check and branches"),
  choice: fields({ choice: z.array(OptionSchema), prompt: z.string().optional() }).describe(
    "Has the player choose",
  ),
  ask: fields({
    ask: z.string(),
    answers: z.array(z.string()),
    clue: ConditionSchema.optional(),
    ...branches,
  }).describe("Has the player type an answer"),
  call: fields({ call: Id }).describe("Runs a procedure"),
  end: fields({ end: Id }).describe("Ends the game at once"),
};
