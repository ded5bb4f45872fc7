import {
  checkScenario,
  type Diagnostic,
  diagnosticText,
  isError,
  reportDiagnostic,
} from "@casewright/engine/analysis";
import { describeAddress } from "@casewright/engine/prose";
import type { Project, Scenario } from "@casewright/schemas";
import { language, localize, report } from "./terminal";

const errorsOf = (scenario: Scenario) => checkScenario(scenario).filter(isError);

export const problemLine = (scenario: Scenario, problem: Diagnostic) =>
  `${describeAddress({ scenario, language }, problem.at)}: ${diagnosticText(problem, language, "file")}`;

/** Why a scenario does not play, if it does not. */
export function unplayable(scenario: Scenario, errors = errorsOf(scenario)): string | undefined {
  if (errors.length === 0) return undefined;
  return [
    localize({ zh: "剧本有错误，不能游玩：", en: "The scenario has errors, and does not play:" }),
    ...errors.map((error) => problemLine(scenario, error)),
  ].join("\n");
}

/** Reports a scenario's errors, if it has any, as a failure before the first step. `blank` fills out the JSON. */
export function refuseUnplayable(
  { scenario }: Project,
  options: { json?: boolean },
  blank: object,
): boolean {
  const errors = errorsOf(scenario);
  const message = unplayable(scenario, errors);
  if (!message) return false;
  const diagnostics = errors.map((error) => reportDiagnostic(scenario, error, language));
  report(options, {
    value: { passed: false, failure: { step: 0, message }, ...blank, diagnostics },
    text: () => message,
    failed: true,
  });
  return true;
}
