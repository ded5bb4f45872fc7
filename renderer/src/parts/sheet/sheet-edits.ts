import { recordAt } from "@casewright/engine/draft";
import { languageOf } from "@casewright/engine/format";
import { withSkill } from "@casewright/engine/sheet";
import type { Address, Investigator, Npc, Path } from "@casewright/schemas";
import { edit, fieldKey, getProject, useDocument, writeAt } from "../../workbench";
import { t } from "./messages";

export interface SheetProps<Sheet = Investigator | Npc> {
  /** The record, which is an investigator or a person. */
  at: Address;
  sheet: Sheet;
}

export const sheetAddress = (at: Address, ...path: Path): Address => ({ ...at, path });

/** Players read skill names, so new ones are written in the scenario's language. */
export const useSheetLanguage = () => useDocument(({ scenario }) => languageOf(scenario));

export function setSkill(at: Address, name: string, value: number | undefined) {
  const skills = withSkill((recordAt(getProject().scenario, at) ?? {}) as Npc, name, value);
  edit(t("edit", { name }), (draft) => writeAt(draft, sheetAddress(at, "skills"), skills), {
    mergeKey: fieldKey(sheetAddress(at, "skills", name)),
  });
}
