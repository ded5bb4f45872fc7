import { getLanguage } from "../../../i18n";
import { toast } from "../../../ui";
import { type EditOptions, edit, getProject } from "../../../workbench";
import type { GridTable } from "../cells/columns";
import { applyPlan } from "../changes/apply";
import { type Plan, planRows, type RowInput } from "../changes/plan";
import { t } from "../messages";

/** Makes the changes that can be made, as one undo step. */
export function writeRows(
  label: string,
  table: GridTable,
  rows: RowInput[],
  options?: EditOptions,
) {
  const plan = planRows(getProject().scenario, table, rows, getLanguage());
  if (plan.changes.length > 0) {
    edit(label, (draft) => applyPlan(draft, plan), {
      sweeping: plan.changes.length > 1,
      ...options,
    });
  }
  return plan;
}

export function reportRefusals({ refusals }: Pick<Plan, "refusals">) {
  const [first] = refusals;
  if (!first) return;
  const language = getLanguage();
  const text = t(refusals.length > 1 ? "refusedMany" : "refused", {
    count: refusals.length,
    row: first.row,
    column: first.column?.label[language] ?? "",
    cause: first.cause[language],
  });
  toast(text, { tone: "danger" });
}
