import { type Project, TABLES } from "@casewright/schemas";
import { isObject } from "../draft";
import { type JsonObject, own, sameJson } from "./json-value";
import { pairUp } from "./pair-up";

/** One thing that two versions of a project hold differently. `undefined` means that a side lacks it. */
export interface Difference {
  /** Names it for `choices`. */
  key: string;
  /** A table, `head`, `layout` or `walkthroughs`. */
  part: string;
  /** The record that it is in, or is. */
  record?: unknown;
  /** The record's or head's field, the placed location, or the walkthrough's name. */
  field?: string;
  mine: unknown;
  theirs: unknown;
}

export type Side = "mine" | "theirs";
type Place = Omit<Difference, "mine" | "theirs">;
type Merge = (base: unknown, mine: unknown, theirs: unknown, place: Place) => unknown;

/** Stands for the common ancestor where there is none, so that every difference is a conflict. */
export const NO_BASE = Symbol("no base");

const TABLE_NAMES: ReadonlySet<string> = new Set(TABLES);
/** A record's lists whose entries stand alone, as those of a list of effects do not. */
export const OWN_LISTS: ReadonlySet<string> = new Set(["exits", "actions", "contents", "contains"]);

/**
 * Joins two versions that grew from `base`, record by record and within a record field by field.
 * Where both changed the same thing there is a conflict, settled by `choices` or else as mine.
 */
export function mergeProjects(
  base: Project | typeof NO_BASE,
  mine: Project,
  theirs: Project,
  choices: ReadonlyMap<string, Side> = new Map(),
): { project: Project; conflicts: Difference[] } {
  const conflicts: Difference[] = [];

  const whole: Merge = (was, mine, theirs, place) => {
    if (sameJson(was, theirs) || sameJson(mine, theirs)) return mine;
    if (sameJson(was, mine)) return theirs;
    conflicts.push({ ...place, mine, theirs });
    return choices.get(place.key) === "theirs" ? theirs : mine;
  };

  /** `optional`: a missing object counts as an empty one. */
  const byField =
    (child: (key: string, place: Place) => [Merge, Partial<Place>], optional = false): Merge =>
    (was, mine, theirs, place) => {
      if (sameJson(mine, theirs)) return mine;
      const [a, b] = optional ? [mine ?? {}, theirs ?? {}] : [mine, theirs];
      if (!isObject(a) || !isObject(b)) return whole(was, mine, theirs, place);
      const fields = [...new Set([...Object.keys(a), ...Object.keys(b)])].map((key) => {
        const [merge, where] = child(key, place);
        const old = isObject(was) ? own(was, key) : was === NO_BASE ? was : undefined;
        const at = { ...place, ...where, key: `${place.key}/${JSON.stringify(key)}` };
        return [key, merge(old, own(a, key), own(b, key), at)] as const;
      });
      const kept = fields.filter(([, value]) => value !== undefined);
      const same = kept.length === Object.keys(a).length && kept.every(([k, v]) => v === own(a, k));
      return same ? mine : (Object.fromEntries(kept) as JsonObject);
    };

  const leaves = byField((field) => [whole, { field }], true);

  /** Exits, actions and the like merge one by one, unless that too has a conflict. */
  const list: Merge = (was, mine, theirs, place) => {
    const count = conflicts.length;
    const merged = was === NO_BASE ? undefined : table(was, mine, theirs, place);
    if (was !== NO_BASE && conflicts.length === count) return merged;
    conflicts.length = count;
    return whole(was, mine, theirs, place);
  };
  const record = byField((field) => [OWN_LISTS.has(field) ? list : whole, { field }]);

  const table: Merge = (was, mine, theirs, place) => {
    if (sameJson(was, theirs) || sameJson(mine, theirs)) return mine;
    if (sameJson(was, mine)) return theirs;
    const [a, b] = [mine ?? [], theirs ?? []];
    if (!Array.isArray(a) || !Array.isArray(b)) return whole(was, mine, theirs, place);
    const rows = alignRows(was === NO_BASE ? a : Array.isArray(was) ? was : [], a, b);
    const records = rows.map((row, index) => {
      const at = { ...place, key: `${place.key}/${index}`, record: row.mine ?? row.theirs };
      return record(was === NO_BASE ? was : row.base, row.mine, row.theirs, at);
    });
    const kept = records.filter((merged) => merged !== undefined);
    return kept.length === 0 && !(mine && theirs) ? undefined : kept;
  };

  const layout = byField((field) => [field === "locations" ? leaves : whole, { field }], true);
  const scenario = byField((key) => {
    if (TABLE_NAMES.has(key)) return [table, { part: key }];
    return key === "layout" ? [layout, { part: key }] : [whole, { part: "head", field: key }];
  });
  const project = byField((part) => [part === "scenario" ? scenario : leaves, { part }]);
  return { project: project(base, mine, theirs, { key: "", part: "" }) as Project, conflicts };
}

/** One record's versions. */
type Row = Partial<Record<Side | "base", unknown>>;

/** Lines up a table's three versions, in the order of whichever side has reordered it (mine, if both). */
function alignRows(base: unknown[], mine: unknown[], theirs: unknown[]): Row[] {
  const old = base.map((record): Row => ({ base: record }));
  const added = new Map<string, Row[]>();
  const rowsOf = (side: Side, records: unknown[]) => {
    const pairs = pairUp(base, records);
    const rows = records.map((record, index) => {
      let row = old[pairs[index] ?? -1];
      if (!row) {
        // What both sides added under one id is one record.
        const name = JSON.stringify((isObject(record) && record.id) || record);
        const twins = added.get(name) ?? [];
        row = (side === "theirs" && twins.pop()) || {};
        if (side === "mine") added.set(name, [...twins, row]);
      }
      row[side] = record;
      return row;
    });
    const kept = pairs.filter((position) => position !== undefined);
    return { rows, reordered: kept.some((position, index) => position < (kept[index - 1] ?? 0)) };
  };
  const [a, b] = [rowsOf("mine", mine), rowsOf("theirs", theirs)];
  return a.reordered ? interleave(a.rows, b.rows) : interleave(b.rows, a.rows);
}

/** `leading` in its order, with each row that only `other` has placed after the row that it follows there. */
function interleave(leading: Row[], other: Row[]): Row[] {
  const followers = new Map<Row, Row[]>(leading.map((row) => [row, []]));
  const first: Row[] = [];
  let current = first;
  for (const row of other) {
    const list = followers.get(row);
    if (list) current = list;
    else current.push(row);
  }
  return first.concat(leading.flatMap((row) => [row, ...(followers.get(row) ?? [])]));
}

/** `fresh`, made of `known`'s own objects wherever they are equal, so that identity still tells what changed. */
export function shareStructure<Value>(known: unknown, fresh: Value): Value {
  if (sameJson(known, fresh)) return known as Value;
  if (Array.isArray(known) && Array.isArray(fresh)) {
    const pairs = pairUp(known, fresh);
    return fresh.map((value, index) => shareStructure(known[pairs[index] ?? -1], value)) as Value;
  }
  if (!isObject(known) || !isObject(fresh)) return fresh;
  const fields = Object.entries(fresh).map(([key, value]) => [
    key,
    shareStructure(own(known, key), value),
  ]);
  return Object.fromEntries(fields);
}
