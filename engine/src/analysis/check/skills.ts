import type { Npc } from "@casewright/schemas";
import { isObject, valueAt } from "../../draft";
import { baseSkill, bestSkill, STANDARD_SKILLS, skillKey, skillValue } from "../../rules";
import { didYouMean } from "../messages/message";
import { changeTo, REMOVE } from "../remedy";
import { label, type Survey } from "./survey";

const STANDARD_NAMES = STANDARD_SKILLS.flatMap(({ zh, en, aliases }) => [zh, en, ...aliases]);

/** Unknown skills, results that nothing rolls, and a `dc` beyond every investigator. */
export function checkSkills(survey: Survey): void {
  const onSheets = survey.all("investigators").flatMap(({ record }) => {
    const skills = valueAt(record, ["skills"]);
    return isObject(skills) ? Object.keys(skills) : [];
  });
  const names = new Set([...onSheets, ...STANDARD_NAMES]);
  const known = new Set(onSheets.map((name) => skillKey(name)));
  const sheets = survey.sound("investigators").map(({ record }) => record);
  const { changed, rolled, value: read } = survey.skills;
  const isLearnt = (key: string) => changed.has(key) && (rolled.has(key) || read.has(key));
  const bests = new Map<string, number>();

  for (const entry of survey.entries) {
    const { skills, checks = [], sound } = entry.found;
    if (!skills) continue;
    const report = survey.reporter(entry);
    for (const { name, path, use } of skills) {
      const key = skillKey(name);
      const opponent =
        path.at(-2) === "against" && valueAt(entry.record, [...path.slice(0, -1), "who"]);
      const person = typeof opponent === "string" && survey.byId.get(opponent);
      if (person) {
        const value = person.found.sound && skillValue(person.record as Npc, name);
        if (value === 0 && person.table === "npcs")
          report("unskilled-opponent", path, { value: name, person: label(person) });
        continue;
      }
      if (!known.has(key) && !baseSkill(name) && !isLearnt(key)) {
        const guess = survey.guess(name, names, () => names);
        report("unknown-skill", path, { value: name, guess: didYouMean(guess) }, changeTo(guess));
        continue;
      }
      known.add(key);
      if (use === "result" && !survey.skills.rolled.has(key))
        report("never-rolled", path, { value: name });
    }
    for (const { check, path } of sound && sheets.length > 0 ? checks : []) {
      const { dc, skill: written } = check;
      if (dc === undefined || written === undefined) continue;
      if ([written].flat().some((name) => changed.has(skillKey(name)))) continue;
      const skill = [written].flat().join(" / ");
      const best =
        bests.get(skill) ??
        sheets.reduce((most, sheet) => Math.max(most, bestSkill(sheet, written).value), -Infinity);
      bests.set(skill, best);
      if (best < dc) report("unmeetable-dc", [...path, "dc"], { value: dc, skill, best }, REMOVE);
    }
  }
}
