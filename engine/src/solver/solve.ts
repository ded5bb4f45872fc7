import type { Program } from "../program";
import { attempt, Budget } from "./budget";
import { Inquiry } from "./inquiry";
import { report } from "./report";
import { ruleOutByBounds } from "./stages/bounds";
import { bottleneck, ceiling } from "./stages/ceiling";
import { doomBeforeDefeat } from "./stages/dead-ends";
import { followLine } from "./stages/floor";
import { settleByListing } from "./stages/listing";
import { proveBySets } from "./stages/refinement";
import { seekEndings, sweepContent } from "./stages/witnesses";
import type { Stage, Verdict } from "./verdict";

export const DEFAULT_SECONDS = 10;

export interface SolveOptions {
  /** The time in milliseconds, such as `performance.now`. */
  now: () => number;
  seconds?: number;
  onStage?: (stage: Stage) => void;
  /** The most positions to list one by one; 0 leaves everything to the other methods. */
  mostPositions?: number;
}

const QUICK_LISTING = 1500;
const CHANCE_LISTING = 40_000;
const MOST_POSITIONS = 500_000;
/** The share of the time kept for shortening and replaying the walkthroughs. */
const FOR_REPORT = 0.08;
const FOR_CHANCE = 0.08;
const MOST_FOR_CHANCE = 0.3;
const LAST_ROUND = 8;

/** Cheap methods go first, and each later one works only on what is still open. */
export function solve(program: Program, options: SolveOptions): Verdict {
  const { now, seconds = DEFAULT_SECONDS, onStage, mostPositions = MOST_POSITIONS } = options;
  const whole = new Budget(now, now() + seconds * 1000);
  const beforeReport = whole.share(1 - FOR_REPORT);
  let budget = whole.share(1 - FOR_REPORT - FOR_CHANCE);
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
  const chanceOpen = () => inquiry.chance.high - inquiry.chance.low > 1e-4;

  stage("bounds", 1, true, () => ruleOutByBounds(inquiry));
  stage("positions", 0.05, mostPositions > 0, list(QUICK_LISTING));
  seek(0, 0.4);
  seek(1, 0.1);
  stage("proofs", 0.8, !inquiry.complete || inquiry.mayHideTrap, (part) =>
    proveBySets(inquiry, part),
  );
  stage("proofs", 0.4, inquiry.doomed === undefined, (part) => {
    inquiry.doomed = doomBeforeDefeat(inquiry, part);
  });
  for (let round = 2; round <= 4; round++) seek(round, 0.2);
  stage("positions", 0.7, mostPositions > 0 && !inquiry.complete, list(MOST_POSITIONS));
  for (let round = 5; round <= LAST_ROUND; round++) seek(round, 0.4);

  budget = beforeReport.share(Math.min(1, (seconds * 1000 * MOST_FOR_CHANCE) / beforeReport.left));
  stage("chance", 0.7, chanceOpen(), (part) => {
    inquiry.chance.high = Math.min(
      inquiry.chance.high,
      ceiling(inquiry, bottleneck(inquiry, part.share(0.3))),
    );
    for (const win of new Set([inquiry.luckless, inquiry.witnessOf(inquiry.wins)])) {
      if (win && chanceOpen())
        inquiry.chance.low = Math.max(
          inquiry.chance.low,
          followLine(inquiry, win, part.share(0.6)),
        );
    }
  });
  stage("chance", 1, mostPositions > 0 && chanceOpen(), list(CHANCE_LISTING));
  return report(inquiry, whole);
}
