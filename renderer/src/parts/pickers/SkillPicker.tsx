import { skillKey } from "@casewright/engine/rules";
import { Plus } from "lucide-react";
import type { Choice } from "./ChoiceList";
import { Combobox, type PickerProps } from "./Combobox";
import { useT } from "./messages";
import { skillChoices } from "./skills";

interface SkillPickerProps extends PickerProps {
  value: string | undefined;
  onChange: (skill: string) => void;
  /** What else the typed text may mean. That is offered in place of a new skill. */
  readings?: (text: string) => Choice[];
}

export function SkillPicker({ value, onChange, readings, ...picker }: SkillPickerProps) {
  const t = useT();

  function list() {
    const choices = skillChoices().map((skill) => ({
      ...skill,
      current: typeof value === "string" && skill.key === skillKey(value),
      run: () => onChange(skill.label),
    }));
    const custom = (name: string): Choice => ({
      key: ":custom",
      label: t("useSkill", { name }),
      icon: <Plus size={14} />,
      run: () => onChange(name),
    });
    return {
      choices,
      fallbacks(name: string) {
        if (choices.some(({ key }) => key === skillKey(name))) return [];
        const read = readings?.(name) ?? [];
        return read.length > 0 ? read : [custom(name)];
      },
    };
  }

  return (
    <Combobox placeholder={t("choose", { kind: t("skill") })} list={list} {...picker}>
      {value ? <span className="truncate">{String(value)}</span> : undefined}
    </Combobox>
  );
}
