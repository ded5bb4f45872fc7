/** A check in the prose and its action are tied by what they roll and by their order, so nothing marks the text. */
import {
  type Action,
  type Address,
  type Project,
  type Scenario,
  translator,
} from "@casewright/schemas";
import { type Mechanic, mechanicsIn } from "../cues";
import { isObject, listOf, recordAt, rowsOf, valueAt } from "../draft";
import { claimName, newAction, snapshot, writeAt } from "../edit";
import { languageOf } from "../format";
import { skillKey } from "../rules";
import { type At, hasActions, idAt, locationNear } from "./sections";

export type Roll = Pick<Mechanic, "check" | "sanity">;

export const cueKey = ({ check, sanity }: Roll) =>
  check
    ? `${[check.skill].flat().map((skill) => skillKey(String(skill)))} ${check.difficulty ?? "regular"}`
    : `${sanity}`.toLowerCase();

export function rollOf(action: Action | undefined): Roll | undefined {
  if (action?.skill !== undefined)
    return { check: { skill: action.skill, difficulty: action.difficulty } };
  const [first] = listOf(action?.then);
  return isObject(first) && "sanity" in first ? { sanity: String(first.sanity) } : undefined;
}

export const actionsAt = (scenario: Scenario, at: At) =>
  listOf(valueAt(recordAt(scenario, at), ["actions"]) as Action[] | undefined);

/** The rolls that a text asks for, in order. */
export const cuesOfText = (text: string) => text.split("\n").flatMap((line) => mechanicsIn(line));

/** The rolls that play makes in a section, and where each is written. */
export function rollsAt(scenario: Scenario, at: At): { key: string; at: Address }[] {
  const lossesIn = (effects: unknown, at: Address) =>
    listOf(effects as unknown[]).flatMap((effect) =>
      isObject(effect) && "sanity" in effect
        ? { key: cueKey({ sanity: `${effect.sanity}` }), at }
        : [],
    );
  const own = actionsAt(scenario, at).flatMap((action, position) => {
    const address = { table: at.table, index: at.index, path: ["actions", position] };
    const roll = rollOf(action);
    const checks = roll?.check ? [{ key: cueKey(roll), at: address }] : [];
    return [...checks, ...lossesIn(action?.then, address)];
  });
  const id = idAt(scenario, at);
  const events = new Set(
    rowsOf(scenario, "events").flatMap((event) => (event?.at === id ? event.id : [])),
  );
  const ofPages = rowsOf(scenario, "pages").flatMap((page, index) =>
    events.has(page?.event) ? lossesIn(page.then, { table: "pages", index, path: [] }) : [],
  );
  const ofSights = rowsOf(scenario, "npcs").flatMap((person, index) =>
    person?.sanity && (person.at === id || person.id === id)
      ? lossesIn([person], { table: "npcs", index, path: ["sanity"] })
      : [],
  );
  return [...own, ...ofPages, ...ofSights];
}

/** What makes the roll of the `nth` place in a section's prose that asks for it. The scene may hold it. */
export function actionOfCue(
  scenario: Scenario,
  at: At,
  roll: Roll,
  nth: number,
): Address | undefined {
  const near = at.table === "locations" ? undefined : locationNear(scenario, at);
  return (near ? [at, near] : [at])
    .flatMap((section) => rollsAt(scenario, section))
    .filter(({ key }) => key === cueKey(roll))[nth]?.at;
}

/** The actions that give a clue, or lead straight to an ending. */
export function actionsGiving(scenario: Scenario, id: string): Address[] {
  const gives = (effect: unknown) => effect === id || (isObject(effect) && effect.end === id);
  const found: Address[] = [];
  for (const table of ["locations", "npcs", "items"] as const)
    rowsOf(scenario, table).forEach((owner, index) => {
      listOf(owner?.actions).forEach((action, position) => {
        if (listOf(action?.reveals).some(gives) || listOf(action?.then).some(gives))
          found.push({ table, index, path: ["actions", position] });
      });
    });
  return found;
}

/** Adds an action to a section, or to the location near one that can have none. Its verb is its own. */
export function addAction(
  draft: Project,
  at: At,
  verb: string,
  fields: Partial<Action>,
): Address | undefined {
  const now = snapshot(draft.scenario);
  const owner = hasActions(at.table) ? at : locationNear(now, at);
  if (!owner) return undefined;
  const siblings = actionsAt(now, owner);
  const free = claimName(new Set(siblings.map((action) => action?.verb)), verb);
  const address = { table: owner.table, index: owner.index, path: ["actions"] };
  writeAt(draft, address, [...siblings, newAction(siblings, free, fields)]);
  return { ...address, path: ["actions", siblings.length] };
}

export function addRoll(draft: Project, at: At, { check, sanity = "" }: Roll) {
  if (check) return addAction(draft, at, [check.skill].flat().join("/"), check);
  const verb = translator(languageOf(draft.scenario))({ zh: "直视", en: "look closely" });
  return addAction(draft, at, verb, { once: true, then: [{ sanity }] });
}
