import { expect, test } from "vitest";
import { followAdvice } from "../../src/parts/screen/advice";

const program = { scenario: {}, members: [] };

function following() {
  const [jobs, told, workers] = [[], [], []];
  const start = () => {
    const postMessage = ({ save, seconds }) => jobs.push([save.turn, seconds]);
    workers.push({ postMessage, terminate() {} });
    return workers.at(-1);
  };
  const { ask } = followAdvice(start, ({ winnable }) => told.push(winnable));
  return {
    jobs,
    told,
    workers,
    ask: (turn) => ask({ program, save: { turn } }),
    answer: (winnable) => workers.at(-1).onmessage({ data: { winnable, final: true } }),
  };
}

test("advice on an earlier position is dropped, and only the latest is asked next", () => {
  const { ask, answer, jobs, told } = following();
  for (const turn of [1, 2, 3]) ask(turn);
  answer(false);
  answer(true);
  expect([jobs.map(([turn]) => turn), told]).toEqual([[1, 3], [true]]);
});

test("an open position gets one longer try, which the next step does not wait for", () => {
  const { ask, answer, jobs, told, workers } = following();
  ask(1);
  answer(null);
  ask(2);
  answer(null);
  answer(null);
  expect(jobs.join(" ")).toBe("1,2 1,15 2,2 2,15");
  expect([told, workers.length]).toEqual([[null], 2]);
});
