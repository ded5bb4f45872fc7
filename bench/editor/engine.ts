/** The engine alone, in this process. */
import assert from "node:assert/strict";
import { compile, type Game, startGame } from "@casewright/engine";
import type { Step } from "@casewright/schemas";
import type { Measure } from "./figures";

const ROUNDS = 7;
const LEAST_COMMANDS = 5000;
const WHOLE = "Engine command, over the whole walkthrough";
const EARLY = "Engine command, turns 1 to 1,000";

/** In microseconds a command. */
function timeSteps(game: Game, steps: Step[]): number {
  const [began, turn] = [performance.now(), game.turn];
  for (const step of steps) game.play(step, { answers: step.choose ?? [], forced: [] });
  const took = performance.now() - began;
  assert.equal(game.turn, turn + steps.length, "a command was refused");
  return (took * 1000) / steps.length;
}

/** To and fro between two rooms, so that early and late turns do the same work. */
const pacing = (turns: number) =>
  Array.from({ length: turns }, (_, turn): Step => ({ do: "go", to: `loc.w0.r${1 - (turn % 2)}` }));

export const engine: Measure = async ({ scenario, steps }, _, note) => {
  const program = compile(scenario);
  const games = Math.ceil(LEAST_COMMANDS / steps.length);
  const round = () => {
    let whole = 0;
    for (let played = 0; played < games; played++) {
      const game = startGame(program);
      whole += timeSteps(game, steps) / games;
      assert(game.ending?.win);
    }
    const game = startGame(program);
    const early = timeSteps(game, pacing(1000));
    timeSteps(game, pacing(9000));
    return { whole, early, late: timeSteps(game, pacing(1000)) };
  };
  // The first round only warms up the compiler.
  const rounds = Array.from({ length: ROUNDS + 1 }, round).slice(1);
  note({
    row: WHOLE,
    unit: "µs",
    samples: rounds.map(({ whole }) => whole),
    target: { text: "3 times that at 60", limit: (other) => 3 * other(WHOLE, 60) },
  });
  note({ row: EARLY, unit: "µs", samples: rounds.map(({ early }) => early) });
  note({
    row: "Engine command, turns 10,001 to 11,000",
    unit: "µs",
    samples: rounds.map(({ late }) => late),
    target: { text: "within 10% of the last row", limit: (other) => other(EARLY) * 1.1 },
  });
};
