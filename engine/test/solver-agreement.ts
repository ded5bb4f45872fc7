import assert from "node:assert/strict";
import { compile, runWalkthrough } from "@casewright/engine";
import { bruteForce } from "./brute-force";
import { randomScenario } from "./random-scenario";
import { plain, solveScenario } from "./solver-verdicts";

/**
 * Holds the solver against brute force on one random scenario, with and without listing positions.
 * Undefined if it is too large for brute force; otherwise, whether each way settled everything.
 */
export function agreement(seed, most) {
  const scenario = randomScenario(seed);
  const program = compile(scenario);
  const truth = bruteForce(program, most);
  if (!truth) return undefined;

  const ways = [{}, { mostPositions: 0 }, { mostPositions: 0, layout: "spread" }];
  const [listed, gathered, spread] = ways.map((options) => {
    const verdict = solveScenario(scenario, options);
    const where = `seed ${seed}, ${JSON.stringify(options)}`;
    const claims = plain(verdict);
    const settledOnly = (claimed, right) =>
      Object.fromEntries(
        Object.entries(right).map(([key, value]) => [key, claimed[key] === null ? null : value]),
      );
    const expected = {
      ...settledOnly(claims, truth.answers),
      endings: settledOnly(claims.endings, truth.answers.endings),
      unreachable: truth.answers.unreachable.filter((name) => !verdict.unsettled.includes(name)),
    };
    assert.deepEqual({ where, ...claims }, { where, ...expected });
    assert.ok(verdict.win_chance.high >= truth.chance - 1e-5, `${where}: the chance is too low`);
    assert.ok(
      !truth.settled || verdict.win_chance.low <= truth.chance + 1e-5,
      `${where}: the chance is too high`,
    );
    checkWalkthroughs(program, verdict, truth, where);
    return verdict.complete;
  });
  return { listed, unlisted: gathered && spread, answers: truth.answers };
}

function checkWalkthroughs(program, verdict, truth, where) {
  const play = (walkthrough, steps = walkthrough.steps) => {
    const { passed, game } = runWalkthrough(program, { ...walkthrough, steps });
    assert.ok(passed, where);
    return game;
  };
  for (const [id, { reachable, walkthrough }] of Object.entries(verdict.endings)) {
    if (reachable) assert.equal(play(walkthrough).ending?.id, id, where);
  }
  if (verdict.luckless.found) {
    const { ending, log } = play(verdict.luckless.walkthrough);
    assert.ok(
      ending.win && !log.some(({ type, ok }) => type === "check" && ok),
      `${where}: not luckless`,
    );
  }
  for (const kind of ["stuck", "doomed"]) {
    const { found, walkthrough } = verdict[kind];
    if (!found) continue;
    assert.equal(truth.kindOf(play(walkthrough).state.values), kind, where);
    if (walkthrough.steps.at(-1).do === "start") continue;
    const before = play(walkthrough, walkthrough.steps.slice(0, -1));
    assert.notEqual(truth.kindOf(before.state.values), kind, `${where}: ${kind} sooner`);
  }
}
