/** Bounds on the chance of winning, for scenarios with too many positions to list. */
import { ARRIVED, type Op } from "../../program";
import { clampBonus, successChance } from "../../rules";
import { attempt, type Budget } from "../budget";
import type { Inquiry } from "../inquiry";
import { runsOnce } from "../model/losses";
import { guardsOf } from "../model/survey";
import { lineTo, type Position, type Turn } from "../search/board";
import { forEachOutcome } from "../search/outcomes";
import { moveFor } from "../search/plans";

/** Checks that cannot all fail on the way to a win, with none to spare; empty if bounds show no such set. */
export function bottleneck(inquiry: Inquiry, budget: Budget): Op[] {
  const { board, relaxation } = inquiry;
  const start = board.goTo(board.origin);
  start.set(ARRIVED, 1);
  const failing = new Set(relaxation.graph.successes.keys());
  const blocks = () =>
    relaxation.spread(start, inquiry.goalFor(inquiry.wins), failing) === undefined;
  if (!blocks()) return [];
  for (const check of [...failing]) {
    if (budget.left <= 0) break;
    failing.delete(check);
    if (!blocks()) failing.add(check);
  }
  return [...failing];
}

/** No play does better than getting one of these checks to succeed. */
export function ceiling({ survey }: Inquiry, checks: Op[]): number {
  let allFail = checks.length > 0 ? 1 : 0;
  for (const check of checks) {
    const [owner, ...others] = survey.owners.get(check) ?? [];
    const once =
      owner &&
      !("op" in owner) &&
      others.length === 0 &&
      runsOnce(survey, guardsOf(owner), owner.body);
    if (check.op !== "check" || !once) return 1;
    const bonus = check.roll.bonus.reduce(
      (sum, { test, add }) => sum + (test.op === "const" && test.value ? add : Math.max(0, add)),
      0,
    );
    allFail *=
      (1 - successChance({ ...check.roll, bonus: clampBonus(bonus) })) ** (check.push ? 2 : 1);
  }
  return 1 - allFail;
}

type Crowd = Map<string, { position: Position; chance: number }>;

const NEGLIGIBLE = 1e-7;
const LARGEST_CROWD = 3000;
const weight = (crowd: Crowd) => [...crowd.values()].reduce((sum, { chance }) => sum + chance, 0);
const likeliestFirst = (crowd: Crowd) => [...crowd].sort((a, b) => b[1].chance - a[1].chance);

/**
 * The best play does at least as well as this one: follow a winning line whatever the dice do,
 * try the last command again if the next is refused, and failing that find a new line.
 */
export function followLine(inquiry: Inquiry, win: Position, budget: Budget): number {
  const { board, exactLens: lens } = inquiry;
  let won = 0;
  const join = (crowd: Crowd, position: Position, chance: number) => {
    const key = lens.keyOf(board.state.values);
    const known = crowd.get(key);
    crowd.set(key, {
      position: known?.position ?? position,
      chance: chance + (known?.chance ?? 0),
    });
  };

  const play = (from: Position, chance: number, turn: Turn, into: Crowd) => {
    const state = board.goTo(from);
    const move = moveFor(state, turn);
    if (turn.move && !move) return false;
    forEachOutcome(state, { lens }, move, budget, ({ forks, picks }) => {
      let share = chance;
      for (const { options, taken } of forks) {
        const planned = Math.max(
          0,
          options.findIndex(({ pick }) => turn.picks.includes(pick)),
        );
        share *= options[taken]?.chance ?? Number(taken === planned);
      }
      if (share < NEGLIGIBLE) return;
      const position = board.capture(move, picks);
      if (inquiry.isWin(position.ending)) won += share;
      else if (position.ending === 0) join(into, position, share);
    });
    return true;
  };

  const strays: Crowd[] = [];
  const follow = (first: Crowd, line: Turn[]) => {
    let crowd = first;
    for (const [step, turn] of line.entries()) {
      const [onward, astray] = [new Map(), new Map()] as [Crowd, Crowd];
      while (crowd.size > 0) {
        const again: Crowd = new Map();
        for (const [key, { position, chance }] of likeliestFirst(crowd).slice(0, LARGEST_CROWD)) {
          if (play(position, chance, turn, onward)) continue;
          const last = line[step - 1];
          const diced =
            last?.move &&
            last.move.kind !== "exit" &&
            last.picks.length > 0 &&
            position.depth < win.depth * 3;
          if (!diced || !play(position, chance, last, again)) {
            astray.set(key, { position, chance: chance + (astray.get(key)?.chance ?? 0) });
          }
        }
        crowd = again;
      }
      if (astray.size > 0) strays.push(astray);
      crowd = onward;
    }
    if (crowd.size > 0) strays.push(crowd);
  };

  attempt(() => {
    follow(new Map([["", { position: board.origin, chance: 1 }]]), lineTo(win));
    for (;;) {
      budget.check();
      const crowd = strays.sort((a, b) => weight(a) - weight(b)).pop();
      const [key, leader] = (crowd && likeliestFirst(crowd)[0]) ?? [];
      if (!crowd || !leader) return;
      const end = inquiry.seek(leader.position, inquiry.wins, budget);
      if (end) follow(crowd, lineTo(end).slice(leader.position.depth));
      else if (crowd.delete(key as string) && crowd.size > 0) strays.push(crowd);
    }
  });
  return Math.min(1, won);
}
