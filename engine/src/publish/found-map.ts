/** The map that a player would have drawn, built from what they were shown. */
import type { Command, Point, Region } from "@casewright/schemas";
import { closeRanks } from "../map/ranks";
import { type Game, render, type View } from "../play";

/** The ids of the locations at an exit's two ends. */
export type SeenExit = [from: string, to: string];

export interface FoundPlace {
  name: string;
  /** Its column and row. */
  cell: Point;
  visited: boolean;
  here: boolean;
  /** How to go there, if it is one step away now. */
  command?: Command;
}

export interface FoundLink {
  /** Positions in `places`. */
  from: number;
  to: number;
  /** An exit has been seen at both ends. */
  bothWays: boolean;
}

export interface FoundMap {
  places: FoundPlace[];
  links: FoundLink[];
  /** The places between which the party has seen that it can travel freely. */
  regions: { name: string; places: number[] }[];
}

const distinct = (exits: SeenExit[]) => [
  ...new Map(exits.map((ends) => [ends.join(" "), ends])).values(),
];

/** Adds the exits that are in sight now. The state does not record them, so the player's save does. */
export const withExitsInSight = (seen: SeenExit[], { location, exits }: View): SeenExit[] =>
  distinct([
    ...seen,
    ...exits.flatMap(({ command, to }): SeenExit[] =>
      command.do === "go" && to !== undefined ? [[location.id, command.to]] : [],
    ),
  ]);

/** The region whose travel is the only way from the one to the other. */
function regionJoining({ rooms, scenario }: Game["program"], [from, to]: SeenExit) {
  const { exits = [], region } = rooms.get(from)?.record ?? {};
  if (exits.some((exit) => exit.to === to)) return undefined;
  return scenario.regions?.find(({ id }) => id === region && id === rooms.get(to)?.record.region);
}

export function foundMap({ program, state, log }: Game, view: View, seen: SeenExit[]): FoundMap {
  const moves = log.flatMap((entry) => (entry.type === "move" ? [entry] : []));
  const walked = moves.flatMap(({ from, to, via }): SeenExit[] =>
    via === undefined ? [] : [[from, to]],
  );
  const exits = withExitsInSight([...walked, ...seen], view);
  const ids = [...moves.flatMap(({ from, to }) => [from, to]), view.location.id, ...exits.flat()];
  const rooms = [...new Set(ids)].flatMap((id) => program.rooms.get(id) ?? []);
  const numbers = new Map(rooms.map(({ record }, number) => [record.id, number]));
  const layout = program.scenario.layout?.locations ?? {};
  const cells = closeRanks(rooms.map(({ record }) => layout[record.id] ?? { x: 0, y: 0 }));

  const links = new Map<string, FoundLink>();
  const regions = new Map<Region, Set<number>>();
  for (const ends of exits) {
    const [from, to] = ends.map((id) => numbers.get(id));
    if (from === undefined || to === undefined || from === to) continue;
    const region = regionJoining(program, ends);
    if (region) {
      regions.set(region, (regions.get(region) ?? new Set<number>()).add(from).add(to));
      continue;
    }
    const back = links.get(`${to} ${from}`);
    if (back) back.bothWays = true;
    else links.set(`${from} ${to}`, { from, to, bothWays: false });
  }

  const places = rooms.map(({ record, visited }, number): FoundPlace => {
    const ways = view.exits.filter(
      ({ command, blocked }) => !blocked && command.do === "go" && command.to === record.id,
    );
    return {
      name: render(state, record.title),
      cell: cells[number] as Point,
      visited: state.get(visited) === 1,
      here: record.id === view.location.id,
      // Between two ways to one place, the choice is the player's.
      command: ways.length === 1 ? ways[0]?.command : undefined,
    };
  });
  return {
    places,
    links: [...links.values()],
    regions: [...regions].map(([{ name }, own]) => ({
      name: render(state, name),
      places: [...own],
    })),
  };
}
