import assert from "node:assert/strict";
import { compile, runWalkthrough } from "@casewright/engine";
import { conditionHolds, resolveCommand } from "@casewright/engine/play";
import { bruteForce } from "./brute-force";
import { randomScenario } from "./random-scenario";
import { plain, solveScenario } from "./solver-verdicts";

/** On the counting clock, by format. A dense random party can use up any budget without listing. */
const SECONDS = { 1: 10, 2: 1 };

/**
 * Holds the solver against brute force on one random scenario, with and without listing positions.
 * Undefined if it is too large for brute force; otherwise, whether each way settled everything.
 */
export function agreement(seed, most, format = 1) {
  const scenario = randomScenario(seed, format);
  const program = compile(scenario);
  const truth = bruteForce(program, most);
  if (!truth) return undefined;

  const bySets = [{ mostPositions: 0 }, { mostPositions: 0, layout: "spread" }];
  // A party's sets are dear, so the two layouts take turns.
  const ways = [{ seconds: 10 }, ...(format === 1 ? bySets : [bySets[seed % 2]])];
  const [listed, ...unlisted] = ways.map((options) => {
    const verdict = solveScenario(scenario, { seconds: SECONDS[format], ...options });
    const where = `format ${format}, seed ${seed}, ${JSON.stringify(options)}`;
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
    checkExplanations(program, verdict, truth, where);
    return verdict;
  });
  return {
    listed: listed.complete && listed.all_traps,
    unlisted: unlisted.every(({ complete }) => complete),
    unlistedTraps: unlisted.every(({ all_traps }) => all_traps),
    answers: truth.answers,
    cause: listed.doomed.cause,
    traps: listed.traps.length,
  };
}

function playThrough(program, walkthrough, steps = walkthrough.steps) {
  const { passed, game } = runWalkthrough(program, { ...walkthrough, steps });
  assert.ok(passed, `${program.scenario.id}: ${walkthrough.name} does not pass`);
  return game;
}

const place = (at) => JSON.stringify([at.table, at.index, at.path]);

const isLuck =
  ({ members }) =>
  ({ type, ok, who }) =>
    type === "check" && ok && members.some(({ record }) => record.name === who);

function checkWalkthroughs(program, verdict, truth, where) {
  const play = (walkthrough) => playThrough(program, walkthrough);
  for (const [id, { reachable, walkthrough }] of Object.entries(verdict.endings)) {
    if (reachable) assert.equal(play(walkthrough).ending?.id, id, where);
  }
  if (verdict.luckless.found) {
    const { ending, log } = play(verdict.luckless.walkthrough);
    assert.ok(ending.win && !log.some(isLuck(program)), `${where}: not luckless`);
  }
  for (const kind of ["stuck", "doomed"])
    if (verdict[kind].found) checkDeadEnd(program, { ...verdict[kind], kind }, truth, where);
}

/** Returns the ways in which its last step can have gone, as brute force knows them. */
function checkDeadEnd(program, deadEnd, truth, where) {
  const { kind, walkthrough, obstacles = [], left_behind = [], failed_skill } = deadEnd;
  const game = playThrough(program, walkthrough);
  const after = truth.at(game.state.values);
  assert.equal(after.kind, kind, where);
  checkNeverHolds(obstacles, truth.following(after), truth, where);
  if (failed_skill) {
    const rolled = game.log.filter(({ type }) => type === "check");
    const { skill, ok } = rolled.at(-1);
    if (program.scenario.format === 1)
      assert.deepEqual({ skill, ok }, { skill: failed_skill, ok: false }, where);
    else
      assert.ok(
        rolled.some((roll) => roll.skill === failed_skill),
        where,
      );
  }
  if (walkthrough.steps.at(-1).do === "start") return [];
  const before = playThrough(program, walkthrough, walkthrough.steps.slice(0, -1)).state;
  assert.notEqual(truth.at(before.values).kind, kind, `${where}: ${kind} sooner`);
  for (const id of left_behind)
    assert.ok(
      !conditionHolds(before, program.things.has(id) ? `${id}:held` : id),
      `${where}: had ${id}`,
    );
  const { move } = resolveCommand(before, walkthrough.steps.at(-1));
  return truth.falls.filter(
    (fall) =>
      fall.from === truth.at(before.values) && fall.position === after && fall.move === move,
  );
}

function checkNeverHolds(obstacles, positions, truth, where) {
  for (const condition of obstacles.flatMap(({ missing }) => missing)) {
    const holdsOnce = positions.some(({ values }) => conditionHolds(truth.load(values), condition));
    assert.ok(!holdsOnce, `${where}: ${JSON.stringify(condition)} can hold`);
  }
}

/** Everything else that a verdict puts into words. */
function checkExplanations(program, verdict, truth, where) {
  const { doomed, traps, luckless, hard, complete } = verdict;
  const sprung = truth.falls.filter(({ isTrap }) => isTrap);
  // The ways across a region, and the attacks on one foe, share an address.
  const listed = traps.map((trap) => {
    const isRight = ({ isTrap, move }) => isTrap && place(move.at) === place(trap.at);
    const fall = checkDeadEnd(program, trap, truth, where).find(isRight);
    assert.ok(fall, `${where}: ${place(trap.at)} is no trap`);
    return fall.move;
  });
  assert.equal(new Set(listed).size, listed.length, `${where}: a trap is listed twice`);
  if (verdict.all_traps) {
    const left = sprung.flatMap(({ move }) => (listed.includes(move) ? [] : place(move.at)));
    assert.deepEqual(left, [], `${where}: traps are left out`);
  }
  if (doomed.cause) {
    const falls = checkDeadEnd(program, { ...doomed, kind: "doomed" }, truth, where);
    const isRight = ({ isTrap }) => isTrap === (doomed.cause === "trap");
    assert.ok(falls.some(isRight), `${where}: the cause is not ${doomed.cause}`);
  }
  assert.ok(!doomed.trap_free || sprung.length === 0, `${where}: not free of traps`);

  if (luckless.hangs_on) {
    const named = luckless.hangs_on.map(place);
    assert.ok(!truth.winsWithout(({ at }) => named.includes(place(at))), `${where}: hangs on less`);
  }
  const behind = verdict.causes.flatMap((cause) => cause.behind);
  assert.equal(new Set(behind).size, behind.length, `${where}: two causes for one thing`);
  checkNeverHolds(
    [
      ...Object.values(verdict.obstacles),
      ...verdict.causes.map((one) => [one, ...one.locks]),
    ].flat(),
    truth.following(truth.origin),
    truth,
    where,
  );
  for (const name of [...Object.keys(verdict.obstacles), ...behind])
    assert.ok(
      verdict.unreachable.includes(name) || verdict.endings[name].reachable === false,
      where,
    );
  assert.ok(!complete || hard.length === 0, where);
  for (const id of hard) assert.ok(["hp", "san"].includes(id) || program.records.has(id), where);

  const riddles = truth.asked
    .filter(({ prompt }) => prompt === "no clue")
    .map(({ at }) => place(at));
  const assumed = verdict.riddles.map(({ at }) => place(at));
  assert.ok(
    riddles.every((at) => assumed.includes(at)),
    `${where}: assumes too little`,
  );
  assert.equal(verdict.assumes.length, assumed.length, where);
  if (complete) assert.equal(assumed.length, new Set(riddles).size, `${where}: assumes too much`);
}
