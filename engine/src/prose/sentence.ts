import {
  type Condition,
  fillSlots,
  type Language,
  type Localized,
  type Matched,
  type Scenario,
  type Slots,
  type TableName,
} from "@casewright/schemas";

export interface Segment {
  text: string;
  /** The record that the text names. Without `table`, the scenario has no such id. */
  ref?: { id: string; table?: TableName };
}
export type Sentence = Segment[];

/** Whose names a sentence uses, and in which language. */
export interface Voice {
  scenario: Scenario;
  language: Language;
  /** Words some conditions its own way, as the keeper's book does. */
  reword?: (condition: Condition) => Sentence | undefined;
}

export const plainText = (sentence: Sentence) => sentence.map(({ text }) => text).join("");

/** A value as an author would have typed it. */
export const shown = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "");

export const words = (value: unknown): Sentence => [{ text: shown(value) }];

/** The two wordings that `phrase` takes. */
export type Phrasing = [zh: string, en: string];

/** The message as a sentence, with the parts in its slots `{0}`, `{1}` and so on. */
export function phrase<const Text extends Localized>(
  voice: Pick<Voice, "language">,
  text: Text & Matched<Text>,
  ...parts: Sentence[] & Record<Slots<Text["zh"]>, Sentence>
): Sentence;
export function phrase(
  voice: Pick<Voice, "language">,
  zh: string,
  en: string,
  ...parts: Sentence[]
): Sentence;
export function phrase(
  { language }: Pick<Voice, "language">,
  given: Localized | string,
  ...rest: (Sentence | string)[]
): Sentence {
  const text = typeof given === "string" ? { zh: given, en: rest.shift() as string } : given;
  return fillSlots(text[language], (slot) => (rest[Number(slot)] as Sentence) ?? []).flatMap(
    (piece) => (typeof piece !== "string" ? piece : piece ? [{ text: piece }] : []),
  );
}

export const joined = (parts: readonly Sentence[], separator: Sentence): Sentence =>
  parts.flatMap((part, position) => (position === 0 ? part : [...separator, ...part]));

export const listed = (voice: Voice, parts: readonly Sentence[]) =>
  joined(parts, phrase(voice, "、", ", "));

export const quoted = (voice: Voice, text: unknown) => phrase(voice, "“{0}”", "“{0}”", words(text));

export const unreadable = (voice: Voice, value: unknown) =>
  phrase(voice, "无法识别：{0}", "not understood: {0}", words(value));
