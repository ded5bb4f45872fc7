/** The map's changes to a draft. */

import { fieldsOf, isObject, listOf, rowsOf } from "@casewright/engine/draft";
import { claimName, snapshot } from "@casewright/engine/edit";
import type { Point, Project } from "@casewright/schemas";

export function setPositions({ scenario }: Project, positions: Iterable<[string, Point]>): void {
  const layout = fieldsOf(snapshot(scenario.layout));
  const saved = new Map(Object.entries(fieldsOf(layout.locations)));
  for (const [id, { x, y }] of positions) {
    saved.set(id, { ...fieldsOf(saved.get(id)), x: Math.round(x), y: Math.round(y) });
  }
  scenario.layout = { ...layout, locations: Object.fromEntries(saved) as Record<string, Point> };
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
