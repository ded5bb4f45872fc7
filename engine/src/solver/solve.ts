import type { Scenario } from "@casewright/schemas";
import { compile, type PartyIds, type Program } from "../program";
import { isChanceOpen, narrowChance } from "./chance/narrow";
import { attempt, Budget } from "./model/budget";
import { blankVerdict, chanceOf, report } from "./report/report";
import type { Stage, Verdict } from "./report/verdict";
import { stagesFor } from "./schedule";
import { Inquiry } from "./stages/inquiry";
import { explorer, seekWin } from "./stages/witnesses";
import type { Layout } from "./symbolic/order";

export const DEFAULT_SECONDS = 10;

export interface SolveOptions {
  /** The time in milliseconds, such as `performance.now`. */
  now: () => number;
  seconds?: number;
  onStage?: (stage: Stage) => void;
  /** Given what is settled so far, whenever that has grown, and before work on the chance of winning. */
  onFindings?: (verdict: Verdict) => void;
  /** False leaves the chance of winning as wide as the findings do. */
  chance?: boolean;
  /** False stops looking for further traps once the verdict is complete. */
  allTraps?: boolean;
  /** The most positions to list one by one; 0 leaves everything to the other methods. */
  mostPositions?: number;
  /** How sets of positions are kept. It changes only the speed, and by default goes by the size of the map. */
  layout?: Layout;
}

const MOST_POSITIONS = 500_000;
/** The rest of the time is for shortening and replaying the walkthroughs, and then for the chance. */
const FOR_FINDINGS = 0.86;
/** A short budget keeps that back from the grace instead. */
const LENT_MS = 150;
/** How far past the budget the report may go to explain what was found. */
const GRACE_MS = 300;
/** At most about this much of the time goes on telling of progress. */
const FOR_PROGRESS = 0.05;

/** Compiling a huge scenario can take the whole budget by itself. Gives the seconds that are left, or undefined if none are. */
export function compileWithin(
  scenario: Scenario,
  party: PartyIds | undefined,
  { now, seconds = DEFAULT_SECONDS }: SolveOptions,
): { program: Program; seconds: number } | undefined {
  const budget = new Budget(now, now() + Math.max(seconds * 1000, GRACE_MS));
  const program = attempt(() => compile(scenario, party, () => budget.spend(16)));
  return program && { program, seconds: Math.min(seconds, budget.left / 1000) };
}

export function solve(program: Program, options: SolveOptions): Verdict {
  const { now, onStage, onFindings } = options;
  const { seconds = DEFAULT_SECONDS, mostPositions = MOST_POSITIONS } = options;
  const deadline = now() + seconds * 1000;
  const whole = new Budget(now, deadline);
  const spare = Math.max(0, seconds * 1000 * (1 - FOR_FINDINGS) - LENT_MS);
  const budget = new Budget(now, deadline - spare);
  const inquiry = attempt(() => new Inquiry(program, budget));
  if (!inquiry) return blankVerdict(program.scenario, program.investigator.id);

  let told = { revision: 0, notBefore: 0 };
  for (const [name, share, isNeeded, run] of stagesFor(inquiry, mostPositions, options.layout)) {
    if (budget.left <= 0 || (options.allTraps === false && inquiry.complete)) break;
    if (!isNeeded()) continue;
    if (onFindings && inquiry.revision > told.revision && now() >= told.notBefore) {
      const start = now();
      onFindings(report(inquiry, budget.share(0)));
      told = { revision: inquiry.revision, notBefore: start + (now() - start) / FOR_PROGRESS };
    }
    onStage?.(name);
    attempt(() => run(budget.share(share)));
    inquiry.infer();
  }

  inquiry.survey.limit = new Budget(now, deadline + GRACE_MS);
  const verdict = report(inquiry, new Budget(now, deadline + LENT_MS).share(0.8));
  if (options.chance === false || !isChanceOpen(inquiry) || whole.left <= 0) return verdict;
  onFindings?.(verdict);
  onStage?.("chance");
  inquiry.survey.limit = whole;
  attempt(() => narrowChance(inquiry, whole.share(0.95), mostPositions));
  return { ...verdict, win_chance: chanceOf(inquiry) };
}

/** Only the chance of winning, for a second core to work on while `solve` goes on with `chance: false`. */
export function solveChance(program: Program, options: SolveOptions): Verdict["win_chance"] {
  const { now, seconds = DEFAULT_SECONDS, mostPositions = MOST_POSITIONS } = options;
  const budget = new Budget(now, now() + seconds * 1000).share(0.95);
  const inquiry = attempt(() => new Inquiry(program, budget));
  if (!inquiry) return { low: 0, high: 1 };
  attempt(() => {
    attempt(() => seekWin(inquiry, budget.share(0.1)));
    if (!inquiry.witnessOf(inquiry.wins)) attempt(() => explorer(inquiry)(budget.share(0.4)));
    narrowChance(inquiry, budget, mostPositions);
  });
  return chanceOf(inquiry);
}
