import { type Language, LOOK_VERBS, type Scenario } from "@casewright/schemas";

/** Splits `ID:word` at its first colon. Ids hold none, but state words may. */
export function parseMark(mark: string): { id: string; word?: string } {
  const colon = mark.indexOf(":");
  return colon < 0 ? { id: mark } : { id: mark.slice(0, colon), word: mark.slice(colon + 1) };
}

const PLACEHOLDER = /\{\{\s*([^\s:#{}]+)\s*\}\}/g;

export const placeholdersIn = (text: string) =>
  Array.from(text.matchAll(PLACEHOLDER), (match) => match[1] as string);

/** A placeholder for which `value` gives undefined stays as written. */
export const fillPlaceholders = (text: string, value: (name: string) => string | undefined) =>
  text.replace(PLACEHOLDER, (whole, name: string) => value(name) ?? whole);

export const isLookVerb = (verb: string) => LOOK_VERBS.includes(verb.toLowerCase());

const OPEN_VERB = /^(?:[打撬掀揭拉砸][开開]|开启|開啟|[开開]锁|(?:force |pry )?open|unlock)/i;

/** Play gives such a verb no meaning, but its author expects it to open the thing. */
export const isOpenVerb = (verb: unknown) =>
  typeof verb === "string" && OPEN_VERB.test(verb.trim());

export const foldCaseAndWidth = (text: string) => text.normalize("NFKC").toLowerCase();

/** Typed words match whatever their case, width or outer spaces. */
export const foldAnswer = (text: string) => foldCaseAndWidth(text).trim();

/** The path under `assets/` that a record means, whether or not it writes that folder too. */
export const assetFile = (written: string) => written.replace(/^assets\//, "");

/** The language of the words that the program adds to a scenario's own. */
export function languageOf({ language, title }: Pick<Scenario, "language" | "title">): Language {
  const chinese = language
    ? String(language).toLowerCase().startsWith("zh")
    : /\p{Script=Han}/u.test(title);
  return chinese ? "zh" : "en";
}
