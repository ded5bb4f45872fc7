/** The map's changes to a draft. */
import { snapshot } from "@casewright/engine/edit";
import type { Way } from "@casewright/engine/map";
import { fieldsOf, isObject, listOf, rowsOf } from "@casewright/engine/rules";
import type { Point, Project } from "@casewright/schemas";

export function setPositions({ scenario }: Project, positions: Iterable<[string, Point]>): void {
  const layout = fieldsOf(snapshot(scenario.layout));
  const saved = new Map(Object.entries(fieldsOf(layout.locations)));
  for (const [id, { x, y }] of positions) {
    saved.set(id, { ...fieldsOf(saved.get(id)), x: Math.round(x), y: Math.round(y) });
  }
  scenario.layout = { ...layout, locations: Object.fromEntries(saved) as Record<string, Point> };
}

/** `name`, or else the first of `name 2`, `name 3` … that is free. It is added to `taken`. */
export function claimName(taken: Set<unknown>, name: string): string {
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  taken.add(free);
  return free;
}

/** Adds an exit, named apart from the others to the same place, and returns its position. */
export function addExit(draft: Project, from: number, to: string, via: string): number {
  const location = rowsOf(draft.scenario, "locations")[from];
  if (!location) return -1;
  const exits = listOf(snapshot(location.exits));
  const taken = new Set(exits.filter((exit) => exit?.to === to).map((exit) => exit.via));
  if (!Array.isArray(location.exits)) location.exits = [];
  return location.exits.push({ to, via: claimName(taken, via) }) - 1;
}

export function removeExit({ scenario }: Project, { at }: Way): void {
  const location = scenario.locations?.[at.index];
  location?.exits?.splice(at.path[1] as number, 1);
  if (location?.exits?.length === 0) delete location.exits;
}

/** Moves an event, and those of its pages that stand at `from`. */
export function moveEvent({ scenario }: Project, index: number, from: string, to: string): void {
  const event = scenario.events?.[index];
  if (!event) return;
  if (event.at === from) event.at = to;
  listOf(snapshot(scenario.pages)).forEach((page, position) => {
    const moves = isObject(page) && page.event === event.id && page.at === from;
    if (moves) Object.assign(scenario.pages?.[position] ?? {}, { at: to });
  });
}
