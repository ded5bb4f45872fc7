/** Threads share out simulated games by counting them off in one number that all can see. */
import type { Program } from "@casewright/engine/program";
import { playTables, type TableResult } from "@casewright/engine/simulate";
import type { Scenario } from "@casewright/schemas";

export interface Job {
  scenario: Scenario;
  party: string[];
  seed: number;
  games: number;
  /** How many games have been claimed. */
  claimed: Int32Array;
}

export interface Batch {
  first: number;
  tables: TableResult[];
}

const BATCH = 10;

export function playShare(program: Program, { seed, games, claimed }: Job): Batch[] {
  const batches: Batch[] = [];
  for (;;) {
    const before = Atomics.add(claimed, 0, BATCH);
    if (before >= games) return batches;
    const first = before + 1;
    batches.push({
      first,
      tables: playTables(program, seed, first, Math.min(BATCH, games - before)),
    });
  }
}
