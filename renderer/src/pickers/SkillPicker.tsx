import { fieldsOf, STANDARD_SKILLS, skillKey, skillValue } from "@casewright/engine/rules";
import { Plus } from "lucide-react";
import { getProject, tableOf } from "../document";
import { useLanguage } from "../i18n";
import type { Choice } from "./ChoiceList";
import { Combobox, type PickerProps } from "./Combobox";
import { useT } from "./messages";

interface SkillPickerProps extends PickerProps {
  value: string | undefined;
  onChange: (skill: string) => void;
}

/** The investigators' own skills first, then the standard ones, each with the values it would roll against. */
export function SkillPicker({ value, onChange, ...picker }: SkillPickerProps) {
  const t = useT();
  const language = useLanguage();

  function list() {
    const project = getProject();
    const sheets = tableOf(project, "investigators").map((sheet) => ({
      skills: fieldsOf(fieldsOf(sheet).skills) as Record<string, number>,
    }));
    // Players read the skill's name, so it is written in the scenario's language.
    const written = String(project.scenario.language ?? language).startsWith("zh") ? "zh" : "en";
    const names = [
      ...sheets.flatMap(({ skills }) => Object.keys(skills)),
      ...STANDARD_SKILLS.map((skill) => skill[written]),
    ];
    const byKey = new Map<string, Choice>();
    for (const name of names) {
      const key = skillKey(name);
      if (byKey.has(key)) continue;
      const standard = STANDARD_SKILLS.find((skill) => skill.zh === key);
      byKey.set(key, {
        key,
        label: name,
        aliases: standard && [standard.zh, standard.en, ...standard.aliases],
        detail: sheets.map((sheet) => skillValue(sheet, name)).join(" / "),
        current: typeof value === "string" && key === skillKey(value),
        run: () => onChange(name),
      });
    }
    const custom = (name: string): Choice => ({
      key: ":custom",
      label: t("useSkill", { name }),
      icon: <Plus size={14} />,
      run: () => onChange(name),
    });
    return {
      choices: [...byKey.values()],
      fallbacks: (name: string) => (byKey.has(skillKey(name)) ? [] : [custom(name)]),
    };
  }

  return (
    <Combobox placeholder={t("choose", { kind: t("skill") })} list={list} {...picker}>
      {value ? <span className="truncate">{String(value)}</span> : undefined}
    </Combobox>
  );
}
