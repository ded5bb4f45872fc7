import type { Item, Location, Project, Scenario } from "@casewright/schemas";
import { listOf, rowsOf } from "../draft";
import { setAt } from "./paths";
import { snapshot } from "./snapshot";

type Moves = ReadonlyMap<string, string | null>;
type Holder = Partial<Pick<Location, "id" | "contents"> & Pick<Item, "contains">> | null;

const LISTS = [
  ["locations", "contents"],
  ["items", "contains"],
] as const;

/** Whether, after the moves, one of the moved things would be inside itself. */
function makesLoop(scenario: Scenario, moves: Moves): boolean {
  const items = rowsOf(scenario, "items");
  const outer = new Map<string | null | undefined, string | null | undefined>();
  for (const item of items) for (const inner of listOf(item?.contains)) outer.set(inner, item.id);
  for (const item of items) if (item?.at !== undefined) outer.set(item.id, item.at);
  for (const [id, to] of moves) outer.set(id, to);
  return [...moves].some(([id, to]) => {
    const passed = new Set<unknown>();
    for (
      let place: typeof to | undefined = to;
      place && !passed.has(place);
      place = outer.get(place)
    ) {
      passed.add(place);
    }
    return passed.has(id);
  });
}

/** False if `to` is the item itself or lies inside it. */
export const canPlace = ({ scenario }: Project, id: string, to: string | null) =>
  !makesLoop(snapshot(scenario), new Map([[id, to]]));

/**
 * Puts items and people at places, and keeps every `contents` and `contains` in step.
 * Returns false, and changes nothing, if an item would end up inside itself.
 */
export function placeThings(draft: Project, moves: Moves): boolean {
  const now = snapshot(draft.scenario);
  if (makesLoop(now, moves)) return false;
  const arriving = new Map<unknown, string[]>();
  for (const table of ["items", "npcs"] as const) {
    rowsOf(now, table).forEach((thing, index) => {
      const to = moves.get(thing?.id);
      if (to === undefined) return;
      setAt(draft.scenario, [table, index, "at"], to);
      if (table === "npcs" || to === null) return;
      if (!arriving.has(to)) arriving.set(to, []);
      arriving.get(to)?.push(thing.id);
    });
  }
  for (const [table, field] of LISTS) {
    rowsOf(now, table).forEach((holder: Holder, index) => {
      const list = listOf(holder?.[field]);
      const staying = list.filter((id) => !moves.has(id) || moves.get(id) === holder?.id);
      const added = arriving.get(holder?.id)?.filter((id) => !list.includes(id)) ?? [];
      if (staying.length === list.length && added.length === 0) return;
      setAt(draft.scenario, [table, index, field], [...staying, ...added]);
    });
  }
  return true;
}

export const placeThing = (draft: Project, id: string, to: string | null) =>
  placeThings(draft, new Map([[id, to]]));
