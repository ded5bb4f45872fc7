import { isObject, rowsOf } from "@casewright/engine/draft";
import { claimId, placeThings, remapIds, snapshot, takenIds } from "@casewright/engine/edit";
import { nameField, writtenName } from "@casewright/engine/prose";
import type { Project } from "@casewright/schemas";
import type { GridTable } from "../cells/columns";
import { idOf, NameIndex, nameIndex } from "../cells/names";
import { placeOf } from "../cells/values";

/**
 * Copies records to just after the last of them, and returns the first copy's position.
 * What the originals say of one another, the copies say of one another.
 */
export function duplicateRecords(
  draft: Project,
  table: GridTable,
  indexes: readonly number[],
  suffix: string,
): number {
  const scenario = snapshot(draft.scenario);
  const records: readonly unknown[] = rowsOf(scenario, table);
  const taken = takenIds(scenario);
  const names = [nameIndex(scenario, table), new NameIndex()] as const;
  const newIds = new Map<string, string>();
  const originals = indexes
    .map((index) => records[index])
    .filter(isObject)
    .map((record) => {
      const stem = `${writtenName(table, record)} ${suffix}`.trim();
      let name = stem;
      for (let number = 2; names.some((known) => known.idsNamed(name).length > 0); number++) {
        name = `${stem} ${number}`;
      }
      const id = claimId(taken, table, name);
      names[1].add(id, name);
      newIds.set(idOf(record) ?? id, id);
      return { record, id, name };
    });

  const moves = new Map<string, string>();
  const copies = originals.map(({ record, id, name }) => {
    const place = table === "items" ? placeOf(scenario, record) : undefined;
    if (typeof place === "string") moves.set(id, newIds.get(place) ?? place);
    // A thing is in one place only, so a copy does not hold what the original holds.
    const { contents, contains, ...fields } = record;
    return { ...remapIds(table, fields, newIds), id, [nameField(table)]: name };
  });
  const first = indexes.reduce((a, b) => Math.max(a, b)) + 1;
  Object.assign(draft.scenario, {
    [table]: [...records.slice(0, first), ...copies, ...records.slice(first)],
  });
  placeThings(draft, moves);
  return first;
}
