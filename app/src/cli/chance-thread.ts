import { parentPort, workerData } from "node:worker_threads";
import { compile } from "@casewright/engine/program";
import { solveChance } from "@casewright/engine/solver";
import type { Scenario } from "@casewright/schemas";

/** `deadline` is by `Date.now`, which threads share. */
export interface ChanceJob {
  scenario: Scenario;
  party: string[];
  deadline: number;
}

const { scenario, party, deadline }: ChanceJob = workerData;
const program = compile(scenario, party);
const seconds = (deadline - Date.now()) / 1000;
parentPort?.postMessage(solveChance(program, { now: () => performance.now(), seconds }));
