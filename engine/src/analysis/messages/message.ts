import { inBoth, type Localized, translator } from "@casewright/schemas";

/** Something that the window calls by its name, and the file by an id or key. */
export interface Named extends Localized {
  written: string;
}

export type Value = string | number | Localized | Named | undefined;

const LONGEST_QUOTE = 80;

/** A value as JSON, cut short. What lies deep inside is left out, so any value is safe. */
export function quote(value: unknown): string {
  let budget = LONGEST_QUOTE;
  const text = JSON.stringify(value, (_, inner) => (budget-- > 0 ? inner : undefined)) ?? "";
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** The `{guess}` of a message. */
export function didYouMean(guess: string | Named | undefined): Named | undefined {
  if (guess === undefined) return undefined;
  const { zh, en, written } =
    typeof guess === "string" ? { zh: guess, en: guess, written: "" } : guess;
  return { zh: `是不是想写“${zh}”？`, en: `Did you mean "${en}"? `, written };
}

/** Such as `text or a list`. */
export const either = (options: readonly Localized[]) =>
  inBoth((language) =>
    options.map((option) => option[language]).join(translator(language)({ zh: "或", en: " or " })),
  );
