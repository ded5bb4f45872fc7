import { entry } from "@casewright/engine/collections";
import type { Cure } from "@casewright/engine/cures";
import { recordAt, valueAt } from "@casewright/engine/draft";
import { type Remark, remarksOn } from "@casewright/engine/remarks";
import { DEFAULT_SECONDS, playsTheSame, type Stage, type Verdict } from "@casewright/engine/solver";
import type { Language, Scenario } from "@casewright/schemas";
import { useMemo } from "react";
import { steadyVersion } from "../document/store";
import { playableScenario, playsAlike } from "../game/program";
import { perProject, projectStore } from "../open-project";
import { useChecked } from "../problems";
import { partiesOf, partyKey } from "./parties";
import type { Job, News } from "./worker";

interface Solved {
  scenario: Scenario;
  party: string[];
  verdict: Verdict;
  cures: Cure[];
  /** The solver is still at work on it. */
  partial: boolean;
}

export type Result = Solved & { stale: boolean };

export interface Run extends Omit<Job, "party"> {
  /** Those not yet done. The stage is the first one's. */
  parties: string[][];
  stage: Stage | "cures";
  /** When work on the first of the parties still waiting began, or on its cures. */
  since: number;
}

interface Solver {
  /** By `partyKey`. */
  results: ReadonlyMap<string, Solved>;
  run?: Run;
  /** The scenario of the latest run, finished or not. */
  tried?: Scenario;
  chosen?: string;
  crash?: string;
}

export const useSolver = projectStore<Solver>(() => ({ results: new Map() }));

const running = perProject((closed): Worker[] => {
  closed.addEventListener("abort", stopSolver);
  return [];
});

/** The solver never yields, so stopping it means ending its workers. */
export function stopSolver(): void {
  for (const worker of running().splice(0)) worker.terminate();
  const { run, results } = useSolver.getState();
  if (!run) return;
  const ended = [...results].map(([key, solved]) => [key, { ...solved, partial: false }] as const);
  useSolver.setState({ run: undefined, results: new Map(ended) });
}

/** Each can take half a gigabyte. */
const MOST_WORKERS = 4;

/** Solves for every party, the one on show first, on every core but one. */
export function runSolver(seconds = DEFAULT_SECONDS): void {
  const scenario = playableScenario();
  if (!scenario) return;
  stopSolver();
  const isChosen = (party: string[]) => Number(partyKey(party) === useSolver.getState().chosen);
  const parties = partiesOf(scenario).sort((a, b) => isChosen(b) - isChosen(a));
  useSolver.setState({
    run: { scenario, parties, seconds, stage: "bounds", since: performance.now() },
    tried: scenario,
    crash: undefined,
  });

  const waiting = [...parties];
  const cores = isLarge(scenario) ? 1 : Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1);
  for (let party of waiting.splice(0, Math.max(1, cores))) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    running().push(worker);
    const begin = () => worker.postMessage({ scenario, party, seconds } satisfies Job);
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      takeNews(party, data);
      const next = "done" in data && waiting.shift();
      if (!next) return;
      party = next;
      begin();
    };
    worker.onerror = ({ message }) => {
      stopSolver();
      useSolver.setState({ crash: message });
    };
    begin();
  }
}

function takeNews(party: string[], news: News): void {
  const { run, results } = useSolver.getState();
  if (!run) return;
  const waiting = run.parties.filter((other) => other !== party);
  const known = results.get(partyKey(party));
  const keep = (solved: Solved) =>
    useSolver.setState({ results: new Map(results).set(partyKey(party), solved) });
  if ("stage" in news) {
    if (party !== run.parties[0]) return;
    const since = news.stage === "cures" ? performance.now() : run.since;
    useSolver.setState({ run: { ...run, stage: news.stage, since } });
  } else if ("verdict" in news) {
    // On a second run, what is known stays on show until there is as much to replace it.
    if (!news.final && known?.scenario === run.scenario && !known.partial) return;
    keep({ scenario: run.scenario, party, verdict: news.verdict, cures: [], partial: !news.final });
  } else if ("cure" in news) {
    if (known) keep({ ...known, cures: [...known.cures, news.cure] });
  } else if (waiting.length === 0) stopSolver();
  else useSolver.setState({ run: { ...run, parties: waiting, since: performance.now() } });
}

/** A larger scenario is solved only on request: it would keep a core busy after every edit. */
export const isLarge = ({ locations = [] }: Scenario) => locations.length > 400;

/** By the steady version, so that typing a description compiles nothing. */
const compared = new WeakMap<Scenario, Map<Scenario, Map<string, boolean>>>();

/** Comparing compiles in the window's thread, which past this many locations would be felt. */
const MOST_COMPARED = 80;

/** Whether verdicts on the one hold for the other. */
function stillHolds(solved: Scenario, now: Scenario, party: string[]): boolean {
  const steady = steadyVersion(now);
  if (steady === steadyVersion(solved) || playsAlike(solved, now)) return true;
  const bySolved = entry(compared, steady, () => new Map());
  const byParty = entry(bySolved, solved, () => new Map<string, boolean>());
  return entry(
    byParty,
    partyKey(party),
    () => (now.locations?.length ?? 0) <= MOST_COMPARED && playsTheSame(solved, now, party),
  );
}

/** A cure writes whole fields, so it would put back the old wording of one that has changed. */
const curesFit = ({ scenario, cures }: Solved, now: Scenario) =>
  cures
    .flatMap(({ edits }) => edits)
    .every(
      ({ at }) => valueAt(recordAt(scenario, at), at.path) === valueAt(recordAt(now, at), at.path),
    );

/** Whether the latest run, finished or not, is as good as one on this scenario. */
export function isTried(now: Scenario): boolean {
  const { tried, results } = useSolver.getState();
  if (!tried) return false;
  const keys = partiesOf(tried).map(partyKey);
  return (
    partiesOf(now).every(
      (party) => keys.includes(partyKey(party)) && stillHolds(tried, now, party),
    ) && [...results.values()].every((solved) => solved.scenario !== tried || curesFit(solved, now))
  );
}

/**
 * The latest result for each party that the scenario is still written for. While one holds, it comes
 * with the scenario as it is now, so that it speaks of things by their present names.
 */
export function useResults(): Result[] {
  const results = useSolver((state) => state.results);
  const checked = useChecked();
  return useMemo(() => {
    const now = checked && playableScenario();
    const wanted = now
      ? partiesOf(now).flatMap((party) => results.get(partyKey(party)) ?? [])
      : [...results.values()];
    return wanted.map((solved) =>
      now && stillHolds(solved.scenario, now, solved.party) && curesFit(solved, now)
        ? { ...solved, scenario: now, stale: false }
        : { ...solved, cures: [], stale: true },
    );
  }, [results, checked]);
}

/** The result on show: the chosen party's, or else the first's. */
export function useShownResult(): Result | undefined {
  const chosen = useSolver((state) => state.chosen);
  const results = useResults();
  return results.find(({ party }) => partyKey(party) === chosen) ?? results[0];
}

/** While the solver is at work, what it has yet to settle is no finding. */
export const remarksOf = (
  { scenario, verdict, cures, partial }: Omit<Solved, "party">,
  language: Language,
): Remark[] =>
  remarksOn({ scenario, language }, verdict, cures).filter(
    ({ kind }) => !partial || (kind !== "unsettled" && kind !== "chance"),
  );
