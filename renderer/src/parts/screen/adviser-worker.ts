import { compile } from "@casewright/engine/program";
import { Adviser } from "@casewright/engine/solver";
import type { Job, News } from "./advice";

const tell = (news: News) => self.postMessage(news);

let adviser: Adviser;

self.onmessage = ({ data: { save, seconds, game } }: MessageEvent<Job>) => {
  if (game) adviser = new Adviser(compile(game.scenario, game.party));
  const advice = adviser.advise(save, {
    now: () => performance.now(),
    seconds,
    onAdvice: (partial) => tell({ ...partial, final: false }),
  });
  tell({ ...advice, final: true });
};
