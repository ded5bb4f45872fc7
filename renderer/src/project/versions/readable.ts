import { isObject } from "@casewright/engine/files";
import {
  describeCondition,
  describeEffects,
  describeNeed,
  fieldName,
  nameOf,
  plainText,
  type Voice,
} from "@casewright/engine/prose";
import type { Condition, Effect } from "@casewright/schemas";

const CONDITIONS = ["when", "ready", "done", "fail"];
const EFFECTS = ["then", "else", "push", "done_then"];
const REFERENCES = [
  "start",
  "clock",
  "at",
  "to",
  "npc",
  "event",
  "contents",
  "contains",
  "reveals",
];

/** The value of any field as lines that an author can read: sentences and names, not JSON. */
export function readable(voice: Voice, field: string | undefined, value: unknown): string {
  const isOneOf = (fields: string[]) => field !== undefined && fields.includes(field);
  if (value === undefined) return "";
  if (isOneOf(CONDITIONS)) return plainText(describeCondition(voice, value as Condition));
  if (field === "need") return plainText(describeNeed(voice, value as Condition[]));
  if (isOneOf(EFFECTS)) {
    return describeEffects(voice, value as Effect[])
      .map(({ depth, sentence }) => "  ".repeat(depth) + plainText(sentence))
      .join("\n");
  }
  if (Array.isArray(value)) {
    return value
      .map((element) => `• ${readable(voice, field, element).replaceAll("\n", "\n  ")}`)
      .join("\n");
  }
  if (!isObject(value))
    return typeof value === "string" && isOneOf(REFERENCES)
      ? nameOf(voice.scenario, value)
      : `${value}`;
  return Object.entries(value)
    .map(([key, child]) => {
      const text = readable(voice, key, child);
      const indented = text.includes("\n") ? `\n${text}`.replaceAll("\n", "\n  ") : ` ${text}`;
      return `${fieldName(key, voice.language) ?? key}:${indented}`;
    })
    .join("\n");
}
