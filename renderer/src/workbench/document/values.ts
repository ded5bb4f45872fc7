import { valueAt } from "@casewright/engine/draft";
import { pathOf, writeAt } from "@casewright/engine/edit";
import type { Address } from "@casewright/schemas";
import { edit } from "./edit";
import { fieldKey } from "./fields";
import { useDocument } from "./store";

export const useValueAt = (address: Address) =>
  useDocument((project) => valueAt(project, pathOf(address)));

/** Unless `merge` is false, a run of edits at one address is one undo step. */
export function editAt(label: string, address: Address, value: unknown, { merge = true } = {}) {
  edit(label, (draft) => writeAt(draft, address, value), {
    mergeKey: merge ? fieldKey(address) : undefined,
  });
}
