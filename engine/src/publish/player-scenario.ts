/** The part of a scenario that play needs. A string reaches a player's file only if its schema says what it holds. */
import { formOf, type GameEvent, type Part, partOf, Scenario } from "@casewright/schemas";
import { isObject } from "../draft";
import { mapGraph, placePositions, savedPosition } from "../map";

const isPublished = (part: Part) =>
  part.published ??
  part.entry?.published ??
  (!part.isFree ||
    part.text === "player" ||
    !!(part.role ?? part.asset ?? part.skill ?? part.dice));

/** Unknown fields are left out. Keeper's text that the format requires is emptied. */
function published(value: unknown, declared: Part): unknown {
  const part = formOf(declared, value) ?? {};
  const { entry, fields } = part;
  if (typeof value === "string") return isPublished(part) ? value : "";
  if (Array.isArray(value)) return entry ? value.map((inner) => published(inner, entry)) : [];
  if (!isObject(value)) return value;
  if (!fields)
    return Object.fromEntries(
      Object.entries(value).filter(([, inner]) => typeof inner === "number"),
    );
  const known = new Map(fields);
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => {
      const field = known.get(key);
      return field && (isPublished(field) || !field.isOptional)
        ? [[key, published(inner, field)]]
        : [];
    }),
  );
}

/** Players see an event's name only where they can act on it, and it is no person's. */
function withoutWorkingNames({ events = [], pages = [] }: Scenario): GameEvent[] {
  const actedOn = new Set(
    pages
      .filter(({ trigger = "action", then }) => trigger === "action" && then?.length)
      .map(({ event }) => event),
  );
  return events.map((event) =>
    event.npc === undefined && actedOn.has(event.id) ? event : { ...event, name: "" },
  );
}

/**
 * Plays exactly as the scenario does, which must be free of errors. Every location has a position.
 * A file that may go to several players has no investigator's handout but that of its `reader`.
 */
export function playerScenario(scenario: Scenario, reader?: string): Scenario {
  const copy = published(scenario, partOf(Scenario)) as Scenario;
  const { investigators = [] } = copy;
  for (const investigator of investigators.length > 1 ? investigators : []) {
    if (investigator.id !== reader) delete investigator.handout;
  }
  const graph = mapGraph(scenario);
  const positions = placePositions(graph, (id) => savedPosition(scenario, id));
  const locations = Object.fromEntries(
    positions.map(({ x, y }, place) => [graph.places[place]?.id, { x, y }]),
  );
  return { ...copy, events: withoutWorkingNames(copy), layout: { locations } };
}
