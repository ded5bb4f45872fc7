/**
 * Holds a value against a zod schema. Zod's own errors would blame every form of a union and pass
 * over unknown fields; this follows the one form that the value's key names, to the exact place.
 */
import {
  ConditionSchema,
  conditionSchemas,
  EffectSchema,
  effectSchemas,
  ID_PATTERN,
  LIMITS,
  tagCondition,
  tagEffect,
} from "@casewright/schemas";
import { z } from "zod";
import { isObject, valueAt } from "../../draft";
import type { Report } from "../diagnostic";
import { didYouMean, quote } from "../messages/message";
import { namedField } from "../messages/names";
import { changeTo, REMOVE } from "../remedy";
import { expected, isIdSchema, likelyMeant } from "./expected";
import { nearest } from "./nearest";

type Schema = z.core.$ZodType;
/** `path` is a stack: a checker leaves it as it found it, and reports a copy. */
type Checker = (value: unknown, path: (string | number)[], report: Report) => void;

const checkers = new Map<Schema, Checker>();

export function checkerFor(schema: Schema): Checker {
  const checker = checkers.get(schema) ?? buildChecker(schema);
  checkers.set(schema, checker);
  return checker;
}

function mismatch(schema: Schema): Checker {
  return (value, path, report) => {
    const field = path.length > 0 ? namedField(path) : { zh: "记录", en: "record" };
    if (value === "" && schema instanceof z.ZodString) report("left-blank", [...path], { field });
    else if (typeof value === "string" && isIdSchema(schema))
      report("bad-id", [...path], { value });
    else {
      const values = {
        field,
        value: quote(value),
        expected: expected(schema),
      };
      report(
        "wrong-shape",
        [...path],
        values,
        changeTo(likelyMeant(schema, value)),
        value === null && REMOVE,
      );
    }
  };
}

function descend(
  checker: Checker,
  value: unknown,
  key: string | number,
  path: (string | number)[],
  report: Report,
) {
  path.push(key);
  if (path.length > LIMITS.nesting) report("too-deep", [...path], { limit: LIMITS.nesting });
  else checker(value, path, report);
  path.pop();
}

function buildChecker(schema: Schema): Checker {
  if (schema === ConditionSchema) return formChecker(schema, tagCondition, conditionSchemas);
  if (schema === EffectSchema) return formChecker(schema, tagEffect, effectSchemas);
  if (schema instanceof z.ZodObject) return objectChecker(schema);
  const wrong = mismatch(schema);

  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
    const absent = schema instanceof z.ZodOptional ? undefined : null;
    const inner = checkerFor(schema.unwrap());
    return (value, path, report) => value === absent || inner(value, path, report);
  }
  if (schema instanceof z.ZodArray) {
    if (schema.element instanceof z.ZodUnknown) {
      return (value, path, report) => Array.isArray(value) || wrong(value, path, report);
    }
    const entry = checkerFor(schema.element);
    const sized = schema.clone({ ...schema.def, element: z.unknown() });
    const mayBeEmpty = schema.safeParse([]).success;
    return (value, path, report) => {
      if (!Array.isArray(value)) return wrong(value, path, report);
      if (value.length === 0 && !mayBeEmpty)
        report("left-blank", [...path], { field: namedField(path) });
      else if (!mayBeEmpty && !z.safeParse(sized, value).success) wrong(value, path, report);
      for (let at = 0; at < value.length; at++) descend(entry, value[at], at, path, report);
    };
  }
  if (schema instanceof z.ZodRecord) {
    const entry = checkerFor(schema.valueType);
    return (value, path, report) => {
      if (!isObject(value)) return wrong(value, path, report);
      for (const key of Object.keys(value)) descend(entry, value[key], key, path, report);
    };
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const key = schema.def.discriminator;
    const forms = schema.options as z.ZodObject[];
    const byTag = new Map(forms.map((form) => [form.shape[key].value, checkerFor(form)]));
    return (value, path, report) =>
      (byTag.get(valueAt(value, [key])) ?? wrong)(value, path, report);
  }
  if (schema instanceof z.ZodUnion) {
    const byType = new Map<string, Checker>(
      schema.options.map((option) => [option._zod.def.type, checkerFor(option)]),
    );
    // A condition is a string or an object.
    if (schema.options.includes(ConditionSchema))
      for (const type of ["string", "object"]) byType.set(type, checkerFor(ConditionSchema));
    return (value, path, report) => {
      const type = Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
      (byType.get(type) ?? wrong)(value, path, report);
    };
  }
  const accepts = leafTest(schema);
  return (value, path, report) => accepts(value) || wrong(value, path, report);
}

