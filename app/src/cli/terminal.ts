import type { Language, Localized } from "@casewright/schemas";
import { InvalidArgumentError, Option } from "commander";

export const EXIT = {
  fine: 0,
  /** The scenario has errors, a step failed, or the solver found a fault. */
  failed: 1,
  /** The call or a file could not be understood. */
  notUnderstood: 2,
} as const;

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;

export const language: Language = locale.startsWith("zh") ? "zh" : "en";

export const localize = (text: Localized): string => text[language];

export const PATH_HELP = localize({
  zh: "项目文件夹、单个 JSON 文件或剧本包",
  en: "a project folder, one JSON file or a bundle",
});

export const jsonOption = () =>
  new Option("--json", localize({ zh: "只输出一个 JSON 值", en: "print one JSON value" }));

export function parseInteger(text: string): number {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError(localize({ zh: "应为整数。", en: "It must be an integer." }));
}

/** Keeps an author's text from being taken as commands by the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");

/** Prints a command's result, as JSON or for people, and sets the exit status. */
export function report(
  options: { json?: boolean },
  result: { value: unknown; text: () => string; failed?: boolean },
): void {
  console.log(options.json ? JSON.stringify(result.value, null, 2) : printable(result.text()));
  process.exitCode = result.failed ? EXIT.failed : EXIT.fine;
}
