/** Which rolls a win hangs on, as the relaxation sees it. */
import type { State } from "../../play";
import { bodiesOf, type Op } from "../../program";
import { clampBonus, successChance } from "../../rules";
import type { Budget } from "../model/budget";
import { runsOnce } from "../model/repeats";
import { guardsOf, type Root, type Survey } from "../model/survey";
import type { Inquiry } from "../stages/inquiry";

/** The op, each op round it, and last their root; undefined if it runs from several places. */
function chainOf(survey: Survey, op: Op): (Op | Root)[] | undefined {
  const chain: (Op | Root)[] = [op];
  for (let part = chain[0]; part && "op" in part; part = chain.at(-1)) {
    const [owner, ...others] = survey.owners.get(part) ?? [];
    if (!owner || others.length > 0 || chain.includes(owner)) return undefined;
    chain.push(owner);
  }
  return chain;
}

/** The most times that a game can run the op. */
function triesOf(survey: Survey, op: Op): number {
  const chain = chainOf(survey, op) ?? [];
  const runs = chain.flatMap((part, at) => ("op" in part && part.op === "each" ? at : []));
  // A member's run may be cut short, so only a list outside it is sure to get to its end.
  const isSpent = chain.some((owner, at) => {
    if (at <= (runs.at(-1) ?? 0)) return false;
    if (!("op" in owner)) return runsOnce(survey, guardsOf(owner), owner.body);
    const list = bodiesOf(owner).find((body) => body.includes(chain[at - 1] as Op)) ?? [];
    if (owner.op === "if") return list === owner.then && runsOnce(survey, [owner.test], list);
    const option = owner.op === "choice" && owner.options.find(({ then }) => then === list);
    return !!option && runsOnce(survey, [option.need], list);
  });
  return isSpent ? survey.program.members.length ** runs.length : Infinity;
}

/** No play gives a better chance that the op ever succeeds. */
function bestOddsOf(survey: Survey, op: Op): number {
  if (op.op !== "check" || op.rolls.some(({ varies }) => varies)) return 1;
  const misses = op.rolls.map((roll) => {
    const dice = roll.bonus.reduce(
      (sum, { test, add }) => sum + (test.op === "const" && test.value ? add : Math.max(0, add)),
      0,
    );
    return 1 - successChance({ ...roll, bonus: clampBonus(dice) });
  });
  const least = Math.min(...misses);
  const first = op.by === "any" ? misses.reduce((all, one) => all * one) : least;
  const tries = triesOf(survey, op);
  return tries === Infinity ? 1 : 1 - (first * (op.push ? least : 1)) ** tries;
}

export class Luck {
  /** For each check and blow that can bear on a win. */
  readonly odds: Map<Op, number>;
  /** Those of fights, where each failure costs dearly. */
  readonly perils: Op[];
  /** Those that some win was found to hang on. */
  readonly crucial = new Set<Op>();

  constructor(private readonly inquiry: Inquiry) {
    const { survey, relaxation } = inquiry;
    const rolls = [...relaxation.graph.successes.keys()];
    this.odds = new Map(rolls.map((op) => [op, bestOddsOf(survey, op)]));
    this.perils = rolls.filter((op) => {
      const root = chainOf(survey, op)?.at(-1);
      return op.op === "blow" || (root && "hold" in root && root.hold);
    });
  }

  /** Those that can fail for good, the least likely first. */
  get chancy(): Op[] {
    const odds = (op: Op) => this.odds.get(op) as number;
    return [...this.odds.keys()].filter((op) => odds(op) < 1).sort((a, b) => odds(a) - odds(b));
  }

  winsDespite(state: State, failing: Op[]): boolean {
    const { inquiry } = this;
    return (
      inquiry.relaxation.spread(state, inquiry.goalFor(inquiry.wins), { failing }) !== undefined
    );
  }

  /** As many rolls as a win from here can do without: first fights, then what can be tried but once. */
  needless(state: State, budget: Budget): Op[] {
    const all = [...this.odds.keys()];
    if (this.winsDespite(state, all)) return all;
    const perils = this.winsDespite(state, this.perils) ? this.perils : [];
    const failing = mostOf(
      this.chancy,
      (some) => this.winsDespite(state, [...perils, ...some]),
      budget,
    );
    const others = all.filter((op) => this.odds.get(op) === 1);
    return [
      ...perils,
      ...failing,
      ...(this.winsDespite(state, [...failing, ...others]) ? others : []),
    ];
  }
}

/** A subset that fits, and to which none of the others can be added. It prefers the earlier ones. */
export function mostOf<One>(all: One[], fits: (some: One[]) => boolean, budget: Budget): One[] {
  let taken: One[] = [];
  const add = (some: One[]): void => {
    budget.check();
    if (fits([...taken, ...some])) taken = [...taken, ...some];
    else if (some.length > 1)
      for (const half of [some.slice(0, some.length >> 1), some.slice(some.length >> 1)]) add(half);
  };
  add(all);
  return taken;
}
