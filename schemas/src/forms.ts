import type { Amount, ResourceChange, Slot, VariableValue } from "./common";

/** Conditions and effects are told apart by one key. Tagging them lets a `switch` be exhaustive. */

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
  resource: { resource: Comparison<"hp" | "san"> };
  skill: { skill: Comparison };
  at: { at: { who: string; is: string | null } };
  check: { check: { skill: string; result: CheckResultWord } };
}
export type Condition = ConditionForms[keyof ConditionForms];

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
}
export type Effect = EffectForms[keyof EffectForms];

export interface Option {
  label: string;
  need?: Condition[];
  refusal?: string;
  then?: Effect[];
}

export interface Check {
  skill: string | string[];
  dc?: number;
  difficulty?: Difficulty;
  bonus?: number | { when: Condition; add: number }[];
  push?: Effect[];
  secret?: boolean;
}

export const COMPARATORS = ["eq", "ne", "gt", "gte", "lt", "lte"] as const;
export type Comparator = (typeof COMPARATORS)[number];
export type Comparison<Subject = string> = { id: Subject } & Partial<
  Record<Comparator, number | VariableValue>
>;

export const OPERATIONS = ["set", "add", "sub", "mul", "div", "mod"] as const;
export type Operation = (typeof OPERATIONS)[number];

export const DIFFICULTIES = ["regular", "hard", "extreme"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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

type Tagged<Forms> = { [Kind in keyof Forms]: { kind: Kind; value: Forms[Kind] } }[keyof Forms];
export type ConditionKind = keyof ConditionForms;
export type EffectKind = keyof EffectForms;
export type TaggedCondition = Tagged<ConditionForms>;
export type TaggedEffect = Tagged<EffectForms>;

type Nests<Field> = Effect[] extends Field ? true : Option[] extends Field ? true : never;
type Flat<Each> = Each extends { value: infer Form }
  ? true extends { [Key in keyof Form]: Nests<Form[Key]> }[keyof Form]
    ? never
    : Each
  : never;
/** One with no effects inside. A `switch` over the others names this in its `default`, and so stays exhaustive. */
export type FlatEffect = Flat<TaggedEffect>;

const conditionKeys: Record<Exclude<ConditionKind, "mark">, true> = {
  all: true,
  any: true,
  not: true,
  at_least: true,
  switch: true,
  event: true,
  variable: true,
  clock: true,
  resource: true,
  skill: true,
  at: true,
  check: true,
};

const effectKeys: Record<Exclude<EffectKind, "mark">, true> = {
  unset: true,
  set_flag: true,
  switch: true,
  event: true,
  say: true,
  show: true,
  note: true,
  move: true,
  variable: true,
  resource: true,
  sanity: true,
  if: true,
  check: true,
  choice: true,
  ask: true,
  call: true,
  end: true,
};

function tag(value: unknown, keys: object): { kind: string; value: unknown } | undefined {
  if (typeof value === "string") return { kind: "mark", value };
  if (typeof value !== "object" || value === null) return undefined;
  for (const kind in value) if (Object.hasOwn(keys, kind)) return { kind, value };
  return undefined;
}

/** Undefined for a value of no known form, which a draft may hold. Only the key is checked. */
export const tagCondition = (value: unknown) =>
  tag(value, conditionKeys) as TaggedCondition | undefined;

/** Undefined for a value of no known form, which a draft may hold. Only the key is checked. */
export const tagEffect = (value: unknown) => tag(value, effectKeys) as TaggedEffect | undefined;
