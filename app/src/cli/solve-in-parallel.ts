import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Program } from "@casewright/engine/program";
import { hasExactChance } from "@casewright/engine/remarks";
import { type SolveOptions, type Stage, solve, type Verdict } from "@casewright/engine/solver";
import type { ChanceJob } from "./chance-thread";

/** A larger scenario takes too long, and too much memory, to compile a second time. */
const MOST_LOCATIONS = 1000;
/** In less time a thread's start only slows the proofs. */
const FEWEST_SECONDS = 2;
const FIRST_STAGES: Stage[] = ["bounds", "positions", "endings"];

/** Gives the chance of winning a core of its own, and so the whole budget, where there is one. */
export async function solveInParallel(
  program: Program,
  options: SolveOptions & { seconds: number },
): Promise<Verdict> {
  const isWorthIt = program.rooms.size <= MOST_LOCATIONS && options.seconds >= FEWEST_SECONDS;
  if (availableParallelism() < 2 || !isWorthIt) return solve(program, options);
  const workerData: ChanceJob = {
    scenario: program.scenario,
    party: program.members.map(({ record }) => record.id),
    deadline: Date.now() + options.seconds * 1000,
  };
  let worker: Worker | undefined;
  // Two cores often share their power, and the search for a win comes first.
  const onStage = (stage: Stage) => {
    if (!FIRST_STAGES.includes(stage))
      worker ??= new Worker(join(import.meta.dirname, "cli-chance-thread.js"), { workerData });
  };
  try {
    const verdict = solve(program, { ...options, chance: false, onStage });
    if (!worker || hasExactChance(verdict)) return verdict;
    const [theirs] = (await once(worker, "message")) as [Verdict["win_chance"]];
    const high = Math.min(theirs.high, verdict.win_chance.high);
    // Exact figures are rounded to the nearest, so two of them can cross.
    const low = Math.min(high, Math.max(theirs.low, verdict.win_chance.low));
    return { ...verdict, win_chance: { low, high } };
  } finally {
    await worker?.terminate();
  }
}
