/** Taking one difference back from an older version, together with what it cannot stand without. */
import { everyRecord, findUsages, type Named } from "@casewright/engine/analysis";
import { findRecord, listOf, recordAt, rowsOf } from "@casewright/engine/draft";
import { deleteRecords, placeThings, previewDelete, snapshot } from "@casewright/engine/edit";
import { type Difference, mergeProjects, NO_BASE } from "@casewright/engine/files";
import type { Address, Project } from "@casewright/schemas";
import { produce } from "immer";
import { textField } from "../../../workbench";

const without = (project: Project, records: Iterable<Named>) =>
  produce(project, (draft) => deleteRecords(draft, [...records]));

/** The records of `old` that have been deleted since, by id. A page goes with its event. */
function deletedSince(old: Project, now: Project): Map<string, Named> {
  const gone = new Map<string, Named>();
  for (const { table, index, record } of everyRecord(old.scenario)) {
    const id = textField(record, "id");
    if (table === "head" || table === "pages" || id === undefined) continue;
    if (!findRecord(now.scenario, id)) gone.set(id, { table, index });
  }
  return gone;
}

/** Undoes the deletion of these records, and of any other that their conditions and effects name. */
function bringBack(now: Project, old: Project, ids: string[]): Project {
  const gone = deletedSince(old, now);
  const wanted = new Set<string>();
  const isWanted = (at: Address) =>
    wanted.has(textField(recordAt(old.scenario, at), at.table === "pages" ? "event" : "id") ?? "");
  for (let more = ids; more.length > 0; ) {
    for (const id of more) {
      wanted.add(id);
      gone.delete(id);
    }
    more = previewDelete(old, [...gone.values()])
      .broken.filter(({ id, at }) => at && isWanted(at) && gone.has(id))
      .map(({ id }) => id);
  }
  const whole = without(old, gone.values());
  const bare = without(whole, deletedSince(whole, now).values());
  return produce(mergeProjects(bare, now, whole).project, (draft) => {
    // A list of exits that was edited since is kept by the merge, so the ways in are added to it.
    for (const location of rowsOf(draft.scenario, "locations")) {
      const former = findRecord(whole.scenario, location?.id);
      if (former?.table !== "locations") continue;
      const exits = listOf(snapshot(location.exits));
      const lost = listOf(former.record.exits).filter(
        (exit) => wanted.has(exit?.to) && !exits.some((other) => other?.to === exit.to),
      );
      if (lost.length > 0) location.exits = [...exits, ...lost];
    }
  });
}

/** Makes items' places and the lists that name them agree. A list that was restored decides; otherwise `at`. */
function withPlacesInStep(project: Project, { record, field, mine, theirs }: Difference): Project {
  const moves = new Map<string, string | null>();
  const holder = textField(record, "id") ?? null;
  const holders: { id: string; contents?: string[]; contains?: string[] }[] = [
    ...rowsOf(project.scenario, "locations"),
    ...rowsOf(project.scenario, "items"),
  ];
  for (const each of holders) {
    for (const id of [...listOf(each?.contents), ...listOf(each?.contains)]) {
      const item = findRecord(project.scenario, id);
      const at = item?.table === "items" ? item.record.at : undefined;
      if (at !== undefined && at !== each.id) moves.set(id, at);
    }
  }
  if (field === "contents" || field === "contains") {
    for (const id of listOf(mine as string[])) moves.set(id, null);
    for (const id of listOf(theirs as string[])) moves.set(id, holder);
  }
  return produce(project, (draft) => void placeThings(draft, moves));
}

/** `difference` is one of those between `now` and `old`. */
export function restoreOne(now: Project, old: Project, difference: Difference): Project {
  const { key, record, field, theirs } = difference;
  const gone = deletedSince(old, now);
  const id = (field === undefined && textField(record, "id")) || "";
  const added = theirs === undefined && findRecord(now.scenario, id);
  if (added) return without(now, [added]);
  if (gone.has(id)) return withPlacesInStep(bringBack(now, old, [id]), difference);

  const restored = mergeProjects(NO_BASE, now, old, new Map([[key, "theirs"]])).project;
  const dangling = (project: Project) => findUsages(project, ({ id }) => gone.has(id));
  const known = new Set(dangling(now).map(({ id }) => id));
  const needed = dangling(restored).flatMap(({ id }) => (known.has(id) ? [] : id));
  return withPlacesInStep(bringBack(restored, old, needed), difference);
}
