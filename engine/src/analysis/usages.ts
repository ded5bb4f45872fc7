import type { Address, Item, Project, Scenario, TableName } from "@casewright/schemas";
import { allAtOnce, RECORDS_PER_STEP, type Steps } from "../collections";
import { fieldsOf, findRecord, listOf, recordAt, valueAt } from "../draft";
import { kindName, writtenName } from "../prose";
import { skillKey } from "../rules";
import { inspect } from "./check/inspect";
import { everyRecord, referencesInWalkthrough } from "./walk/collect";
import { walkLayout } from "./walk/records";
import type { Reference } from "./walk/visitor";

/** A reference in a record, or in a walkthrough, whose file name is given. */
export type Usage = Reference &
  ({ at: Address; walkthrough?: undefined } | { at?: undefined; walkthrough: string });

type Test = (reference: Reference) => boolean;

/** Every reference in a project that passes the test, in table order. */
export const findUsages = (project: Project, wanted: Test) => allAtOnce(search(project, wanted));

function* search(project: Project, wanted: Test): Steps<Usage[]> {
  const found: Usage[] = [];
  const add = (table: Address["table"], index: number, reference: Reference) => {
    if (wanted(reference)) found.push({ ...reference, at: { table, index, path: reference.path } });
  };
  for (const { table, index, record } of everyRecord(project.scenario)) {
    // In the editor the live check has inspected every record already.
    for (const reference of inspect(table, record).references) add(table, index, reference);
    if (index % RECORDS_PER_STEP === 0) yield;
  }
  walkLayout(project.scenario, { reference: (reference) => add("head", 0, reference) });
  for (const [walkthrough, script] of Object.entries(project.walkthroughs)) {
    yield;
    for (const reference of referencesInWalkthrough(script)) {
      if (wanted(reference)) found.push({ ...reference, walkthrough });
    }
  }
  return found;
}

export interface Named {
  table: TableName;
  index: number;
}

/** The records that bear each of these names. */
export function recordsByName(scenario: Scenario, names: ReadonlySet<string>) {
  const found = new Map<string, Named[]>();
  for (const { table, index, record } of everyRecord(scenario)) {
    const name = writtenName(table, record);
    if (table === "head" || !names.has(name)) continue;
    if (!found.has(name)) found.set(name, []);
    found.get(name)?.push({ table, index });
  }
  return found;
}

/** Of the records that share a name, those that a usage by that name can mean. */
export function meantBy(project: Project, usage: Usage, namesakes: readonly Named[]): Named[] {
  if (!usage.at) {
    const tables = usage.path.at(-1) === "who" ? ["investigators"] : ["locations", "items", "npcs"];
    const candidates = namesakes.filter(({ table }) => tables.includes(table));
    const step = valueAt(project.walkthroughs, [usage.walkthrough, ...usage.path.slice(0, -1)]);
    const key = skillKey(String(valueAt(step, ["skill"])));
    const rollsIt = (named: Named) =>
      listOf(fieldsOf(recordAt(project.scenario, named) as Item).actions).some((action) =>
        [action?.skill]
          .flat()
          .some((skill) => typeof skill === "string" && skillKey(skill) === key),
      );
    return candidates.some(rollsIt) ? candidates.filter(rollsIt) : candidates;
  }
  const { table, index, path } = usage.at;
  const owner = table === "head" ? [] : [table, index];
  const kind = String(valueAt(project.scenario, [...owner, ...path.slice(0, -1), "kind"]));
  const ofKind = namesakes.filter((named) =>
    [kindName(named.table, "zh"), kindName(named.table, "en").toLowerCase()].includes(
      kind.toLowerCase(),
    ),
  );
  return ofKind.length > 0 ? ofKind : [...namesakes];
}

/** Every use of an id, and of its record's name where names stand for records. */
export const usagesOf = (project: Project, id: string) => allAtOnce(usagesInSteps(project, id));

export function* usagesInSteps(project: Project, id: string): Steps<Usage[]> {
  const found = findRecord(project.scenario, id);
  const name = (found && writtenName(found.table, found.record)) || undefined;
  const usages = yield* search(
    project,
    ({ id: named, role }) =>
      (named === id && role !== "bookmark") || (role === "name" && named === name),
  );
  if (!found || name === undefined || usages.every((usage) => usage.id === id)) return usages;
  const namesakes = recordsByName(project.scenario, new Set([name])).get(name) ?? [];
  return usages.filter(
    (usage) =>
      usage.id === id ||
      meantBy(project, usage, namesakes).some(
        ({ table, index }) => table === found.table && index === found.index,
      ),
  );
}
