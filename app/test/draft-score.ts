/** Holds an imported draft against its answer key. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkScenario, isError } from "@casewright/engine/analysis";
import { sectionsOf } from "@casewright/engine/manuscript";
import { importDraft } from "../src/import";

export const draftPath = (name) => join(import.meta.dirname, "fixtures/drafts", name);

export const keyOf = (name) =>
  JSON.parse(readFileSync(draftPath(name.replace(/\.\w+$/, ".expected.json")), "utf8"));

export const han = (text) => text.replace(/\P{Script=Han}/gu, "");

/** The manuscript from top to bottom, with each heading as the draft had it. */
export function manuscriptOf(scenario) {
  const sections = sectionsOf(scenario).map(({ table, index }) => {
    const record = scenario[table]?.[index];
    if (!record) return "";
    const { heading } =
      scenario.review.find((entry) => entry.record === record.id && entry.kind !== "handout") ?? {};
    return `${heading ?? record.title ?? record.name}\n${record.text ?? record.keeper?.notes ?? ""}`;
  });
  return [scenario.title, ...sections].join("\n");
}

export async function score(name) {
  const key = keyOf(name);
  const contents = await importDraft(draftPath(name));
  const { scenario } = contents;
  const { locations, npcs = [], endings = [], procedures = [] } = scenario;
  const titles = locations.map(({ title }) => title);
  const actions = locations.flatMap(({ actions = [] }) => actions);
  const losses = [
    ...[...actions, ...procedures].map(({ then }) => then?.[0].sanity),
    ...npcs.map(({ sanity }) => sanity),
  ];
  const skills = actions.flatMap(({ skill }) => skill ?? []);
  const isExact = ({ name, stats, hp }) =>
    npcs.some(
      (npc) =>
        npc.name === name &&
        npc.hp === hp &&
        Object.entries(stats).every(([stat, value]) => npc.skills[stat] === value),
    );
  return {
    contents,
    key,
    errors: checkScenario(scenario, contents).filter(isError),
    missedScenes: key.locations.filter((title) => !titles.includes(title)),
    extraScenes: titles.filter((title) => !key.locations.includes(title)),
    missedPeople: key.people.filter((person) => !isExact(person)).map(({ name }) => name),
    missedLosses: key.sanity.filter((loss) => !losses.includes(loss)),
    missedSkills: key.skills.filter((skill) => !skills.includes(skill)),
    endings: endings.length,
    pictures: contents.assets.length,
  };
}
