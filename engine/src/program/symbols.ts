import {
  BUILT_IN_ENDINGS,
  BUILT_IN_TITLES,
  type Ending,
  INVENTORY,
  type Investigator,
  type Scenario,
  TABLES,
  VARIABLE_BOUND,
} from "@casewright/schemas";
import { isLookVerb, languageOf, startingPlaces, startingStatus } from "../format";
import { skillKey } from "../rules";
import { all, between, equals, FALSE, TRUE } from "./logic";
import type { Room, Thing } from "./parts";
import { declareMembers, declareVitals } from "./party";
import { known, type Symbols } from "./program";
import { declareSkills } from "./ratings";
import { BEAT_STATUSES, HELD, LOCATION, NOWHERE, Slots } from "./slots";

export function placeNumber(symbols: Symbols, id: string | null): number {
  if (id === null) return NOWHERE;
  if (id === INVENTORY) return HELD;
  return known(symbols.rooms.get(id) ?? symbols.things.get(id), id).place;
}

export const placeId = (symbols: Symbols, place: number): string | null =>
  place === HELD ? INVENTORY : (symbols.places[place]?.record.id ?? null);

/** What the ending's slot holds once the game has ended so. */
export const endingNumber = (symbols: Symbols, id: string) =>
  symbols.endings.findIndex((ending) => ending.id === id) + 1;

/** The author's endings, then `dead` and `insane` unless they are among them. */
export function endingsOf(scenario: Scenario): Ending[] {
  const declared = scenario.endings ?? [];
  const language = languageOf(scenario);
  const missing = BUILT_IN_ENDINGS.filter((id) => !declared.some((ending) => ending.id === id));
  return [...declared, ...missing.map((id) => ({ id, title: BUILT_IN_TITLES[id][language] }))];
}

/** Gives every record its slots and place, before any condition or effect is compiled. */
export function declareSymbols(
  scenario: Scenario,
  party: Investigator[],
  pace?: () => void,
): Symbols {
  const slots = new Slots(pace);
  slots.declare("location", "", "", {
    min: HELD + 1,
    max: HELD + (scenario.locations?.length ?? 0),
  });
  const investigator = party[0] as Investigator;
  declareVitals(slots, investigator);
  const symbols: Symbols = {
    scenario,
    investigator,
    members: [],
    fighters: new Map(),
    shock: [],
    slots,
    language: languageOf(scenario),
    records: new Map(),
    rooms: new Map(),
    things: new Map(),
    places: [undefined, undefined],
    endings: endingsOf(scenario),
    bodies: new Map(),
    skills: new Set(
      scenario.investigators?.flatMap(({ skills }) => Object.keys(skills ?? {}).map(skillKey)),
    ),
  };
  for (const table of TABLES) {
    scenario[table]?.forEach(({ id }, index) => {
      pace?.();
      if (id !== undefined) symbols.records.set(id, { table, index });
    });
  }

  slots.declare("ending", "", "", { max: symbols.endings.length });
  slots.declare("transient", "arrived");
  slots.declare("actor", "", "", { max: party.length - 1 });

  for (const { id } of scenario.facts ?? []) slots.declare("fact", id);
  for (const { id, on } of scenario.switches ?? []) {
    slots.declare("switch", id, "", { initial: on ? 1 : 0 });
  }
  for (const { id, value = 0, min = -VARIABLE_BOUND, max = VARIABLE_BOUND } of scenario.variables ??
    []) {
    slots.declare("variable", id, "", { initial: value, min, max });
  }
  for (const beat of scenario.beats ?? []) {
    const initial = BEAT_STATUSES.indexOf(startingStatus(beat));
    slots.declare("beat", beat.id, "", { initial, max: BEAT_STATUSES.length - 1 });
  }
  for (const { id } of [...(scenario.beats ?? []), ...(scenario.procedures ?? [])]) {
    symbols.bodies.set(id, []);
  }
  declarePlaces(symbols);
  symbols.members = declareMembers(slots, party);
  declareSkills(symbols);
  declareFighters(symbols);
  return symbols;
}

function declareFighters({ scenario, slots, things, fighters }: Symbols): void {
  for (const record of scenario.npcs ?? []) {
    const { id, hp: most } = record;
    if (most === undefined) continue;
    const thing = known(things.get(id), id);
    const hp = slots.declare("npc_hp", id, "", { initial: most, max: most });
    const hostile = equals(slots.declare("state", id, "hostile"), 1);
    const isFoe = all([hostile, { op: "beside", slot: thing.slot }, between(hp, 1, Infinity)]);
    fighters.set(id, { thing, record, hp, turn: slots.declare("turn", id), isFoe, moves: [] });
  }
}

function declarePlaces(symbols: Symbols): void {
  const { scenario, slots, places } = symbols;
  scenario.locations?.forEach((record, index) => {
    const initial = record.id === scenario.start ? 1 : 0;
    const visited = slots.declare("visited", record.id, "", { initial });
    const room: Room = {
      record,
      index,
      place: places.length,
      visited,
      description: [],
      moves: [],
      events: [],
    };
    symbols.rooms.set(record.id, room);
    places.push(room);
  });

  for (const [kind, records] of [
    ["item", scenario.items],
    ["npc", scenario.npcs],
  ] as const) {
    records?.forEach((record, index) => {
      for (const word of record.states ?? [])
        slots.declare("state", record.id, word, { initial: 1 });
      const thing: Thing = {
        kind,
        record,
        index,
        place: places.length,
        slot: slots.declare("place", record.id),
        when: TRUE,
        whenAs: [],
        open: kind === "item" ? equals(slots.declare("state", record.id, "open"), 1) : FALSE,
        description: [],
        needsLook: record.actions?.some(({ verb }) => isLookVerb(verb)) ?? false,
        moves: [],
        events: [],
      };
      symbols.things.set(record.id, thing);
      places.push(thing);
    });
  }

  slots.at(LOCATION).initial = known(symbols.rooms.get(scenario.start), scenario.start).place;
  for (const [id, place] of startingPlaces(scenario)) {
    const info = slots.at(known(symbols.things.get(id), id).slot);
    info.initial = placeNumber(symbols, place);
    info.max = places.length - 1;
  }
}
