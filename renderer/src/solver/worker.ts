import { compile } from "@casewright/engine/program";
import { type Stage, solve, type Verdict } from "@casewright/engine/solver";
import type { Scenario } from "@casewright/schemas";

export interface Job {
  scenario: Scenario;
  investigators: string[];
  seconds: number;
}

export type News = { investigator: string; stage: Stage } | { verdict: Verdict };

const tell = (news: News) => self.postMessage(news);

self.onmessage = ({ data: { scenario, investigators, seconds } }: MessageEvent<Job>) => {
  for (const investigator of investigators) {
    const onStage = (stage: Stage) => tell({ investigator, stage });
    tell({
      verdict: solve(compile(scenario, investigator), {
        now: () => performance.now(),
        seconds,
        onStage,
      }),
    });
  }
};
