/** The few things in a simulation that its author should hear, and what an edit did to it. */
import { entry } from "../collections";
import type { Program } from "../program";
import { winsNeeding } from "../solver";
import { countsOf, endingKeys, type Keys, rounded } from "./counts";
import type { TableResult } from "./table";

export type Finding = {
  share: number;
  /** The number of a game that shows it. */
  example?: number;
} & (
  | { kind: "wins" }
  /** Few tables find a clue without which those wins are out of reach. */
  | { kind: "bottleneck"; fact: string; endings: string[] }
  | { kind: "defeat"; ending: string; at: string }
  | { kind: "unfinished" | "deadly"; at: string }
  /** Hardly any table comes to these endings, locations and facts. */
  | { kind: "unseen"; ids: string[] }
);

/** The shares from which each thing is worth a word, or for the last two, below which. */
const WORTH = { defeat: 0.15, unfinished: 0.05, deadly: 0.1, bottleneck: 0.6, unseen: 0.02 };
const MOST_BOTTLENECKS = 3;
/** Each costs a pass over the scenario. */
const MOST_TESTED = 30;

export function findingsOf(program: Program, tables: TableResult[]): Finding[] {
  const { scenario, endings } = program;
  const wins = new Set(endings.filter(({ win }) => win).map(({ id }) => id));
  const isWin = ({ ending = "" }: TableResult) => wins.has(ending);
  const shareOf = (count = 0) => rounded(count / tables.length);
  /** The tables that pass, with the place where most of them ended, and one that did. */
  const group = (passes: (table: TableResult) => boolean) => {
    const some = tables.filter(passes);
    const [at = scenario.start] = countsOf(some, (table) => [table.at]).keys();
    const example = tables.findIndex((table) => passes(table) && table.at === at) + 1 || undefined;
    return { share: shareOf(some.length), at, example };
  };
  const findings: Finding[] = [];
  if (wins.size > 0) {
    const { share, example } = group(isWin);
    findings.push({ kind: "wins", share, example });
  }

  const found = countsOf(tables, ({ facts }) => facts);
  const rare = (scenario.facts ?? [])
    .map(({ id }) => ({ fact: id, share: shareOf(found.get(id)) }))
    .filter(({ share }) => share < WORTH.bottleneck)
    .sort((a, b) => a.share - b.share)
    .slice(0, MOST_TESTED);
  const needing = winsNeeding(
    program,
    rare.map(({ fact }) => fact),
  );
  const bottlenecks = rare.flatMap(({ fact, share }) => {
    const lacks = (table: TableResult) => !table.facts.includes(fact);
    const example = tables.findIndex((table) => lacks(table) && !isWin(table)) + 1;
    const needy = needing.get(fact) ?? [];
    return needy.length > 0 && example > 0
      ? { kind: "bottleneck" as const, fact, share, endings: needy, example }
      : [];
  });
  bottlenecks.sort((a, b) => b.endings.length - a.endings.length || a.share - b.share);
  findings.push(...bottlenecks.slice(0, MOST_BOTTLENECKS));

  const unfinished = group(({ ending }) => ending === undefined);
  if (unfinished.share >= WORTH.unfinished) findings.push({ kind: "unfinished", ...unfinished });
  const reached = countsOf(tables, endingKeys);
  for (const [ending, count] of wins.size > 0 ? reached : []) {
    if (!wins.has(ending) && shareOf(count) >= WORTH.defeat)
      findings.push({ kind: "defeat", ending, ...group((table) => table.ending === ending) });
  }
  const [[at, count] = ["", 0]] = countsOf(tables, ({ downs }) => downs.map((down) => down.at));
  if (shareOf(count) >= WORTH.deadly) {
    const example = tables.findIndex(({ downs }) => downs.some((down) => down.at === at)) + 1;
    findings.push({ kind: "deadly", at, share: shareOf(count), example });
  }

  const seen = new Map([...reached, ...countsOf(tables, ({ visited }) => visited), ...found]);
  const ids = [endings.filter(({ win }) => win), scenario.locations ?? [], scenario.facts ?? []]
    .flatMap((records) => records.map(({ id }) => id))
    .filter((id) => shareOf(seen.get(id)) < WORTH.unseen);
  if (ids.length > 0) findings.push({ kind: "unseen", ids, share: WORTH.unseen });
  return findings;
}

export interface Shift {
  /** An ending, a fact or a location. With none, it is the tables that reach no ending. */
  id?: string;
  before: number;
  after: number;
  /** The number of a game that went the new way. */
  example: number;
}

export interface Comparison {
  /** The share of games that went otherwise in any way that is counted. */
  differing: number;
  /** Endings first, since the rest mostly follows from them, and then the largest. */
  shifts: Shift[];
}

/** A shift must be this many standard errors. Games on the same seeds are pairs, so only those that differ add noise. */
const SURENESS = 3;
const LEAST_SHIFT = 0.02;

/** Both are the same games, before and after an edit. */
export function compareTables(before: TableResult[], after: TableResult[]): Comparison {
  const keys: Keys = ({ ending = "", facts, visited }) => [ending, ...facts, ...visited];
  const moved = new Map<string, { gained: number[]; lost: number[] }>();
  let differing = 0;
  after.forEach((table, position) => {
    const old = before[position] as TableResult;
    if (JSON.stringify(old) === JSON.stringify(table)) return;
    differing++;
    const [was, is] = [new Set(keys(old)), new Set(keys(table))];
    for (const key of new Set([...was, ...is])) {
      if (was.has(key) === is.has(key)) continue;
      const games = entry(moved, key, () => ({ gained: [], lost: [] }));
      games[is.has(key) ? "gained" : "lost"].push(position + 1);
    }
  });
  const counts = countsOf(before, keys);
  const shifts = [...moved].flatMap(([id, { gained, lost }]): Shift[] => {
    const net = gained.length - lost.length;
    const least = Math.max(
      SURENESS * Math.sqrt(gained.length + lost.length),
      LEAST_SHIFT * after.length,
    );
    if (Math.abs(net) < least) return [];
    const [was, is] = [0, net].map((more) =>
      rounded(((counts.get(id) ?? 0) + more) / after.length),
    ) as [number, number];
    return [
      {
        id: id || undefined,
        before: was,
        after: is,
        example: (net > 0 ? gained : lost)[0] as number,
      },
    ];
  });
  const endings = new Set([...before, ...after].map(({ ending }) => ending));
  const size = (shift: Shift) =>
    Number(endings.has(shift.id)) + Math.abs(shift.after - shift.before);
  return {
    differing: rounded(differing / after.length),
    shifts: shifts.sort((a, b) => size(b) - size(a)),
  };
}
