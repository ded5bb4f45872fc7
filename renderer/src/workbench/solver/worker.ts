import { compile } from "@casewright/engine/program";
import { type Stage, solve, type Verdict } from "@casewright/engine/solver";
import type { Scenario } from "@casewright/schemas";

export interface Job {
  scenario: Scenario;
  investigators: string[];
  seconds: number;
}

/** A verdict that is not `final` lacks only the narrowest chance of winning. */
export type News = { stage: Stage } | { verdict: Verdict; final: boolean };

const tell = (news: News) => self.postMessage(news);

self.onmessage = ({ data: { scenario, investigators, seconds } }: MessageEvent<Job>) => {
  for (const investigator of investigators) {
    const verdict = solve(compile(scenario, investigator), {
      now: () => performance.now(),
      seconds,
      onStage: (stage) => tell({ stage }),
      onFindings: (findings) => tell({ verdict: findings, final: false }),
    });
    tell({ verdict, final: true });
  }
};
