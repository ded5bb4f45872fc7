import { checkScenario, type Diagnostic } from "@casewright/engine/analysis";
import type { ProjectContents } from "../store/read-project";
import type { FileFormat } from "./formats";

/** The errors that keep a project from being exported in a format. */
export function obstacles({ scenario }: ProjectContents, format: FileFormat): Diagnostic[] {
  if (!format.refusesErrors) return [];
  return checkScenario(scenario).filter(({ severity }) => severity === "error");
}

export const refusalText = (count: number) => ({
  zh: `剧本有 ${count} 处错误，改正后才能这样导出`,
  en: `the scenario cannot be exported this way until its errors are mended (${count})`,
});
