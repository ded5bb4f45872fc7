import { DEFAULT_SECONDS, playsTheSame, type Stage, type Verdict } from "@casewright/engine/solver";
import type { Scenario } from "@casewright/schemas";
import { useMemo } from "react";
import { playableScenario, playsAlike } from "../game/program";
import { perProject, projectStore } from "../open-project";
import { useChecked } from "../problems";
import type { Job, News } from "./worker";

interface Solved {
  scenario: Scenario;
  verdict: Verdict;
}

type Result = Solved & { stale: boolean };

export interface Run extends Job {
  stage: Stage;
  /** When work on the first of the investigators still waiting began. */
  since: number;
}

interface Solver {
  /** By investigator. */
  results: ReadonlyMap<string, Solved>;
  run?: Run;
  /** The scenario of the latest run, finished or not. */
  tried?: Scenario;
  chosen?: string;
  crash?: string;
}

export const useSolver = projectStore<Solver>(() => ({ results: new Map() }));

const running = perProject((closed): { worker?: Worker } => {
  closed.addEventListener("abort", stopSolver);
  return {};
});

/** The solver never yields, so stopping it means ending its worker. */
export function stopSolver(): void {
  running().worker?.terminate();
  useSolver.setState({ run: undefined });
}

/** Solves for every investigator, the one on show first. */
export function runSolver(seconds = DEFAULT_SECONDS): void {
  const scenario = playableScenario();
  if (!scenario) return;
  stopSolver();
  const ids = (scenario.investigators ?? []).map(({ id }) => id);
  const investigators = [
    ...new Set([shownInvestigator(scenario, useSolver.getState().chosen), ...ids]),
  ];
  const job: Job = { scenario, investigators, seconds };
  useSolver.setState({
    run: { ...job, stage: "bounds", since: performance.now() },
    tried: scenario,
    crash: undefined,
  });

  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  running().worker = worker;
  worker.onmessage = ({ data }: MessageEvent<News>) => takeNews(data);
  worker.onerror = ({ message }) => {
    stopSolver();
    useSolver.setState({ crash: message });
  };
  worker.postMessage(job);
}

function takeNews(news: News): void {
  const { run, results } = useSolver.getState();
  if (!run) return;
  if ("stage" in news) {
    useSolver.setState({ run: { ...run, stage: news.stage } });
    return;
  }
  const { verdict, final } = news;
  const investigators = run.investigators.slice(1);
  useSolver.setState({
    results: new Map(results).set(verdict.investigator, { scenario: run.scenario, verdict }),
    run: final ? { ...run, investigators, since: performance.now() } : run,
  });
  if (final && investigators.length === 0) stopSolver();
}

/** A larger scenario is solved only on request: it would keep a core busy after every edit. */
export const isLarge = ({ locations = [] }: Scenario) => locations.length > 400;

/** Whether verdicts on the one hold for the other. Compiling a large one after each edit would slow the window. */
export const stillHolds = (solved: Scenario, now: Scenario, investigators: string[]) =>
  playsAlike(solved, now) ||
  (!isLarge(now) && investigators.every((id) => playsTheSame(solved, now, id)));

const shownInvestigator = ({ investigators = [] }: Scenario, chosen: string | undefined) =>
  (investigators.find(({ id }) => id === chosen) ?? investigators[0])?.id ?? "";

/**
 * The latest result for each investigator who still exists. While one holds, it comes with the
 * scenario as it is now, so that it speaks of things by their present names.
 */
export function useResults(): Result[] {
  const results = useSolver((state) => state.results);
  const now = useChecked()?.project.scenario;
  return useMemo(
    () =>
      [...results.values()].flatMap(({ scenario, verdict }): Result[] => {
        if (now && playableScenario() && stillHolds(scenario, now, [verdict.investigator]))
          return [{ scenario: now, verdict, stale: false }];
        const gone = playableScenario()?.investigators?.every(
          ({ id }) => id !== verdict.investigator,
        );
        return gone ? [] : [{ scenario, verdict, stale: true }];
      }),
    [results, now],
  );
}

/** The result on show: the chosen investigator's, or else the first's. */
export function useShownResult() {
  const chosen = useSolver((state) => state.chosen);
  const results = useResults();
  const first = results[0] && shownInvestigator(results[0].scenario, chosen);
  return results.find(({ verdict }) => verdict.investigator === first) ?? results[0];
}
