import type { Address, Language, Localized, Path, Scenario } from "@casewright/schemas";
import { recordAt, valueAt } from "../draft";
import { ERRORS } from "./messages/errors";
import type { Value } from "./messages/message";
import { pathText } from "./messages/names";
import { HINTS, WARNINGS } from "./messages/warnings";
import type { Remedy } from "./remedy";

/**
 * Each message quotes the culprit and names the remedy. What stands in `[[…]]` is only for those who
 * read the file itself, as on the command line.
 */
const MESSAGES = { ...ERRORS, ...WARNINGS, ...HINTS };

export type Code = keyof typeof MESSAGES;
export const CODES = Object.keys(MESSAGES) as Code[];

/** Worst first. */
export const SEVERITIES = ["error", "warning", "hint"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const SEVERITY_NAMES: Record<Severity, Localized> = {
  error: { zh: "错误", en: "error" },
  warning: { zh: "警告", en: "warning" },
  hint: { zh: "提示", en: "hint" },
};

export const severityOf = (code: Code): Severity =>
  code in ERRORS ? "error" : code in WARNINGS ? "warning" : "hint";

export interface Diagnostic {
  code: Code;
  severity: Severity;
  /** A walkthrough's problem is at the head, under the path `["walkthroughs", FILE, …]`. */
  at: Address;
  /** What the message quotes. */
  values: Record<string, Value>;
  /** Quick fixes, likeliest first. */
  remedies: Remedy[];
}

/** How a check tells of a problem in the record that it is looking at. */
export type Report = (
  code: Code,
  path: Path,
  values: Diagnostic["values"],
  ...remedies: (Remedy | false | undefined)[]
) => void;

export const isError = ({ severity }: Diagnostic) => severity === "error";

export const hasErrors = (diagnostics: readonly Diagnostic[]) => diagnostics.some(isError);

/** In the window's terms, all is named. In the file's, each name has its id or key beside it. */
export const diagnosticText = (
  { code, values }: Diagnostic,
  language: Language,
  terms: "window" | "file" = "window",
) =>
  MESSAGES[code][language]
    .replace(/\[\[(.*?)\]\]/g, terms === "file" ? "$1" : "")
    .replace(/(?<!\{)\{(\w+)\}([”"]?)/g, (_, name: string, quote: string) => {
      const value = values[name] ?? "";
      if (typeof value !== "object") return value + quote;
      const text = value[language] + quote;
      const written = terms === "file" && "written" in value ? value.written : "";
      if (!written || written === value[language]) return text;
      const aside = { zh: `（${written}）`, en: ` (${written})` }[language];
      return text.replace(/(?:？|\? )?$/, (end) => aside + end);
    });

/** A diagnostic as the command line gives it: a page goes by its event's id. */
export function reportDiagnostic(scenario: Scenario, diagnostic: Diagnostic, language: Language) {
  const { code, severity, at } = diagnostic;
  const id = valueAt(recordAt(scenario, at), [at.table === "pages" ? "event" : "id"]);
  return {
    code,
    severity,
    at: {
      table: at.table,
      id: typeof id === "string" ? id : null,
      index: at.index,
      path: pathText(at.path),
    },
    message: diagnosticText(diagnostic, language, "file"),
  };
}
