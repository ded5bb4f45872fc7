import { HERE, type Localized, PLAYER, type Project } from "@casewright/schemas";
import { findUsages, type Named, type Usage } from "../analysis";
import { recordAt, rowsOf, valueAt } from "../draft";
import { pathOf, setAt, usagePath } from "./paths";
import { snapshot } from "./snapshot";

/** Play gives these a meaning of its own. */
function fixedWords({ scenario }: Project, thing: Named): readonly unknown[] {
  if (thing.table === "investigators") return ["acting", HERE];
  const fights = valueAt(recordAt(scenario, thing), ["hp"]) !== undefined;
  return ["open", "held", HERE, ...(fights ? ["hostile", "down"] : [])];
}

function startingWords({ scenario }: Project, thing: Named): unknown[] {
  const states = valueAt(recordAt(scenario, thing), ["states"]);
  return Array.isArray(states) ? states : [];
}

/** The author's own state words for an item, person or investigator, given the usages of its id. */
export function ownStateWords(project: Project, thing: Named, usages: readonly Usage[]): string[] {
  const words = new Set([...startingWords(project, thing), ...usages.map(({ word }) => word)]);
  return [...words].filter(
    (word): word is string =>
      typeof word === "string" && word !== "" && !fixedWords(project, thing).includes(word),
  );
}

/** A word that is given to the actor can be any member's, so the members' words are renamed together. */
function marksOf(project: Project, thing: Named): Usage[] {
  const owners =
    thing.table === "investigators"
      ? [PLAYER, ...rowsOf(project.scenario, thing.table).map((member) => member?.id)]
      : [recordAt(project.scenario, thing)?.id];
  return findUsages(project, ({ id, role }) => role === "mark" && owners.includes(id));
}

export function stateRefusal(
  project: Project,
  thing: Named,
  from: string,
  to: string,
): Localized | undefined {
  if (to === from) return undefined;
  if (to === "") return { zh: "状态不能为空。", en: "A state cannot be empty." };
  if (fixedWords(project, thing).includes(to))
    return { zh: `“${to}”是保留的词。`, en: `The word "${to}" is reserved.` };
  if (!ownStateWords(project, thing, marksOf(project, thing)).includes(to)) return undefined;
  return { zh: `它已经有一个状态叫“${to}”。`, en: `It already has a state "${to}".` };
}

/** Changes a state word in `states` and in every mark, or refuses and changes nothing. */
export function renameState(draft: Project, thing: Named, from: string, to: string) {
  const now = snapshot(draft);
  const refusal = stateRefusal(now, thing, from, to);
  if (refusal) return refusal;
  for (const usage of marksOf(now, thing)) {
    if (usage.word === from) setAt(draft, usagePath(usage), `${usage.id}:${to}`);
  }
  startingWords(now, thing).forEach((word, position) => {
    if (word === from) setAt(draft, pathOf({ ...thing, path: ["states", position] }), to);
  });
  return undefined;
}
