import { fieldsOf } from "@casewright/engine/draft";
import { languageOf } from "@casewright/engine/format";
import { STANDARD_SKILLS, skillKey, skillValue, standardSkill } from "@casewright/engine/rules";
import { getProject, tableOf } from "../../workbench";

/** The investigators' own skills first, then the standard ones, each with the values it would roll against. */
export function skillChoices() {
  const project = getProject();
  const sheets = tableOf(project, "investigators").map((sheet) => ({
    skills: fieldsOf(fieldsOf(sheet).skills) as Record<string, number>,
  }));
  // Players read the skill's name, so it is written in the scenario's language.
  const written = languageOf(project.scenario);
  const names = [
    ...sheets.flatMap(({ skills }) => Object.keys(skills)),
    ...STANDARD_SKILLS.map((skill) => skill[written]),
  ];
  const byKey = new Map<string, string>();
  for (const name of names) if (!byKey.has(skillKey(name))) byKey.set(skillKey(name), name);
  return [...byKey].map(([key, label]) => {
    const standard = standardSkill(label);
    return {
      key,
      label,
      aliases: standard && [standard.zh, standard.en, ...standard.aliases],
      detail: sheets.map((sheet) => skillValue(sheet, label)).join(" / "),
    };
  });
}
