import type { Scenario } from "@casewright/schemas";
import { addTo } from "../collections";
import { listOf } from "../draft";
import { eachObject } from "./draft";

/** An item, person or event on a location's card. */
export interface Occupant {
  table: "npcs" | "items" | "events";
  index: number;
  id: string;
  /** It lies in another item or goes with a person, and follows its holder in the list. */
  nested: boolean;
}

/** By the id of the location, item or person that directly holds them at the start. */
export function occupantsByHolder(
  scenario: Scenario,
  now?: ReadonlyMap<string, string | null>,
): Map<unknown, Occupant[]> {
  const listedIn = new Map<string, string>();
  eachObject(scenario.locations, ({ id, contents }) => {
    for (const item of listOf(contents)) listedIn.set(item, id);
  });
  eachObject(scenario.items, ({ id, contains }) => {
    for (const item of listOf(contains)) listedIn.set(item, id);
  });

  const held = new Map<unknown, Occupant[]>();

  for (const table of ["npcs", "items"] as const) {
    eachObject(scenario[table], ({ id, at }, index) => {
      const written = at === undefined ? listedIn.get(id) : at;
      const holder = now?.has(id) ? now.get(id) : written;

      if (holder) addTo(held, holder, { table, index, id, nested: false });
    });
  }

  const pagePlaces = new Map<string, string[]>();
  eachObject(scenario.pages, ({ event, at }) => {
    if (at !== undefined) addTo(pagePlaces, event, at);
  });
  eachObject(scenario.events, ({ id, at, npc }, index) => {
    const places = npc === undefined ? [at, ...(pagePlaces.get(id) ?? [])] : [npc];
    for (const place of new Set(places)) {
      if (place) addTo(held, place, { table: "events", index, id, nested: false });
    }
  });
  return held;
}

/** All that is at a location, each holder followed by what it holds. Takes them out of `held`. */
export function takeOccupants(held: Map<unknown, Occupant[]>, location: string): Occupant[] {
  const found: Occupant[] = [];
  const waiting = held.get(location)?.reverse() ?? [];
  held.delete(location);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next);
    const inside = held.get(next.id);
    if (!inside) continue;
    for (const inner of inside.reverse()) waiting.push({ ...inner, nested: true });
    held.delete(next.id);
  }
  return found;
}
