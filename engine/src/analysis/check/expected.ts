/** What a schema wants, in words, and what a wrong value was probably meant to be. */

import {
  ConditionSchema,
  EffectSchema,
  Head,
  Id,
  inBoth,
  type Localized,
  TimeOfDay,
} from "@casewright/schemas";
import { z } from "zod";
import { either, type Named } from "../messages/message";
import { nearest } from "./nearest";

type Schema = z.core.$ZodType;

export const isIdSchema = (schema: Schema) =>
  schema instanceof z.ZodString && schema.def.checks === Id.def.checks;

export function expected(schema: Schema): Localized | Named {
  if (schema === ConditionSchema) return { zh: "条件", en: "a condition" };
  if (schema === EffectSchema) return { zh: "效果", en: "an effect" };
  if (isIdSchema(schema)) return { zh: "一条记录", en: "a record", written: "id" };
  if (schema === Head.shape.clock_start.unwrap()) {
    return { zh: "19:00 这样的时刻", en: "a time such as 19:00" };
  }
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
    return expected(schema.unwrap());
  }
  if (schema instanceof z.ZodUnion) return either(schema.options.map(expected));
  if (schema instanceof z.ZodEnum) return inBoth(() => schema.options.join(" / "));
  if (schema instanceof z.ZodLiteral) return inBoth(() => String(schema.value));
  const least = schema instanceof z.ZodNumberFormat ? (schema.minValue ?? -1) : -1;
  if (least >= 0) return { zh: `不小于 ${least} 的整数`, en: `a whole number from ${least}` };
  if (schema instanceof z.ZodNumberFormat) return { zh: "整数", en: "a whole number" };
  if (schema instanceof z.ZodNumber) return { zh: "数字", en: "a number" };
  if (schema instanceof z.ZodString) return { zh: "文字", en: "text" };
  if (schema instanceof z.ZodBoolean)
    return { zh: "是或否", en: "yes or no", written: "true / false" };
  if (schema instanceof z.ZodArray && schema.element === TimeOfDay)
    return { zh: "起止两个时刻", en: "two times of day", written: "[…, …]" };
  if (schema instanceof z.ZodArray) return { zh: "一个列表", en: "a list", written: "[…]" };
  return { zh: "一组字段", en: "a group of fields", written: "{…}" };
}

const TRUTH_WORDS = new Map([
  ["true", true],
  ["false", false],
  ["是", true],
  ["否", false],
]);

/** Such as 45 for "４５", or a list of one for a lone entry. */
export function likelyMeant(schema: Schema, value: unknown): unknown {
  if (value === null) return undefined;
  if (Array.isArray(value)) return schema === ConditionSchema ? { all: value } : undefined;
  if (schema instanceof z.ZodArray) return [value];
  if (typeof value === "object") return undefined;
  const text = String(value).normalize("NFKC").trim();
  const guesses = [text, TRUTH_WORDS.get(text.toLowerCase()), text ? Number(text) : undefined];
  if (schema instanceof z.ZodEnum) guesses.push(nearest(text, schema.options.map(String)));
  return guesses.find((guess) => z.safeParse(schema, guess).success);
}
