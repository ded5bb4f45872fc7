import { type Cast, castOf, type Program } from "../program";
import { countsOf, endingKeys, type Keys, rounded, type Spread, spreadOf } from "./counts";
import { type Finding, findingsOf } from "./findings";
import { playTable, type TableResult } from "./table";

export const DEFAULT_GAMES = 1000;
export const MOST_GAMES = 100_000;

/** A share is from 0 to 1, of all the games. */
export interface Simulation extends Cast {
  games: number;
  seed: number;
  endings: Record<string, number>;
  unfinished: number;
  facts: Record<string, number>;
  locations: Record<string, number>;
  steps: Spread;
  /** Only with a clock. */
  minutes?: Spread;
  /** For each member, on average over the party. */
  hp_lost: Spread;
  san_lost: Spread;
  /** Most often first. */
  downs: (TableResult["downs"][number] & { share: number })[];
  findings: Finding[];
}

export interface SimulateOptions {
  games?: number;
  seed?: number;
}

/** A game depends only on the seed and its number, so any range of them can be played anywhere. */
export const playTables = (program: Program, seed: number, first: number, count: number) =>
  Array.from({ length: count }, (_, position) => playTable(program, seed, first + position));

/** `tables` are those from number 1 on, in order. */
export function tally(program: Program, seed: number, tables: TableResult[]): Simulation {
  const { scenario, endings, members } = program;
  const share = (count = 0) => rounded(count / tables.length);
  const shares = (records: { id: string }[] = [], keys: Keys) => {
    const counts = countsOf(tables, keys);
    return Object.fromEntries(records.map(({ id }) => [id, share(counts.get(id))]));
  };
  const spread = (value: (table: TableResult) => number) => spreadOf(tables.map(value));
  const downs = countsOf(tables, (table) => table.downs.map((down) => JSON.stringify(down)));
  return {
    games: tables.length,
    seed,
    ...castOf(program),
    endings: shares(endings, endingKeys),
    unfinished: share(tables.filter(({ ending }) => ending === undefined).length),
    facts: shares(scenario.facts, ({ facts }) => facts),
    locations: shares(scenario.locations, ({ visited }) => visited),
    steps: spread(({ steps }) => steps),
    ...(scenario.clock !== undefined && { minutes: spread(({ minutes }) => minutes) }),
    hp_lost: spread(({ hpLost }) => hpLost / members.length),
    san_lost: spread(({ sanLost }) => sanLost / members.length),
    downs: [...downs].map(([down, count]) => ({ ...JSON.parse(down), share: share(count) })),
    findings: findingsOf(program, tables),
  };
}

/** Plays the games one after another, on this thread. */
export const simulate = (
  program: Program,
  { games = DEFAULT_GAMES, seed = 0 }: SimulateOptions = {},
) => tally(program, seed, playTables(program, seed, 1, games));
