import { compile } from "@casewright/engine";
import { solve } from "@casewright/engine/solver";

/** A clock that ticks when it is read, so that no test depends on the machine's speed. */
export function countingClock() {
  let ticks = 0;
  return () => ticks++;
}

export const solveScenario = (scenario, options = {}) =>
  solve(compile(scenario, options.investigator), { now: countingClock(), ...options });

/** A verdict in the plain form of the conformance answers. */
export const plain = (verdict) => ({
  endings: Object.fromEntries(
    Object.entries(verdict.endings).map(([id, { reachable }]) => [id, reachable]),
  ),
  unreachable: verdict.unreachable,
  stuck: verdict.stuck.found,
  doomed: verdict.doomed.found,
  luckless: verdict.luckless.found,
});
