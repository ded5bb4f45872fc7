import {
  checkScenario,
  type Diagnostic,
  diagnosticText,
  hasErrors,
  pathText,
  reportDiagnostic,
  SEVERITIES,
  SEVERITY_NAMES,
} from "@casewright/engine/analysis";
import { recordName } from "@casewright/engine/prose";
import type { Scenario } from "@casewright/schemas";
import type { Command } from "commander";
import { readProject } from "../store/read-project";
import { jsonOption, language, localize, PATH_HELP, report } from "./terminal";

function entry(scenario: Scenario, diagnostic: Diagnostic): string {
  const { severity, code, at } = diagnostic;
  const name = recordName({ scenario, language }, at.table, at.index);
  const place = pathText(at.table === "head" ? at.path : [at.table, at.index, ...at.path]);
  const heading = `${SEVERITY_NAMES[severity][language]} [${code}] ${name}  ${place}`;
  return `${heading}\n  ${diagnosticText(diagnostic, language, "file")}\n`;
}

export function summary(diagnostics: Diagnostic[]): string {
  if (diagnostics.length === 0) return localize({ zh: "没有发现问题。", en: "No problems found." });
  const counts = SEVERITIES.map((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    const name = SEVERITY_NAMES[severity][language];
    return localize({ zh: `${count} 个${name}`, en: `${count} ${name}${count === 1 ? "" : "s"}` });
  });
  return counts.join(localize({ zh: "，", en: ", " }));
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description(localize({ zh: "列出错误、警告和提示", en: "list errors, warnings and hints" }))
    .argument("<path>", PATH_HELP)
    .addOption(jsonOption())
    .action(async (path: string, options: { json?: boolean }) => {
      const { scenario, assets, walkthroughs } = await readProject(path);
      const found = checkScenario(scenario, { assets, walkthroughs });
      report(options, {
        value: { diagnostics: found.map((each) => reportDiagnostic(scenario, each, language)) },
        text: () => [...found.map((each) => entry(scenario, each)), summary(found)].join("\n"),
        failed: hasErrors(found),
      });
    });
}
