import type { Address, Language, Localized, Path, Scenario } from "@casewright/schemas";
import { fieldName } from "../prose";
import { recordAt, valueAt } from "../rules";
import { ERRORS } from "./messages/errors";
import { HINTS, WARNINGS } from "./messages/warnings";
import type { Remedy } from "./remedy";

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
  values: Record<string, string | number | Localized | undefined>;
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

export const diagnosticText = ({ code, values }: Diagnostic, language: Language) =>
  MESSAGES[code][language].replace(/(?<!\{)\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    // Authors know a field by its label in the forms, and the file has it by its key.
    const label = name === "field" && language === "zh" && fieldName(value, language);
    if (label) return `${label}（${value}）`;
    return typeof value === "object" ? value[language] : String(value);
  });

/** Such as `actions[2].need[0]`. */
export const pathText = (path: Path) =>
  path
    .map((key, position) => (typeof key === "number" ? `[${key}]` : position ? `.${key}` : key))
    .join("");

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
    message: diagnosticText(diagnostic, language),
  };
}