/** The commonest leaves are tested directly: zod's bookkeeping would double the cost of a check. */
function leafTest(schema: Schema): (value: unknown) => boolean {
  if (isIdSchema(schema)) return (value) => typeof value === "string" && ID_PATTERN.test(value);
  const { type, checks } = schema._zod.def;
  if (!checks && (type === "string" || type === "boolean")) return (value) => typeof value === type;
  if (!checks && type === "number" && !(schema instanceof z.ZodNumberFormat))
    return Number.isFinite;
  return (value) => z.safeParse(schema, value).success;
}

function objectChecker(schema: z.ZodObject, siblingForms: readonly string[] = []): Checker {
  const wrong = mismatch(schema);
  const shape = Object.entries<Schema>(schema.shape);
  const known = new Map(shape.map(([key, field]) => [key, checkerFor(field)]));
  const required = shape.filter(([, field]) => !(field instanceof z.ZodOptional));
  return (value, path, report) => {
    if (!isObject(value)) return wrong(value, path, report);
    for (const key in value) {
      const checker = known.get(key);
      if (value[key] === undefined) continue;
      if (checker) descend(checker, value[key], key, path, report);
      else if (siblingForms.includes(key)) {
        report("two-forms", [...path, key], {
          value: namedField([key]),
          kind: namedField([shape[0]?.[0] ?? ""]),
        });
      } else {
        const guess = nearest(
          key,
          [...known.keys()].filter((name) => value[name] === undefined),
        );
        const rename = guess !== undefined && ({ kind: "rename_field", to: guess } as const);
        report(
          "unknown-field",
          [...path, key],
          { value: key, guess: didYouMean(guess) },
          rename,
          REMOVE,
        );
      }
    }
    for (const [field, wanted] of required) {
      if (value[field] !== undefined) continue;
      report("missing-field", [...path, field], {
        field: namedField([field]),
        expected: expected(wanted),
      });
    }
  };
}

function formChecker(
  schema: Schema,
  tag: (value: unknown) => { kind: string } | undefined,
  forms: Record<string, Schema>,
): Checker {
  const keys = Object.keys(forms).filter((kind) => kind !== "mark");
  // Built on first use, since the forms contain the union itself.
  const byKind = new Map<string, Checker>();
  return (value, path, report) => {
    const kind = tag(value)?.kind;
    const form = kind && forms[kind];
    if (kind && form) {
      const checker =
        byKind.get(kind) ??
        (form instanceof z.ZodObject ? objectChecker(form, keys) : checkerFor(form));
      byKind.set(kind, checker);
      return checker(value, path, report);
    }
    if (!isObject(value)) return mismatch(schema)(value, path, report);
    const [written = ""] = Object.keys(value);
    const guess = nearest(written, keys);
    report(
      "unknown-form",
      [...path],
      {
        value: quote(value),
        expected:
          schema === ConditionSchema
            ? { zh: "条件", en: "condition" }
            : { zh: "效果", en: "effect" },
        guess: didYouMean(guess),
      },
      guess !== undefined && { kind: "rename_field", to: guess, path: [...path, written] },
      REMOVE,
    );
  };
}
