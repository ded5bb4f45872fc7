import type { Localized, Project, Scenario } from "@casewright/schemas";
import { findUsages, meantBy, type Named, recordsByName } from "../analysis";
import { fieldsOf, listOf, recordAt, recordKey, rowsOf, valueAt } from "../draft";
import { changeLinks, linkTo, type ProseLink } from "../format";
import { kindName, nameField, writtenName } from "../prose";
import { isStandInName } from "./create";
import { claimId, makeId, takenIds } from "./ids";
import { pathOf, setAt, usagePath } from "./paths";
import { changeId } from "./rename-id";
import { snapshot } from "./snapshot";

export interface Renaming extends Named {
  name: string;
}

/** Refuses a name that another record of the same table has. */
function nameRefusal(scenario: Scenario, target: Named, name: string): Localized | undefined {
  const now = snapshot(scenario);
  const { table } = target;
  if (name === "" || name === writtenName(table, recordAt(now, target))) return undefined;
  const namesakes = recordsByName(now, new Set([name])).get(name);
  if (!namesakes?.some((other) => other.table === table)) return undefined;
  return {
    zh: `已经有一个${kindName(table, "zh")}叫“${name}”。`,
    en: `Another ${kindName(table, "en").toLowerCase()} is already called "${name}".`,
  };
}

/**
 * Changes a name and whatever refers to the record by it, or refuses and changes nothing.
 * An id made from a stand-in name is made again from the first real one; any other id stays.
 */
export function renameRecord(draft: Project, target: Named, name: string) {
  const refusal = nameRefusal(draft.scenario, target, name);
  if (refusal) return refusal;
  const { table } = target;
  const record = recordAt(snapshot(draft.scenario), target);
  const former = writtenName(table, record);
  const isUnnamed =
    isStandInName(table, former) && record?.id === claimId(new Set(), table, former);
  renameRecords(draft, [{ ...target, name }]);
  if (isUnnamed && name !== "" && name !== former) {
    changeId(draft, target, makeId(draft.scenario, table, name));
  }
  return undefined;
}

/** A step that travels has the region's name as its `via`. An exit of the author's with those words keeps them. */
function renameTravel(draft: Project, before: Project, change: Renaming, former: string): void {
  const region = recordAt(before.scenario, change)?.id;
  const locations = rowsOf(before.scenario, "locations").map(fieldsOf);
  const ends = new Set(locations.filter((end) => end.region === region).map(({ id }) => id));
  for (const { exits } of locations) {
    for (const exit of listOf(exits)) if (exit?.via === former) ends.delete(exit.to);
  }
  for (const [file, walkthrough] of Object.entries(before.walkthroughs)) {
    listOf(walkthrough?.steps).forEach((step, position) => {
      if (step?.do === "go" && step.via === former && ends.has(step.to))
        setAt(draft.walkthroughs, [file, "steps", position, "via"], change.name);
    });
  }
}

/** Allows namesakes: where a new name would not single its record out, references get the id. */
export function renameRecords(draft: Project, renamings: readonly Renaming[]): void {
  const before = snapshot(draft);
  const formerName = (at: Named) => writtenName(at.table, recordAt(before.scenario, at));
  const changes = renamings.filter((renaming) => formerName(renaming) !== renaming.name);
  const formerNames = new Set(changes.map(formerName));
  const byId = new Map(changes.map((change) => [recordAt(before.scenario, change)?.id, change]));
  const all = findUsages(
    before,
    ({ id, role }) =>
      (role === "name" && formerNames.has(id)) ||
      ((role === "name" || role === "link") && byId.has(id)),
  );
  const usages = all.filter(({ role }) => role === "name");
  for (const usage of all.filter(({ role }) => role === "link")) {
    const path = usagePath(usage);
    // Words of the author's own, such as "upstairs", stay.
    const relabel = ({ id = "", label }: ProseLink) => {
      const change = byId.get(id);
      return change && label === formerName(change) ? linkTo(id, change.name) : undefined;
    };
    setAt(draft, path, changeLinks(`${valueAt(draft, path)}`, relabel));
  }
  const bearers = usages.length > 0 ? recordsByName(before.scenario, formerNames) : undefined;
  for (const { table, index, name } of changes) {
    setAt(draft, pathOf({ table, index, path: [nameField(table)] }), name);
  }
  for (const change of changes) {
    if (change.table === "regions") renameTravel(draft, before, change, formerName(change));
  }
  if (!bearers) return;

  const after = snapshot(draft);
  const byRecord = new Map(changes.map((change) => [recordKey(change), change]));
  const newBearers = recordsByName(after.scenario, new Set(changes.map(({ name }) => name)));
  const ids = takenIds(after.scenario);
  for (const usage of usages) {
    // A related entry that an earlier renaming left with the id gets a name again.
    const named = bearers.get(usage.id) ?? (usage.at && byId.get(usage.id)) ?? [];
    const meant = meantBy(after, usage, [named].flat()).map(recordKey);
    // A namesake that keeps the name keeps the reference.
    const change = meant.every((key) => byRecord.has(key)) && byRecord.get(meant[0] ?? "");
    if (!change) continue;
    const { name } = change;
    const isClear =
      name !== "" &&
      !ids.has(name) &&
      meantBy(after, usage, newBearers.get(name) ?? []).length === 1;
    setAt(draft, usagePath(usage), isClear ? name : (recordAt(after.scenario, change)?.id ?? name));
  }
}
