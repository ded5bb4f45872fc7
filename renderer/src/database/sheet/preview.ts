import { addTo } from "@casewright/engine/collections";
import type { Refusal, RowChange } from "../changes/plan";
import type { ImportPlan } from "./import";

export interface PreviewRow {
  row: number;
  name: string;
  change?: RowChange;
  refusals: Refusal[];
}

/** The file's rows that matter, in its order. If not all fit, those with something skipped are kept. */
export function previewRows({ changes, refusals, names }: ImportPlan, limit: number) {
  const refused = new Map<number, Refusal[]>();
  for (const refusal of refusals) addTo(refused, refusal.row, refusal);
  const changed = new Map(changes.map((change) => [change.row, change]));
  const numbers = [...new Set([...refused.keys(), ...changed.keys()])];
  const rows = numbers
    .slice(0, limit)
    .sort((a, b) => a - b)
    .map((row): PreviewRow => {
      const change = changed.get(row);
      const name = change?.name || names.get(row) || change?.id || "";
      return { row, name, change, refusals: refused.get(row) ?? [] };
    });
  return { rows, more: numbers.length - rows.length };
}
