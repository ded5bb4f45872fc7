import { z } from "zod";
import {
  Amount,
  AssetPath,
  fields,
  Mark,
  ResourceChange,
  ref,
  SelfSwitchSetting,
  type Slot,
  SwitchSetting,
  type Tagged,
  TimeOfDay,
  tag,
} from "./common";
import { type Condition, ConditionSchema, Conditions } from "./condition";
import { holding, KeeperText, PlayerText, since2, skillName, withheld } from "./holdings";

export interface EffectForms {
  mark: string;
  unset: { unset: string };
  set_flag: { set_flag: string };
  switch: { switch: string; on?: boolean };
  event: { event: string; slot: Slot; on?: boolean };
  say: { say: string; who?: string; image?: string };
  show: { show: string };
  note: { note: string };
  move: { move: { who: string; to: string | null } };
  variable: { variable: { id: string } & Partial<Record<Operation, Amount>> };
  resource: { resource: ResourceChange };
  sanity: { sanity: string; shock?: Effect[] };
  if: { if: Condition; then?: Effect[]; else?: Effect[] };
  check: { check: Check; then?: Effect[]; else?: Effect[] };
  choice: { choice: Option[]; prompt?: string };
  ask: { ask: string; answers: string[]; clue?: Condition; then?: Effect[]; else?: Effect[] };
  call: { call: string };
  end: { end: string };
  each: { each: Effect[] };
  revive: { revive: number };
  skill: { skill: { id: string; add: Amount } };
  wait: { wait: string };
  random: { random: Lot[] };
}
export type Effect = EffectForms[keyof EffectForms];
export type EffectKind = keyof EffectForms;
export type TaggedEffect = Tagged<EffectForms>;

export interface Option {
  label: string;
  need?: Condition[];
  refusal?: string;
  refusal_when?: Condition;
  then?: Effect[];
}

/** A row of a `random` effect. */
export interface Lot {
  weight?: number;
  need?: Condition[];
  then?: Effect[];
}

export interface Check {
  skill: string | string[];
  dc?: number;
  difficulty?: Difficulty;
  bonus?: number | { when: Condition; add: number }[];
  push?: Effect[];
  secret?: boolean;
  by?: Rollers;
  against?: Opponent;
  on?: Partial<Record<Degree, Effect[]>>;
}

/** A person with one of their skills, or else a plain value. */
export interface Opponent {
  who?: string;
  skill?: string;
  value?: number;
}

export const ROLLERS = ["actor", "lowest", "any", "all"] as const;
export type Rollers = (typeof ROLLERS)[number];

/** The lists of a check's `on`, in the order in which they run. */
export const DEGREES = ["hard", "extreme", "critical", "fumble"] as const;
export type Degree = (typeof DEGREES)[number];

export const OPERATIONS = ["set", "add", "sub", "mul", "div", "mod"] as const;
export type Operation = (typeof OPERATIONS)[number];

