/**
 * Bounds the chance of winning from above, by that of a player who knows beforehand how each check
 * that can be tried only so often will go, and who then plays the relaxation.
 */
import { ARRIVED, type Op } from "../../program";
import { attempt, type Budget } from "../model/budget";
import type { Inquiry } from "../stages/inquiry";
import { type Luck, mostOf } from "./luck";

/** A case less likely than this is counted as won. */
const NEGLIGIBLE = 1e-5;

export function upperBound({ board }: Inquiry, luck: Luck, budget: Budget): number {
  const start = board.goTo(board.origin);
  start.set(ARRIVED, 1);
  let lost = 0;

  /** Adds up the ways to lose in one case: some checks have failed, and all others but `open` succeed. */
  const weigh = (chance: number, failed: Op[], open: Op[]): void => {
    const loses = (failing: Op[]) => !luck.winsDespite(start, [...failed, ...failing]);
    if (chance < NEGLIGIBLE || !loses(open)) return;
    const without = (some: Op[]) => {
      const left = new Set(some);
      return open.filter((op) => !left.has(op));
    };
    // Every win passes one of the cut. The cases are told apart by the first of them that succeeds.
    const cut = without(mostOf(open, (spared) => loses(without(spared)), budget));
    const odds = cut.map((op) => luck.odds.get(op) as number);
    const allFail = (count: number) =>
      odds.slice(0, count).reduce((all, one) => all * (1 - one), chance);
    lost += allFail(cut.length);
    for (const [at, op] of cut.entries()) {
      luck.crucial.add(op);
      const before = cut.slice(0, at);
      weigh(allFail(at) * (odds[at] as number), [...failed, ...before], without([...before, op]));
    }
  };
  attempt(() => weigh(1, [], luck.chancy));
  return 1 - lost;
}
