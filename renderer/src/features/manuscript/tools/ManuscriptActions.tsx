import { CONVERSIONS, SECTION_TABLES } from "@casewright/engine/manuscript";
import { TABLE_ICONS } from "../../../ui";
import { type Action, newRecordLabel, useActions } from "../../../workbench";
import { currentSection, insertSection, shiftSection } from "../edits";
import { KEYS } from "../keys";
import { useT } from "../messages";
import { useManuscript } from "../state";
import { canMake, cueAt, getCaret, make, takeCue, toggleScene } from "./caret";

export function focusSide(tab: "contents" | "review") {
  useManuscript.setState({ tab });
  requestAnimationFrame(() => {
    const control = document.querySelector<HTMLElement>(
      ".manuscript-side :is(input[type=search], .review)",
    );
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  });
}

export function ManuscriptActions() {
  const t = useT();
  const editing = (
    id: keyof typeof KEYS,
    label: string,
    run: () => void,
    enabled?: () => boolean,
  ): Action => ({
    id: `manuscript.${id}`,
    group: "edit",
    keys: KEYS[id],
    ...{ label, run, enabled },
  });
  useActions([
    ...CONVERSIONS.map((kind) =>
      editing(
        kind,
        t("make", { kind: t(kind) }),
        () => make(kind),
        () => canMake(kind),
      ),
    ),
    editing("scene", t("toggleScene"), toggleScene),
    editing("cue", t("takeCue"), takeCue, () => Boolean(cueAt(getCaret()))),
    editing("moveUp", t("moveUp"), () => shiftSection(currentSection(), -1)),
    editing("moveDown", t("moveDown"), () => shiftSection(currentSection(), 1)),
    {
      id: "manuscript.review",
      group: "go",
      label: t("goToReview"),
      keys: KEYS.review,
      run: () => focusSide("review"),
    },
    {
      id: "manuscript.find",
      group: "edit",
      label: t("find"),
      keys: "mod+f",
      run() {
        const selected = getSelection()?.toString().trim();
        if (selected && !selected.includes("\n")) useManuscript.setState({ query: selected });
        focusSide("contents");
      },
    },
    ...SECTION_TABLES.map(
      (table): Action => ({
        id: `new.${table}`,
        group: "create",
        label: newRecordLabel(table),
        icon: TABLE_ICONS[table],
        run: () => insertSection(table),
      }),
    ),
  ]);
  return null;
}
