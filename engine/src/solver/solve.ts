import type { Program } from "../program";
import { isChanceOpen, narrowChance } from "./chance/narrow";
import { attempt, Budget } from "./model/budget";
import { chanceOf, report } from "./report/report";
import type { Stage, Verdict } from "./report/verdict";
import { stagesFor } from "./schedule";
import { Inquiry } from "./stages/inquiry";
import type { Layout } from "./symbolic/order";

export const DEFAULT_SECONDS = 10;

export interface SolveOptions {
  /** The time in milliseconds, such as `performance.now`. */
  now: () => number;
  seconds?: number;
  onStage?: (stage: Stage) => void;
  /** Given all but the final chance of winning, if that takes more work. */
  onFindings?: (verdict: Verdict) => void;
  /** False leaves the chance of winning as wide as the findings do. */
  chance?: boolean;
  /** The most positions to list one by one; 0 leaves everything to the other methods. */
  mostPositions?: number;
  /** How sets of positions are kept. It changes only the speed, and by default goes by the size of the map. */
  layout?: Layout;
}

const MOST_POSITIONS = 500_000;
/** The rest of the time is for shortening and replaying the walkthroughs, and then for the chance. */
const FOR_FINDINGS = 0.86;
const MOST_FOR_CHANCE = 0.5;
const MOST_OF_THE_REST = 0.9;

export function solve(program: Program, options: SolveOptions): Verdict {
  const { now, onStage, onFindings } = options;
  const { seconds = DEFAULT_SECONDS, mostPositions = MOST_POSITIONS } = options;
  const whole = new Budget(now, now() + seconds * 1000);
  const budget = whole.share(FOR_FINDINGS);
  const inquiry = new Inquiry(program);
  for (const [name, share, isNeeded, run] of stagesFor(inquiry, mostPositions, options.layout)) {
    if (!isNeeded()) continue;
    onStage?.(name);
    attempt(() => run(budget.share(share)));
    inquiry.infer();
  }

  const verdict = report(inquiry, whole.share(0.9));
  if (options.chance === false || !isChanceOpen(inquiry)) return verdict;
  onFindings?.(verdict);
  onStage?.("chance");
  const forChance = Math.min(MOST_OF_THE_REST, (seconds * 1000 * MOST_FOR_CHANCE) / whole.left);
  narrowChance(inquiry, whole.share(forChance), mostPositions);
  return { ...verdict, win_chance: chanceOf(inquiry) };
}
