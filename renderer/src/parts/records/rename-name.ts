import type { Named } from "@casewright/engine/analysis";
import { renameRecord } from "@casewright/engine/edit";
import { getLanguage } from "../../i18n";
import { toast } from "../../ui";
import { edit } from "../../workbench";

/** For a name typed where there is no room for an error: a refusal is told in a toast. */
export function renameOrExplain(label: string, target: Named, name: string) {
  edit(label, (draft) => {
    const refusal = renameRecord(draft, target, name);
    if (refusal) toast(refusal[getLanguage()], { tone: "warning" });
  });
}
