/** The schemas with their holdings, as plain data that is quick to follow beside a value. */
import { z } from "zod";
import type { Path } from "./address";
import { ConditionSchema, conditionSchemas, tagCondition } from "./condition";
import { type Effect, EffectSchema, effectSchemas, tagEffect } from "./effect";
import { type Holding, holdings } from "./holdings";

/** A union is one part with the fields of all its options: the value's type tells which apply. */
export interface Part extends Holding {
  /** Its form, and so its fields, depend on the value: see `formOf`. */
  logic?: "condition" | "effect";
  variants?: { key: string; byValue: Map<unknown, Part> };
  /** Of a list. */
  entry?: Part;
  /** Of an object, in the schema's order. */
  fields?: [key: string, part: Part][];
  /** A string that may be anything. */
  isFree?: boolean;
  isOptional?: boolean;
  /** There can be conditions or effects somewhere inside it. */
  hasLogic?: boolean;
}

function dissect(schema: z.core.$ZodType): Part {
  if (schema === ConditionSchema) return { logic: "condition", hasLogic: true };
  if (schema === EffectSchema) return { logic: "effect", hasLogic: true };
  if (schema instanceof z.ZodOptional) return { ...partOf(schema.unwrap()), isOptional: true };
  if (schema instanceof z.ZodNullable) return partOf(schema.unwrap());
  if (schema instanceof z.ZodArray) {
    const entry = partOf(schema.element);
    return { entry, hasLogic: entry.hasLogic };
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).map(([key, field]): [string, Part] => [
      key,
      partOf(field),
    ]);
    return { fields, hasLogic: fields.some(([, part]) => part.hasLogic) };
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const key = schema.def.discriminator;
    const options = schema.options as z.ZodObject[];
    const byValue = new Map(options.map((option) => [option.shape[key].value, partOf(option)]));
    return { variants: { key, byValue }, hasLogic: true };
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.flatMap((option) => Object.entries(partOf(option)));
    return Object.fromEntries(options.filter(([, value]) => value));
  }
  return { isFree: schema instanceof z.ZodString };
}

/** Every part has every key, in one order, which keeps the walks over them quick. */
const BLANK: Record<keyof Part, undefined> = {
  logic: undefined,
  variants: undefined,
  entry: undefined,
  fields: undefined,
  isFree: undefined,
  isOptional: undefined,
  hasLogic: undefined,
  role: undefined,
  access: undefined,
  on: undefined,
  word: undefined,
  other: undefined,
  text: undefined,
  prose: undefined,
  quotes: undefined,
  asset: undefined,
  skill: undefined,
  dice: undefined,
  losses: undefined,
  since: undefined,
  published: undefined,
  passing: undefined,
};

const parts = new Map<z.core.$ZodType, Part>();

export function partOf(schema: z.core.$ZodType): Part {
  const known = parts.get(schema);
  if (known) return known;
  const part = { ...BLANK, ...dissect(schema), ...holdings.get(schema) };
  parts.set(schema, part);
  return part;
}

/** The part that describes this very value. Undefined for one of no known form. */
export function formOf(part: Part, value: unknown): Part | undefined {
  if (part.variants) return part.variants.byValue.get(Object(value)[part.variants.key]);
  if (!part.logic) return part;
  const [condition, effect] =
    part.logic === "effect" ? [undefined, tagEffect(value)] : [tagCondition(value)];
  const schema = condition
    ? conditionSchemas[condition.kind]
    : effect && effectSchemas[effect.kind];
  return schema && partOf(schema);
}

export const effectPart = (effect: unknown) => formOf(partOf(EffectSchema), effect);

export interface InnerList {
  /** From the effect to the list. */
  path: Path;
  /** Undefined if it is left out. */
  effects: readonly Effect[] | undefined;
}

/** Each list that an effect has room for: its own first, then those of the objects inside it. */
export function innerLists(effect: unknown): InnerList[] {
  const within = (
    { entry, fields = [], hasLogic }: Part,
    value: unknown,
    path: Path,
  ): InnerList[] => {
    if (entry?.logic === "effect")
      return [{ path, effects: Array.isArray(value) ? value : undefined }];
    if (!hasLogic || typeof value !== "object" || value === null) return [];
    return entry && Array.isArray(value)
      ? value.flatMap((inner, position) => within(entry, inner ?? {}, [...path, position]))
      : fields.flatMap(([key, part]) => within(part, Reflect.get(value, key), [...path, key]));
  };
  return within(effectPart(effect) ?? {}, effect, []).sort((a, b) => a.path.length - b.path.length);
}
