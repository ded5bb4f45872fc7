import { compile, type Program } from "@casewright/engine/program";
import {
  playTables,
  type Simulation,
  type TableResult,
  tableWalkthrough,
  tally,
} from "@casewright/engine/simulate";
import type { Scenario, Walkthrough } from "@casewright/schemas";

/** The first request to a worker says what to play. */
export type Request = { setup?: { scenario: Scenario; party: string[] }; seed: number } & (
  | { first: number; count: number }
  | { tables: TableResult[]; examples: number[] }
);

export interface Summary {
  simulation: Simulation;
  /** By number: the games that its findings point to, and those that were asked for. */
  examples: Map<number, Walkthrough>;
}

let program: Program;

function summarize(seed: number, tables: TableResult[], wanted: number[]): Summary {
  const simulation = tally(program, seed, tables);
  const numbers = new Set([
    ...wanted,
    ...simulation.findings.flatMap(({ example }) => example ?? []),
  ]);
  return {
    simulation,
    examples: new Map(
      [...numbers].map((number) => [number, tableWalkthrough(program, seed, number)]),
    ),
  };
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if (data.setup) program = compile(data.setup.scenario, data.setup.party);
  self.postMessage(
    "tables" in data
      ? summarize(data.seed, data.tables, data.examples)
      : playTables(program, data.seed, data.first, data.count),
  );
};
