import { skillKey } from "@casewright/engine/rules";
import { Plus } from "lucide-react";
import type { Choice } from "./ChoiceList";
import { Combobox, type PickerProps } from "./Combobox";
import { useT } from "./messages";
import { skillChoices } from "./skills";

interface SkillPickerProps extends PickerProps {
  value: string | undefined;
  onChange: (skill: string) => void;
}

export function SkillPicker({ value, onChange, ...picker }: SkillPickerProps) {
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
      fallbacks: (name: string) =>
        choices.some(({ key }) => key === skillKey(name)) ? [] : [custom(name)],
    };
  }

  return (
    <Combobox placeholder={t("choose", { kind: t("skill") })} list={list} {...picker}>
      {value ? <span className="truncate">{String(value)}</span> : undefined}
    </Combobox>
  );
}