export const DIFFICULTIES = ["regular", "hard", "extreme"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const EffectSchema: z.ZodType<Effect> = z
  .lazy(() => z.union(Object.values(effectSchemas)))
  .meta({ id: "Effect" });

export const Effects = z.array(EffectSchema);

export const CheckSchema = fields({
  skill: z
    .union([skillName("rolled"), z.array(skillName("rolled")).min(1)])
    .describe("A skill, or several of which the investigator's best is used"),
  dc: z.int().optional().describe("The least skill value that can succeed"),
  difficulty: z.enum(DIFFICULTIES).optional(),
  bonus: z
    .union([z.int(), z.array(fields({ when: ConditionSchema, add: z.int() }))])
    .optional()
    .describe("Bonus dice, or penalty dice if negative; clamped to −2…2"),
  push: Effects.optional().describe("Allows a pushed roll, and runs if that fails too"),
  secret: z.boolean().optional().describe("The player is not shown the roll"),
  by: since2(z.enum(ROLLERS).optional().describe("Who rolls, and whose outcome counts")),
  against: since2(
    fields({
      who: ref("person").optional(),
      skill: skillName("value").optional(),
      value: z.int().optional(),
    })
      .optional()
      .describe("An opposed roll: against a person's skill, or else a plain value"),
  ),
  on: since2(
    fields({
      hard: Effects.optional(),
      extreme: Effects.optional(),
      critical: Effects.optional(),
      fumble: Effects.optional(),
    })
      .optional()
      .describe("Lists that run afterwards, each if the final outcome meets it"),
  ),
});

export const RefusalWhen = since2(
  ConditionSchema.optional().describe("While it does not hold, what is blocked is hidden"),
);

const LotSchema = fields({
  weight: z.int().min(1).optional(),
  need: Conditions.optional(),
  then: Effects.optional(),
});

const OptionSchema = fields({
  label: PlayerText,
  need: Conditions.optional(),
  refusal: PlayerText.optional(),
  refusal_when: RefusalWhen,
  then: Effects.optional(),
});

const branches = { then: Effects.optional(), else: Effects.optional() };
const passing = <Schema extends z.ZodType>(form: Schema) => holding(form, { passing: true });
const operand = Amount.optional();

export const effectSchemas: { [Kind in EffectKind]: z.ZodType<EffectForms[Kind]> } = {
  mark: Mark,
  unset: fields({ unset: holding(Mark, { on: false }) }).describe("Takes a mark away"),
  set_flag: fields({ set_flag: ref("switch", { access: "write", on: true }) }).describe(
    "Turns a switch on",
  ),
  switch: SwitchSetting.describe("Sets a switch"),
  event: SelfSwitchSetting.describe("Sets an event's self switch"),
  say: passing(
    fields({ say: PlayerText, who: ref("speaker").optional(), image: AssetPath.optional() }),
  ).describe("Tells the player something, as a person or `pc`"),
  show: passing(fields({ show: AssetPath })).describe("Shows a picture or plays a sound"),
  note: passing(fields({ note: KeeperText })).describe("The author's comment"),
  move: fields({
    move: fields({
      who: ref("subject", { access: "write", other: "to" }),
      to: ref("destination", { other: "who" }).nullable(),
    }),
  }).describe("Moves `pc`, a person or an item"),
  variable: fields({
    variable: fields({
      id: ref("variable", { access: "write" }),
      set: operand,
      add: operand,
      sub: operand,
      mul: operand,
      div: operand,
      mod: operand,
    }),
  }).describe("Changes a variable by one operation"),
  resource: fields({ resource: ResourceChange }).describe("Adds to HP, SAN and MP"),
  sanity: fields({
    sanity: holding(z.string(), { published: true, losses: true }),
    shock: Effects.optional(),
  }).describe("A sanity roll, such as `1/1d6`; a loss of 5 or more runs `shock`"),
  if: passing(fields({ if: ConditionSchema, ...branches })).describe("Branches on a condition"),
  check: passing(fields({ check: CheckSchema, ...branches })).describe(
    "Rolls a check and branches",
  ),
  choice: passing(
    fields({ choice: z.array(OptionSchema), prompt: PlayerText.optional() }),
  ).describe("Has the player choose"),
  ask: passing(
    fields({
      ask: PlayerText,
      answers: z.array(holding(KeeperText, { published: true })),
      clue: withheld(ConditionSchema.optional()),
      ...branches,
    }),
  ).describe("Has the player type an answer"),
  call: fields({ call: ref("call") }).describe("Runs a procedure"),
  end: fields({ end: ref("ending", { access: "write" }) }).describe("Ends the game at once"),
  each: since2(
    passing(fields({ each: Effects })).describe(
      "Runs the list for each member who stands, as the actor",
    ),
  ),
  revive: since2(
    fields({ revive: z.int().min(1) }).describe(
      "Each fallen member stands again, with that many HP",
    ),
  ),
  skill: since2(
    fields({ skill: fields({ id: skillName("changed"), add: Amount }) }).describe(
      "Changes the actor's skill or characteristic",
    ),
  ),
  wait: since2(
    fields({ wait: TimeOfDay }).describe("Time passes until it is next that time of day"),
  ),
  random: since2(
    passing(fields({ random: z.array(LotSchema) })).describe(
      "Runs one of the rows whose `need` holds, drawn by weight",
    ),
  ),
};

export const tagEffect = (value: unknown) => tag<EffectForms>(value, effectSchemas);
