import {
  type Code,
  type Diagnostic,
  diagnosticText,
  type Remedy,
  remedyText,
} from "@casewright/engine/analysis";
import { recordAt } from "@casewright/engine/draft";
import { applyRemedy } from "@casewright/engine/edit";
import { plainText } from "@casewright/engine/prose";
import type { Language } from "@casewright/schemas";
import { getLanguage } from "../../i18n";
import { toast } from "../../ui";
import {
  edit,
  fieldKey,
  getChecked,
  getProject,
  type Problem,
  projectStore,
  reveal,
  showPanel,
} from "../../workbench";
import { t } from "./messages";

/** No form has a field for these. */
const ONLY_IN_SOURCE: readonly Code[] = ["wrong-shape", "unknown-form", "two-forms", "too-deep"];

export const problemText = (problem: Problem, language: Language) =>
  "remark" in problem ? plainText(problem.remark.headline) : diagnosticText(problem, language);

/** The same for one problem from one check to the next. */
export const problemKey = (problem: Problem) =>
  "remark" in problem
    ? `${problem.remark.kind} ${fieldKey(problem.at)}`
    : `${problem.code} ${fieldKey(problem.at)} ${JSON.stringify(problem.values.value)}`;

/** The key of the problem last gone to. */
export const useCurrentProblem = projectStore<string>(() => "");

export function goToProblem(problem: Problem) {
  if ("remark" in problem) return reveal(problem.at);
  const { code, at } = problem;
  useCurrentProblem.setState(problemKey(problem), true);
  if (code === "stale-walkthrough" || code === "bad-walkthrough") showPanel("walkthroughs");
  else reveal(at, ONLY_IN_SOURCE.includes(code) ? { view: "source" } : {});
}

export function stepToProblem(step: 1 | -1) {
  const diagnostics = getChecked()?.diagnostics ?? [];
  const current = diagnostics.findIndex(
    (each) => problemKey(each) === useCurrentProblem.getState(),
  );
  const next = diagnostics.at(current < 0 && step < 0 ? -1 : (current + step) % diagnostics.length);
  if (!next) return;
  showPanel("problems");
  goToProblem(next);
}

export function fixProblem({ at }: Diagnostic, remedy: Remedy) {
  const checked = getChecked()?.project;
  // A fix names its place by position, so it holds only for the record as it was checked.
  if (!checked || recordAt(checked.scenario, at) !== recordAt(getProject().scenario, at)) {
    toast(t("changed"));
    return;
  }
  edit(remedyText(remedy, getLanguage()), (draft) => applyRemedy(draft, at, remedy));
}
