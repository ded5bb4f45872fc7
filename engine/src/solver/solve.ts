import type { Program } from "../program";
import { attempt, Budget } from "./budget";
import { Inquiry } from "./inquiry";
import { chanceOf, report } from "./report";
import type { Layout } from "./sets/order";
import { ruleOutByBounds } from "./stages/bounds";
import { isChanceOpen, narrowChance } from "./stages/chance";
import { byBounds, doomBeforeDefeat, judgeBy } from "./stages/dead-ends";
import { settleByListing } from "./stages/listing";
import { Refinement } from "./stages/refinement";
import { judgeDoom } from "./stages/traps";
import { seekEndings, sweepContent } from "./stages/witnesses";
import type { Stage, Verdict } from "./verdict";

export const DEFAULT_SECONDS = 10;

export interface SolveOptions {
  /** The time in milliseconds, such as `performance.now`. */
  now: () => number;
  seconds?: number;
  onStage?: (stage: Stage) => void;
  /** Given all but the final chance of winning, if that takes more work. */
  onFindings?: (verdict: Verdict) => void;
  /** The most positions to list one by one; 0 leaves everything to the other methods. */
  mostPositions?: number;
  /** How sets of positions are kept. It changes only the speed, and by default goes by the size of the map. */
  layout?: Layout;
}

const QUICK_LISTING = 1500;
/** Gathering is several times faster on stories of 20 locations, and spreading on maps of 60. */
const MOST_GATHERED = 40;
const MOST_POSITIONS = 500_000;
/** The rest of the time is for shortening and replaying the walkthroughs, and then for the chance. */
const FOR_FINDINGS = 0.86;
const MOST_FOR_CHANCE = 0.5;
const MOST_OF_THE_REST = 0.9;
const LAST_ROUND = 8;

/** Cheap methods go first, and each later one works only on what is still open. */
export function solve(program: Program, options: SolveOptions): Verdict {
  const { now, onStage, onFindings } = options;
  const { seconds = DEFAULT_SECONDS, mostPositions = MOST_POSITIONS } = options;
  const { layout = program.rooms.size <= MOST_GATHERED ? "gathered" : "spread" } = options;
  const whole = new Budget(now, now() + seconds * 1000);
  const budget = whole.share(FOR_FINDINGS);
  const inquiry = new Inquiry(program);
  const stage = (name: Stage, share: number, needed: boolean, work: (budget: Budget) => void) => {
    if (!needed) return;
    onStage?.(name);
    attempt(() => work(budget.share(share)));
    inquiry.infer();
  };
  const list = (most: number) => (share: Budget) =>
    settleByListing(inquiry, share, Math.min(most, mostPositions));
  const seek = (round: number, share: number) => {
    const endingsOpen = inquiry.openEndings.length > 0 || inquiry.luckless === undefined;
    stage("endings", share, endingsOpen, (part) => seekEndings(inquiry, part, round));
    stage("content", share, inquiry.open.size > 0, (part) => sweepContent(inquiry, part, round));
  };

  stage("bounds", 1, true, () => ruleOutByBounds(inquiry));
  stage("positions", 0.05, mostPositions > 0, list(QUICK_LISTING));
  seek(0, 0.4);
  seek(1, 0.1);
  let refinement: Refinement | undefined;
  const refine = () => (refinement ??= new Refinement(inquiry, layout));
  stage("proofs", 0.8, !inquiry.complete, (part) => refine().coarsely(part));
  for (const round of [2, 3]) seek(round, 0.12);
  stage("proofs", 0.75, !inquiry.complete, (part) => refine().finely(part));
  stage("proofs", 0.4, inquiry.doomed === undefined, (part) => {
    inquiry.doomed = doomBeforeDefeat(inquiry, part);
  });
  seek(4, 0.3);
  stage("positions", 0.7, mostPositions > 0 && !inquiry.complete, list(MOST_POSITIONS));
  for (let round = 5; round <= LAST_ROUND; round++) seek(round, 0.4);
  stage("traps", 0.5, !inquiry.allTraps, (part) => refine().forTraps(part));
  const judge = judgeBy(inquiry, byBounds(inquiry));
  stage("traps", 0.2, !!inquiry.doomed && !inquiry.cause, (part) =>
    judgeDoom(inquiry, judge, part),
  );

  const verdict = report(inquiry, whole.share(0.9));
  if (!isChanceOpen(inquiry)) return verdict;
  onFindings?.(verdict);
  onStage?.("chance");
  const forChance = Math.min(MOST_OF_THE_REST, (seconds * 1000 * MOST_FOR_CHANCE) / whole.left);
  narrowChance(inquiry, whole.share(forChance), mostPositions);
  return { ...verdict, win_chance: chanceOf(inquiry) };
}
