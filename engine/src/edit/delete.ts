import { type Address, BUILT_IN_ENDINGS, type Project, type Scenario } from "@casewright/schemas";
import { everyRecord, findUsages, type Named, type Usage } from "../analysis";
import { isObject, listOf, recordAt, recordKey, rowsOf, valueAt } from "../draft";
import { changeLinks, escapeMarkdown, type ProseLink } from "../format";
import { writtenName } from "../prose";
import { pathOf, removeAt, setAt } from "./paths";
import { snapshot } from "./snapshot";

export interface Deletion {
  /** What goes too: an event's pages, and the exits that lead to a location. */
  removed: Address[];
  /** The items and people that lose their place, and are then nowhere. */
  displaced: Address[];
  /** The uses that stay as written, and then name nothing. */
  broken: Usage[];
}

const REGION_FIELDS = ["region", "travel", "closed"];

function plan(project: Project, targets: readonly Named[]) {
  const { scenario } = project;
  const doomed = new Map(targets.map((target) => [recordKey(target), target]));
  const removed: Address[] = [];
  const events = new Set(targets.map((at) => at.table === "events" && recordAt(scenario, at)?.id));
  rowsOf(scenario, "pages").forEach((page, index) => {
    const at = { table: "pages", index, path: [] } as const;
    if (!page?.event || !events.has(page.event) || doomed.has(recordKey(at))) return;
    doomed.set(recordKey(at), at);
    removed.push(at);
  });

  const ids = new Set<unknown>([...doomed.values()].map((at) => recordAt(scenario, at)?.id));
  const names = new Set(
    [...doomed.values()].map((at) => writtenName(at.table, recordAt(scenario, at))),
  );
  const listed = new Set<string>();
  for (const { table, index, record } of everyRecord(scenario)) {
    if (table === "head" || !isObject(record)) continue;
    if (doomed.has(recordKey({ table, index }))) {
      for (const id of [record.contents, record.contains].flat()) listed.add(String(id));
    } else {
      // A duplicate that stays keeps the id, or the name, meaning something.
      ids.delete(record.id);
      names.delete(writtenName(table, record));
    }
  }
  for (const id of BUILT_IN_ENDINGS) ids.delete(id);

  const displaced: Address[] = [];
  rowsOf(scenario, "items").forEach((item, index) => {
    const at = { table: "items", index, path: ["at"] } as const;
    if (item?.at === undefined && listed.has(item?.id) && !doomed.has(recordKey(at)))
      displaced.push(at);
  });

  const usages = findUsages(
    project,
    ({ id, role }) => ids.has(id) || (role === "name" && names.has(id)),
  ).filter(({ at }) => !at || !doomed.has(recordKey(at)));
  const exitOf = (at: Address) => ({ ...at, path: at.path.slice(0, 2) });
  const exits = usages.flatMap(({ at, role }) => (at && role === "exit" ? [exitOf(at)] : []));
  const inExits = new Set(exits.map((at) => pathOf(at).join()));
  const entries: Address[] = [];
  const broken: Usage[] = [];
  const links: Address[] = [];
  for (const usage of usages) {
    const { at, role, path } = usage;
    if (!at) broken.push(usage);
    else if (inExits.has(pathOf(exitOf(at)).join())) continue;
    else if (role === "link") links.push(at);
    else if (role === "bookmark") continue;
    else if (role === "region") {
      const fields = REGION_FIELDS.map((field) => ({ ...at, path: [field] }));
      entries.push(...fields.filter((field) => valueAt(project, pathOf(field)) !== undefined));
    } else if (role === "listed" || role === "layout") entries.push(at);
    else if (path[0] === "at" && (at.table === "items" || at.table === "npcs")) displaced.push(at);
    else broken.push(usage);
  }
  return { doomed: [...doomed.values()], ids, links, entries, exits, removed, displaced, broken };
}

/** What deleting these records would do to the rest. */
export function previewDelete(project: Project, targets: readonly Named[]): Deletion {
  const { removed, exits, displaced, broken } = plan(snapshot(project), targets);
  return { removed: [...removed, ...exits], displaced, broken };
}

/** Conditions and effects are left as written: only the author knows what they should become. */
export function deleteRecords(draft: Project, targets: readonly Named[]): void {
  const { doomed, ids, links, entries, exits, displaced } = plan(snapshot(draft), targets);
  const unlink = ({ id, label }: ProseLink) =>
    id && ids.has(id) ? escapeMarkdown(label) : undefined;
  for (const path of links.map(pathOf))
    setAt(draft, path, changeLinks(`${valueAt(draft, path)}`, unlink));
  moveBookmarks(draft.scenario, ids);
  for (const at of displaced) setAt(draft, pathOf(at), null);
  for (const at of [...entries, ...exits].reverse()) removeAt(draft, pathOf(at));
  for (const table of new Set(doomed.map((at) => at.table))) {
    const gone = new Set(doomed.map((at) => at.table === table && at.index));
    const rows = rowsOf(snapshot(draft.scenario), table);
    setAt(
      draft.scenario,
      [table],
      rows.filter((_, index) => !gone.has(index)),
    );
  }
}

/** A chapter stays where it stood, and the review drops what is gone. */
function moveBookmarks(draft: Scenario, gone: ReadonlySet<unknown>): void {
  const now = snapshot(draft);
  rowsOf(now, "chapters").forEach((chapter, index) => {
    if (!chapter?.before || !gone.has(chapter.before)) return;
    const locations = rowsOf(now, "locations").map((location) => location?.id);
    const next = locations.slice(locations.indexOf(chapter.before)).find((id) => !gone.has(id));
    if (next) setAt(draft, ["chapters", index, "before"], next);
    else removeAt(draft, ["chapters", index, "before"]);
  });
  const review = listOf(now.review);
  if (review.some((entry) => gone.has(entry?.record)))
    draft.review = review.filter((entry) => !gone.has(entry?.record));
}

export const deleteRecord = (draft: Project, target: Named) => deleteRecords(draft, [target]);
