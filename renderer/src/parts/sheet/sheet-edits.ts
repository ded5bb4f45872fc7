import type { Named } from "@casewright/engine/analysis";
import { recordAt } from "@casewright/engine/draft";
import { writeAt } from "@casewright/engine/edit";
import { languageOf } from "@casewright/engine/format";
import { withSkill } from "@casewright/engine/sheet";
import type { Address, Investigator, Npc, Path } from "@casewright/schemas";
import { asOneStep, edit, editAt, fieldKey, getProject, useDocument } from "../../workbench";
import { renameOrExplain } from "../records";
import { t } from "./messages";

export interface SheetProps<Sheet = Investigator | Npc> {
  /** The record, which is an investigator or a person. */
  at: Address;
  sheet: Sheet;
}

export const sheetAddress = (at: Address, ...path: Path): Address => ({ ...at, path });

/** Players read skill names, so new ones are written in the scenario's language. */
export const useSheetLanguage = () => useDocument(({ scenario }) => languageOf(scenario));

/** Writes a pasted sheet as one step. A new name is a renaming, which whatever quotes the old one follows. */
export function replaceSheet(
  label: string,
  at: Address,
  sheet: Investigator | Npc,
  name: string | undefined,
) {
  asOneStep(() => {
    editAt(label, at, sheet, { merge: false });
    if (name !== undefined && name !== sheet.name) renameOrExplain(label, at as Named, name);
  });
}

export function setSkill(at: Address, name: string, value: number | undefined) {
  const skills = withSkill((recordAt(getProject().scenario, at) ?? {}) as Npc, name, value);
  edit(t("edit", { name }), (draft) => writeAt(draft, sheetAddress(at, "skills"), skills), {
    mergeKey: fieldKey(sheetAddress(at, "skills", name)),
  });
}
