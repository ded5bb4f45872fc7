/** Tries each plain change on a copy of the scenario, and keeps those that the solver shows to work. */
import { type Address, isBuiltInEnding, type Project } from "@casewright/schemas";
import { produce } from "immer";
import { sameAddress } from "../draft";
import { compile, type Program } from "../program";
import { DEFAULT_SECONDS, solve, type Trap, type Verdict } from "../solver";
import { applyCure, type Cure } from "./cure";
import {
  goingBack,
  lacking,
  needing,
  type Proposal,
  retrying,
  secondSource,
  settingOut,
} from "./proposals";

export interface CureOptions {
  /** The time in milliseconds, such as `performance.now`. */
  now: () => number;
  seconds?: number;
  onCure?: (cure: Cure) => void;
}

/** How often a need is widened, as the next thing left behind comes to light. */
const MOST_WIDENINGS = 4;
/** Of the time that is left, so that one hard check does not take it all. */
const FOR_ONE_CHECK = 0.4;

const trapAt = ({ traps }: Verdict, at: Address) => traps.find((trap) => sameAddress(trap.at, at));

/** Whether all that the author could reach is proved to be so still, and with no more luck. */
function keepsAll(before: Verdict, after: Verdict): boolean {
  const missed = new Set([...before.unreachable, ...before.unsettled]);
  return (
    [...after.unreachable, ...after.unsettled].every((name) => missed.has(name)) &&
    Object.entries(before.endings).every(
      ([id, { reachable }]) => !reachable || isBuiltInEnding(id) || after.endings[id]?.reachable,
    ) &&
    (!before.luckless.found || after.luckless.found === true)
  );
}

const addsNoTrap = (before: Verdict, after: Verdict) =>
  (after.all_traps || (after.complete && !before.all_traps)) &&
  after.traps.every(({ at }) => trapAt(before, at));

export function findCures(program: Program, verdict: Verdict, options: CureOptions): Cure[] {
  const { now, seconds = DEFAULT_SECONDS, onCure } = options;
  const deadline = now() + seconds * 1000;
  const party = program.members.map(({ record }) => record.id);
  const cures: Cure[] = [];

  /** Offers the proposal if it works. Returns the edited program and its verdict. */
  const check = (
    proposal: Proposal | undefined,
    finding: Pick<Cure, "mends" | "at">,
    works: (after: Verdict) => boolean,
  ) => {
    const left = (deadline - now()) / 1000;
    if (!proposal || left <= 0) return undefined;
    const project = { scenario: program.scenario } as Project;
    const edited = compile(produce(project, (draft) => applyCure(draft, proposal)).scenario, party);
    const after = solve(edited, { now, seconds: left * FOR_ONE_CHECK, chance: false });
    if (keepsAll(verdict, after) && works(after)) {
      const cure = {
        ...proposal,
        ...finding,
        proved: finding.mends === "cause" || after.all_traps,
      };
      cures.push(cure);
      onCure?.(cure);
    }
    return { edited, after };
  };

  const checkOn = ({ at }: Trap, proposal: Proposal | undefined) =>
    check(
      proposal,
      { mends: "trap", at },
      (after) => addsNoTrap(verdict, after) && !trapAt(after, at),
    );

  for (const cause of verdict.causes) {
    const opens = ({ causes, unreachable }: Verdict) =>
      !causes.some(({ at }) => sameAddress(at, cause.at)) &&
      unreachable.length <= verdict.unreachable.length;
    const reaches = (after: Verdict) => (name: string) =>
      after.endings[name]?.reachable ?? ![...after.unreachable, ...after.unsettled].includes(name);
    for (const proposal of settingOut(program, cause))
      check(
        proposal,
        { mends: "cause", at: cause.at },
        (after) => opens(after) && cause.behind.some(reaches(after)),
      );
  }
  // Every trap gets its likeliest cure before any gets a second.
  for (const trap of verdict.traps) {
    if (trap.failed_skill) checkOn(trap, retrying(program, trap.at)[0]);
    const wanted = trap.failed_skill ? [] : lacking(program, trap);
    for (let round = 0, known = 0; round < MOST_WIDENINGS && wanted.length > known; round++) {
      known = wanted.length;
      const tried = checkOn(trap, needing(program, trap.at, wanted)[0]);
      const still = tried && trapAt(tried.after, trap.at);
      if (still) wanted.push(...lacking(tried.edited, still));
    }
  }
  for (const trap of verdict.traps)
    checkOn(trap, (trap.failed_skill ? secondSource : goingBack)(program, trap.at)[0]);
  for (const at of verdict.luckless.hangs_on ?? []) {
    const works = (after: Verdict) => after.luckless.found === true && addsNoTrap(verdict, after);
    check(secondSource(program, at)[0], { mends: "luck", at }, works);
  }
  return cures;
}
