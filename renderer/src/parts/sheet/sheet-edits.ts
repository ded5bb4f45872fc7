import { languageOf } from "@casewright/engine/format";
import { withSkill } from "@casewright/engine/sheet";
import type { Address, Investigator, Path } from "@casewright/schemas";
import { edit, getProject, useDocument } from "../../workbench";
import { t } from "./messages";

export interface SheetProps {
  index: number;
  investigator: Investigator;
}

export const sheetAddress = (index: number, ...path: Path): Address => ({
  table: "investigators",
  index,
  path,
});

/** Players read skill names, so new ones are written in the scenario's language. */
export const useSheetLanguage = () => useDocument(({ scenario }) => languageOf(scenario));

export function setSkill(index: number, name: string, value: number | undefined) {
  const skills = withSkill(getProject().scenario.investigators?.[index] ?? {}, name, value);
  edit(
    t("edit", { name }),
    ({ scenario }) => {
      const investigator = scenario.investigators?.[index];
      if (investigator) investigator.skills = skills;
    },
    { mergeKey: `skill/${index}/${name}` },
  );
}
