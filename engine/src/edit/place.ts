import type { Item, Location, Project } from "@casewright/schemas";
import { listOf, rowsOf } from "../rules";
import { snapshot } from "./snapshot";

const LISTS = [
  ["locations", "contents"],
  ["items", "contains"],
] as const;

type Holder = Partial<Pick<Location, "contents"> & Pick<Item, "contains">>;

/** False if `to` is the item itself or lies inside it. */
export function canPlace({ scenario }: Project, id: string, to: string | null): boolean {
  const items = rowsOf(snapshot(scenario), "items");
  const passed = new Set<string>();
  for (let place = to; place !== null && !passed.has(place); ) {
    if (place === id) return false;
    const inner: string = place;
    passed.add(inner);
    const item = items.find((candidate) => candidate?.id === inner);
    if (!item) return true;
    place =
      item.at === undefined
        ? (items.find((outer) => listOf(outer?.contains).includes(inner))?.id ?? null)
        : item.at;
  }
  return true;
}

/**
 * Puts an item or person at a place, and keeps every `contents` and `contains` in step.
 * Returns false, and changes nothing, if there is no such thing or it would be inside itself.
 */
export function placeThing(draft: Project, id: string, to: string | null): boolean {
  const now = snapshot(draft.scenario);
  const find = <Table extends "items" | "npcs">(table: Table) =>
    rowsOf(draft.scenario, table)[rowsOf(now, table).findIndex((record) => record?.id === id)];
  const item = find("items");
  const thing = item ?? find("npcs");
  if (!thing || !canPlace({ ...draft, scenario: now }, id, to)) return false;
  thing.at = to;
  if (!item) return true;

  for (const [table, field] of LISTS) {
    rowsOf(now, table).forEach((record, index) => {
      const list = listOf((record as Holder | null)?.[field]);
      const belongs = record?.id === to;
      if (list.includes(id) === belongs) return;
      const holder: Holder = rowsOf(draft.scenario, table)[index] ?? {};
      holder[field] = belongs ? [...list, id] : list.filter((entry) => entry !== id);
    });
  }
  return true;
}
