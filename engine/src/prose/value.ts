import type { BeatStatus, Condition, Effect, Localized } from "@casewright/schemas";
import { isObject } from "../draft";
import { describeCondition, describeNeed } from "./condition";
import { BEAT_STATUS_NAMES, mention } from "./names";
import { describeEffects } from "./outline";
import { fieldName } from "./place";
import { phrase, plainText, type Voice } from "./sentence";

const CONDITIONS = ["when", "ready", "done", "fail", "expect"];
const EFFECTS = ["then", "else", "push", "done_then"];
const REFERENCES =
  "start clock at to npc event contents contains reveals target who investigator ending".split(" ");
/** Fields whose values are the format's own words. */
const CHOICES = ["trigger", "difficulty", "do"];

const WORDS = new Map<unknown, Localized>([
  [true, { zh: "是", en: "yes" }],
  [false, { zh: "否", en: "no" }],
  ["action", { zh: "玩家触发", en: "by the player" }],
  ["enter", { zh: "进入时", en: "on entering" }],
  ["auto", { zh: "自动", en: "automatic" }],
  ["regular", { zh: "常规", en: "regular" }],
  ["hard", { zh: "困难", en: "hard" }],
  ["extreme", { zh: "极难", en: "extreme" }],
  ["start", { zh: "开始", en: "start" }],
  ["go", { zh: "前往", en: "go" }],
  ["act", { zh: "行动", en: "act" }],
  ["check", { zh: "检定", en: "check" }],
]);

/** The value of any field, of any shape, as lines of sentences and names, with no ids or JSON. */
export function describeValue(voice: Voice, field: string | undefined, value: unknown): string {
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
    const entries = value.map((entry) => describeValue(voice, field, entry));
    if (isOneOf(REFERENCES)) return entries.join({ zh: "、", en: ", " }[voice.language]);
    return entries.map((entry) => `• ${entry.replaceAll("\n", "\n  ")}`).join("\n");
  }
  if (isObject(value)) {
    return Object.entries(value)
      .filter(([key]) => key !== "id")
      .map(([key, child]) => {
        const text = describeValue(voice, key, child);
        const indented = text.includes("\n") ? `\n${text}`.replaceAll("\n", "\n  ") : ` ${text}`;
        return `${fieldName(key, voice.language) ?? key}:${indented}`;
      })
      .join("\n");
  }
  if (isOneOf(REFERENCES)) return plainText(mention(voice, value as string | null));
  if (field === "status" && Object.hasOwn(BEAT_STATUS_NAMES, `${value}`)) {
    return BEAT_STATUS_NAMES[value as BeatStatus][voice.language];
  }
  const word = (typeof value === "boolean" || isOneOf(CHOICES)) && WORDS.get(value);
  return word ? plainText(phrase(voice, word)) : `${value}`;
}
