import { checkScenario, diagnosticText, reportDiagnostic } from "@casewright/engine/analysis";
import { Fault } from "@casewright/engine/files";
import { describeAddress } from "@casewright/engine/prose";
import type { Project, Scenario } from "@casewright/schemas";
import { language, localize, report } from "./terminal";

/** Reports a scenario's errors, if it has any, as a failure before the first step. `blank` fills out the JSON. */
export function refuseUnplayable(
  { scenario }: Project,
  options: { json?: boolean },
  blank: object,
): boolean {
  const errors = checkScenario(scenario).filter(({ severity }) => severity === "error");
  if (errors.length === 0) return false;
  const message = [
    localize({ zh: "剧本有错误，不能游玩：", en: "The scenario has errors, and does not play:" }),
    ...errors.map(
      (error) =>
        `${describeAddress({ scenario, language }, error.at)}: ${diagnosticText(error, language)}`,
    ),
  ].join("\n");
  const diagnostics = errors.map((error) => reportDiagnostic(scenario, error, language));
  report(options, {
    value: { passed: false, failure: { step: 0, message }, ...blank, diagnostics },
    text: () => message,
    failed: true,
  });
  return true;
}

export function checkInvestigator(scenario: Scenario, id: string | undefined): void {
  const ids = scenario.investigators?.map((investigator) => investigator.id) ?? [];
  if (id !== undefined && !ids.includes(id)) {
    throw new Fault({
      zh: `剧本中没有调查员“${id}”。可选：${ids.join("、")}`,
      en: `The scenario has no investigator "${id}". It has: ${ids.join(", ")}`,
    });
  }
}
