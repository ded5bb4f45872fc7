import { type Cure, findCures } from "@casewright/engine/cures";
import { compile } from "@casewright/engine/program";
import { type Stage, solve, type Verdict } from "@casewright/engine/solver";
import type { Scenario } from "@casewright/schemas";

export interface Job {
  scenario: Scenario;
  party: string[];
  seconds: number;
}

/** A verdict that is not `final` has what was found so far. */
export type News =
  | { stage: Stage | "cures" }
  | { verdict: Verdict; final: boolean }
  | { cure: Cure }
  | { done: true };

const tell = (news: News) => self.postMessage(news);
const now = () => performance.now();

self.onmessage = ({ data: { scenario, party, seconds } }: MessageEvent<Job>) => {
  const program = compile(scenario, party);
  const verdict = solve(program, {
    now,
    seconds,
    onStage: (stage) => tell({ stage }),
    onFindings: (findings) => tell({ verdict: findings, final: false }),
  });
  tell({ verdict, final: true });
  tell({ stage: "cures" });
  findCures(program, verdict, { now, seconds, onCure: (cure) => tell({ cure }) });
  tell({ done: true });
};
