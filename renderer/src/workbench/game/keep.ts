import type { Walkthrough } from "@casewright/schemas";
import { toast } from "../../ui";
import { edit } from "../document/edit";
import { getProject } from "../document/store";
import { t } from "../messages";
import { showPanel } from "../panes";
import { freeFileName } from "./file-name";

/** Adds a walkthrough to the project, or replaces the one in `file`, as one undo step. Returns its file. */
export function keepWalkthrough(walkthrough: Walkthrough, file?: string): string {
  const target = file ?? freeFileName(walkthrough.name, Object.keys(getProject().walkthroughs));
  edit(t("keepEdit"), (draft) => {
    const former = file === undefined ? undefined : getProject().walkthroughs[file];
    draft.walkthroughs[target] = { ...former, ...walkthrough };
  });
  toast(t("kept", { name: walkthrough.name }));
  showPanel("walkthroughs");
  return target;
}
