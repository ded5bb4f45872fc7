import {
  type Comparison,
  compareTables,
  DEFAULT_GAMES,
  type TableResult,
} from "@casewright/engine/simulate";
import type { Scenario } from "@casewright/schemas";
import { perProject, projectStore } from "../../workbench";
import type { Request, Summary } from "./worker";

export interface Trial {
  scenario: Scenario;
  party: string[];
  games: number;
  seed: number;
}

export interface Result extends Trial, Summary {
  tables: TableResult[];
  /** With the same games before the latest edit. */
  comparison?: Comparison;
}

export type Chart = "endings" | "clues" | "length" | "harm" | "tables";

interface Simulations {
  games: number;
  seed: number;
  /** The key of the chosen party. */
  party?: string;
  chart: Chart;
  shadesMap: boolean;
  /** The author has asked for a simulation, and has not stopped one since. It then follows their edits. */
  isWanted: boolean;
  running?: Trial & { done: number };
  result?: Result;
  crash?: string;
}

export const useSimulations = projectStore<Simulations>(() => ({
  games: DEFAULT_GAMES,
  seed: 0,
  chart: "endings",
  shadesMap: true,
  isWanted: false,
}));

export const isSameGames = (a: Omit<Trial, "scenario">, b: Omit<Trial, "scenario">) =>
  a.games === b.games && a.seed === b.seed && String(a.party) === String(b.party);

const BATCH = 25;
const GAMES_PER_WORKER = 100;
/** Each holds its own copy of the scenario. */
const MOST_WORKERS = 8;

const crew = perProject((closed) => {
  const workers: Worker[] = [];
  const dismiss = () => {
    for (const worker of workers.splice(0)) worker.terminate();
  };
  closed.addEventListener("abort", dismiss);
  return { workers, dismiss };
});

/** Gives a function that puts one request at a time to a new worker. A dismissed one never answers. */
function hire({ scenario, party }: Trial) {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  crew().workers.push(worker);
  let setup: Request["setup"] = { scenario, party };
  return <Answer>(request: Request) =>
    new Promise<Answer>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage({ ...request, setup });
      setup = undefined;
    });
}

export function stopSimulation(): void {
  crew().dismiss();
  useSimulations.setState({ running: undefined });
}

async function play(trial: Trial): Promise<Result> {
  const { games, seed } = trial;
  const tables = new Array<TableResult>(games);
  let [claimed, done] = [0, 0];
  const playShare = async (ask: ReturnType<typeof hire>) => {
    while (claimed < games) {
      const [from, count] = [claimed, Math.min(BATCH, games - claimed)];
      claimed += count;
      tables.splice(from, count, ...(await ask<TableResult[]>({ seed, first: from + 1, count })));
      done += count;
      useSimulations.setState({ running: { ...trial, done } });
    }
  };
  const size = Math.min(
    navigator.hardwareConcurrency || 1,
    MOST_WORKERS,
    Math.ceil(games / GAMES_PER_WORKER),
  );
  const first = hire(trial);
  await Promise.all([first, ...Array.from({ length: size - 1 }, () => hire(trial))].map(playShare));

  const { result: last } = useSimulations.getState();
  const comparison =
    last && isSameGames(last, trial) ? compareTables(last.tables, tables) : undefined;
  const examples = comparison?.shifts.slice(0, 1).map(({ example }) => example) ?? [];
  return { ...trial, tables, comparison, ...(await first<Summary>({ seed, tables, examples })) };
}

/** Plays the games on every core, in place of any run that is under way. */
export async function runSimulation(trial: Trial): Promise<void> {
  stopSimulation();
  useSimulations.setState({ running: { ...trial, done: 0 }, crash: undefined });
  const outcome = await play(trial).then(
    (result) => ({ result }),
    ({ message }: Error) => ({ crash: message, isWanted: false }),
  );
  stopSimulation();
  useSimulations.setState(outcome);
}
