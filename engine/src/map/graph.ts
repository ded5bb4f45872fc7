/** The map's shape. It holds no names or labels, so it outlives edits to them. */
import type { Address, Exit, Scenario } from "@casewright/schemas";
import { addTo } from "../collections";
import { listOf } from "../draft";
import { eachObject } from "./draft";
import { jumpsOf } from "./jumps";
import { type Occupant, occupantsByHolder, takeOccupants } from "./occupants";
import { type MapRegion, mapRegions } from "./regions";

export interface Place {
  id: string;
  /** Its position in the table of locations. */
  index: number;
  occupants: Occupant[];
  links: Link[];
  /** A few others of its region: enough to join them all up, so that a layout keeps them together. */
  fellows: number[];
}

/** One direction of a link: an exit, or an effect that moves the player. */
export interface Way {
  at: Address;
  conditional: boolean;
}

export interface Link {
  /** An `arrival` moves the player from anywhere, and has `from` equal to `to`. */
  kind: "exit" | "jump" | "arrival";
  /** Positions in `places`. */
  from: number;
  to: number;
  forth: Way;
  /** The exit that leads back, if the link goes both ways. */
  back?: Way;
  /** Its sideways rank among the links between the same places; 0 for an only one. */
  lane: number;
}

export interface MapGraph {
  places: Place[];
  /** The position in `places` of each id. */
  numbers: Map<string, number>;
  links: Link[];
  regions: MapRegion[];
  start: number | undefined;
}

const FELLOWS = 3;

/** `now` overrides where items and people are, for a game in progress. */
export function mapGraph(scenario: Scenario, now?: ReadonlyMap<string, string | null>): MapGraph {
  const places: Place[] = [];
  const numbers = new Map<string, number>();
  const held = occupantsByHolder(scenario, now);
  eachObject(scenario.locations, ({ id }, index) => {
    if (typeof id !== "string" || numbers.has(id)) return;
    numbers.set(id, places.length);
    places.push({ id, index, occupants: takeOccupants(held, id), links: [], fellows: [] });
  });

  const links = [...exitLinks(scenario, places, numbers), ...jumpLinks(scenario, places, numbers)];
  const twins = new Map<number, Link[]>();
  for (const link of links) {
    const { from, to } = link;
    places[from]?.links.push(link);
    if (to !== from) places[to]?.links.push(link);
    const pair = Math.min(from, to) * places.length + Math.max(from, to);
    addTo(twins, link.kind === "arrival" ? -1 - pair : pair, link);
  }
  for (const group of twins.values()) {
    if (group.length === 1) continue;
    group.forEach((link, rank) => {
      link.lane = link.from === link.to ? rank : rank - (group.length - 1) / 2;
    });
  }
  const regions = mapRegions(
    scenario,
    places.map(({ index }) => index),
  );
  for (const region of regions) {
    for (const [rank, place] of region.places.slice(1).entries()) {
      const elder = region.places[Math.floor(rank / FELLOWS)] as number;
      places[elder]?.fellows.push(place);
      places[place]?.fellows.push(elder);
    }
  }
  return { places, numbers, links, regions, start: numbers.get(scenario.start) };
}

/** Pairs each exit with one that leads back: one with the same `via` if there is one. */
function exitLinks(scenario: Scenario, places: Place[], numbers: Map<string, number>): Link[] {
  type Entry = { from: number; to: number; way: Way; via: string; mate?: Entry };
  const entries: Entry[] = [];
  /** The exits that lead to an earlier place. */
  const returning = new Map<number, Entry[]>();
  places.forEach(({ index }, from) => {
    eachObject(scenario.locations?.[index]?.exits, (exit, position) => {
      const to = numbers.get(exit.to);
      if (to === undefined) return;
      const at: Address = { table: "locations", index, path: ["exits", position] };
      const way = { at, conditional: isConditional(exit) };
      const entry: Entry = { from, to, way, via: exit.via, mate: undefined };
      entries.push(entry);
      if (to < from) addTo(returning, to * places.length + from, entry);
    });
  });

  for (const byName of [true, false]) {
    for (const entry of entries) {
      if (entry.mate || entry.from >= entry.to) continue;
      entry.mate = returning
        .get(entry.from * places.length + entry.to)
        ?.find(({ mate, via }) => !mate && (!byName || via === entry.via));
      if (entry.mate) entry.mate.mate = entry;
    }
  }
  return entries
    .filter(({ from, to, mate }) => !mate || from < to)
    .map(({ from, to, way, mate }) => ({
      kind: "exit",
      from,
      to,
      forth: way,
      back: mate?.way,
      lane: 0,
    }));
}

function jumpLinks(scenario: Scenario, places: Place[], numbers: Map<string, number>): Link[] {
  let standing: Map<string, string[]> | undefined;
  const homes = (id: string) => {
    if (numbers.has(id)) return [id];
    if (!standing) {
      standing = new Map();
      for (const place of places) {
        for (const occupant of place.occupants) addTo(standing, occupant.id, place.id);
      }
    }
    return standing.get(id) ?? [];
  };
  return jumpsOf(scenario, homes).flatMap((jump): Link[] => {
    const to = numbers.get(jump.to);
    if (to === undefined) return [];
    const from = numbers.get(jump.from ?? "");
    const kind = from === undefined ? "arrival" : "jump";
    return [{ kind, from: from ?? to, to, forth: { at: jump.at, conditional: false }, lane: 0 }];
  });
}

export const isConditional = (exit: Exit) => listOf(exit.need).length > 0;

/** The exit that a way of an `exit` link stands for. */
export const exitOf = (scenario: Scenario, { at }: Way): Exit | undefined =>
  scenario.locations?.[at.index]?.exits?.[at.path[1] as number];

const otherEnd = ({ from, to }: Link, place: number) => (from === place ? to : from);

/** The places that a layout should put near one. */
export function neighboursOf({ places }: MapGraph, place: number): number[] {
  const { links = [], fellows = [] } = places[place] ?? {};
  return [...fellows, ...links.map((link) => otherEnd(link, place))];
}
