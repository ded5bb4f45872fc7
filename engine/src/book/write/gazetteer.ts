/** Where in the book each person, item, event and passage is written up. */
import type { Address, Page, Procedure, Scenario } from "@casewright/schemas";
import { everyRecord, walkRecord } from "../../analysis";
import { addTo } from "../../collections";
import { findRecord, valueAt } from "../../draft";
import { startingPlaces } from "../../format";

export function gazetteer(scenario: Scenario) {
  const holders = startingPlaces(scenario);
  const pages = new Map<string, Page[]>();
  for (const page of scenario.pages ?? []) addTo(pages, page.event, page);

  /** By location: who or what may turn up there later. */
  const visitors = new Map<string, string[]>();
  /** By procedure or ending: the records that lead to it. */
  const callers = new Map<string, { at: Address; id: string | undefined }[]>();
  for (const { table, index, record } of everyRecord(scenario)) {
    const owner = valueAt(record, [table === "pages" ? "event" : "id"]);
    const id = table === "rules" || table === "head" ? undefined : String(owner);
    walkRecord(table, record, {
      effect({ kind, value }, path) {
        const caller = { at: { table, index, path }, id };
        if (kind === "call") addTo(callers, value.call, caller);
        if (kind === "end") addTo(callers, value.end, caller);
        if (kind === "move" && value.move.to && holders.has(value.move.who)) {
          addTo(visitors, value.move.to, value.move.who);
        }
      },
    });
  }

  /** By the person or location that each is written under; the rest can happen anywhere. */
  const events = new Map<string | undefined, NonNullable<Scenario["events"]>>();
  for (const event of scenario.events ?? []) {
    const own = pages.get(event.id) ?? [];
    const places = own.map(({ at }) => at ?? event.at);
    const home = event.npc ?? event.at ?? (places.includes(undefined) ? undefined : places[0]);
    addTo(events, home, event);
    for (const { at } of own) if (at && at !== home) addTo(visitors, at, event.npc ?? event.id);
  }

  /** A passage that only one location, item or person leads to is printed there. */
  const procedures = new Map<string | undefined, Procedure[]>();
  for (const procedure of scenario.procedures ?? []) {
    const [owner, ...others] = new Set(callers.get(procedure.id)?.map(({ id }) => id));
    const local =
      holders.has(owner ?? "") || findRecord(scenario, owner ?? "")?.table === "locations";
    addTo(procedures, local && others.length === 0 ? owner : undefined, procedure);
  }

  const held = new Map<string | null, string[]>();
  for (const { id } of [...(scenario.npcs ?? []), ...(scenario.items ?? [])]) {
    addTo(held, holders.get(id) ?? null, id);
  }
  return { holders, held, pages, visitors, callers, events, procedures };
}

export type Gazetteer = ReturnType<typeof gazetteer>;
