import type { Program } from "@casewright/engine/program";
import type { Advice } from "@casewright/engine/solver";
import type { Save, Scenario } from "@casewright/schemas";

export interface Job {
  save: Save;
  seconds: number;
  /** Sent only when it is another than the last. */
  game?: { scenario: Scenario; party: string[] };
}

export type News = Advice & { final: boolean };

interface Question {
  program: Program;
  save: Save;
}

/** The longer time is for a position that the shorter left open, as on a slow tablet. */
const SECONDS = { first: 2, again: 15 };

const UNSETTLED: News = {
  winnable: null,
  hint: [],
  obstacles: [],
  warnings: [],
  settled: false,
  final: true,
};

/** The solver never yields, so it gets one question at a time, and only the latest is answered. */
export function followAdvice(start: () => Worker, tell: (news: News) => void) {
  let worker: Worker | undefined;
  let known: Program | undefined;
  let asked: Question | undefined;
  let latest: Question | undefined;
  let seconds = SECONDS.first;

  function stop(): void {
    worker?.terminate();
    worker = known = asked = undefined;
  }

  function hear(news: News): void {
    const isCurrent = asked === latest;
    const triesAgain = isCurrent && news.winnable === null && seconds === SECONDS.first;
    if (isCurrent && !triesAgain) tell(news);
    if (!news.final) return;
    asked = undefined;
    if (triesAgain) seconds = SECONDS.again;
    if (triesAgain || !isCurrent) send();
  }

  function send(): void {
    if (asked || !latest) return;
    worker ??= Object.assign(start(), {
      onmessage: ({ data }: MessageEvent<News>) => hear(data),
      onerror() {
        stop();
        tell(UNSETTLED);
      },
    });
    const { program, save } = latest;
    const party = program.members.map(({ record }) => record.id);
    const game = program === known ? undefined : { scenario: program.scenario, party };
    [asked, known] = [latest, program];
    worker.postMessage({ save: { ...save, events: [] }, seconds, game } satisfies Job);
  }

  return {
    stop,
    ask(question: Question | undefined) {
      if (asked && seconds === SECONDS.again) stop();
      latest = question;
      seconds = SECONDS.first;
      send();
    },
  };
}
