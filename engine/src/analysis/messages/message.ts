import { inBoth, type Localized, pickIn } from "@casewright/schemas";

/** By code. Each message quotes the culprit and names the remedy; `{name}` is one of its values. */
export type Messages = Record<string, Localized>;

const LONGEST_QUOTE = 80;

/** A value as JSON, cut short. What lies deep inside is left out, so any value is safe. */
export function quote(value: unknown): string {
  let budget = LONGEST_QUOTE;
  const text = JSON.stringify(value, (_, inner) => (budget-- > 0 ? inner : undefined)) ?? "";
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** The `{guess}` of a message. */
export const didYouMean = (guess: string | undefined): Localized | undefined =>
  guess === undefined
    ? undefined
    : { zh: `是不是想写“${guess}”？`, en: `Did you mean "${guess}"? ` };

/** Such as `text or a list`. */
export const either = (options: readonly Localized[]) =>
  inBoth((language) =>
    options.map((option) => option[language]).join(pickIn(language)("或", " or ")),
  );
