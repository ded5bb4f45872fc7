import {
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
  /** How the book prints it. `read` is to be read aloud. */
  style?: "strong" | "read";
}
export type Sentence = Segment[];

/** Whose names a sentence uses, and in which language. */
export interface Voice {
  scenario: Scenario;
  language: Language;
  /** As a module's author would put it: in whole sentences, with no signs, and boxes to tick for switches. */
  isBook?: boolean;
}

/** A message, and how the book puts it if that differs. */
export type Wording = Localized & { book?: Localized };

export const plainText = (sentence: Sentence) => sentence.map(({ text }) => text).join("");

/** A value as an author would have typed it. */
export const shown = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "");

export const words = (value: unknown): Sentence => [{ text: shown(value) }];

/** The message as a sentence, with the parts in its slots `{0}`, `{1}` and so on. */
export function phrase<const Text extends Wording>(
  { language, isBook }: Omit<Voice, "scenario">,
  wording: Text & Matched<Text>,
  ...parts: Sentence[] & Record<Slots<Text["zh"]>, Sentence>
): Sentence {
  const text = (isBook && wording.book) || wording;
  return fillSlots(text[language], (slot) => parts[Number(slot)] ?? []).flatMap((piece) =>
    typeof piece !== "string" ? piece : piece ? [{ text: piece }] : [],
  );
}

export const joined = (parts: readonly Sentence[], separator: Sentence): Sentence =>
  parts.flatMap((part, position) => (position === 0 ? part : [...separator, ...part]));

export const listed = (voice: Voice, parts: readonly Sentence[]) =>
  joined(parts, phrase(voice, { zh: "、", en: ", " }));

/** Such as `A, B and C`. */
export function series(voice: Voice, parts: Sentence[], link: "and" | "or" = "and"): Sentence {
  const last = phrase(voice, link === "and" ? { zh: "和", en: " and " } : { zh: "或", en: " or " });
  return parts.length < 2
    ? parts.flat()
    : joined([listed(voice, parts.slice(0, -1)), ...parts.slice(-1)], last);
}

/** Whole sentences, one after another. */
export const prose = (voice: Voice, ...sentences: (Sentence | undefined | false)[]): Sentence =>
  joined(
    sentences.filter((sentence): sentence is Sentence => !!sentence && sentence.length > 0),
    phrase(voice, { zh: "", en: " " }),
  );

export const strong = (text: Sentence | string): Sentence =>
  (typeof text === "string" ? words(text) : text).map((run) => ({ ...run, style: "strong" }));

export const aloud = (text: string): Sentence => [{ text, style: "read" }];

export const fullStop = (voice: Voice, sentence: Sentence) =>
  phrase(voice, { zh: "{0}。", en: "{0}." }, sentence);

/** A run-in heading, with any terms in brackets after it. */
export function titled(voice: Voice, title: string, terms: Sentence = []): Sentence {
  if (terms.length > 0)
    return phrase(voice, { zh: "{0}（{1}）。", en: "{0} ({1})." }, strong(title), terms);
  return /[。！？：….!?:][”’"」]?$/.test(title) ? strong(title) : fullStop(voice, strong(title));
}

export const quoted = (voice: Voice, text: unknown) =>
  phrase(voice, { zh: "“{0}”", en: "“{0}”" }, words(text));

export const unreadable = (voice: Voice, value: unknown) =>
  phrase(voice, { zh: "无法识别：{0}", en: "not understood: {0}" }, words(value));
