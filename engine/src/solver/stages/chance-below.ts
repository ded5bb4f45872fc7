/**
 * Bounds the chance of winning from below, by the worth of one way to play. It adds up only real
 * outcomes that win, and counts all that it does not follow as lost.
 */
import { attempt, type Budget } from "../model/budget";
import { lineTo, type Position, type Turn } from "../search/board";
import { forEachOutcome } from "../search/outcomes";
import { moveFor } from "../search/plans";
import type { Inquiry } from "./inquiry";

interface Player {
  position: Position;
  chance: number;
}

/** The positions that the dice have spread a game over, by how they look. */
type Crowd = Map<string, Player>;

/** A crowd and the step of the line that it has come to. One with no line needs a new one. */
interface Cohort {
  crowd: Crowd;
  weight: number;
  line: Turn[];
  step: number;
}

const NEGLIGIBLE = 1e-7;
/** The less likely are left for later, so that running out of time costs little. */
const LARGEST_CROWD = 150;

const MOST_TRIES = 40;

const likeliestFirst = (crowd: Crowd) => [...crowd].sort((a, b) => b[1].chance - a[1].chance);

function join(crowd: Crowd, key: string, { position, chance }: Player): void {
  const known = crowd.get(key);
  crowd.set(key, { position: known?.position ?? position, chance: chance + (known?.chance ?? 0) });
}

/** A line that wins against bad dice is likely to win with any. */
export function safestWin(inquiry: Inquiry, from: Position, budget: Budget) {
  for (const fortune of ["bad", "middling", undefined] as const) {
    const share = budget.share(fortune ? 0.4 : 1);
    const win = attempt(() => inquiry.seek(from, inquiry.wins, share, 0, { fortune }));
    if (win) return win;
  }
  budget.check();
  return undefined;
}

/**
 * A chance that the best play matches or beats: that of following a winning line whatever the dice
 * do, trying the last roll again if the next command is refused, and failing that finding a new line.
 */
export function followLine(inquiry: Inquiry, win: Position, budget: Budget): number {
  const { board, exactSlice: slice } = inquiry;
  const cohorts: Cohort[] = [];
  let won = 0;

  const postpone = (crowd: Crowd, line: Turn[] = [], step = 0) => {
    if (crowd.size === 0) return;
    const cohort = cohorts.find(
      (other) => line.length > 0 && other.line === line && other.step === step,
    ) ?? { crowd: new Map(), weight: 0, line, step };
    if (cohort.weight === 0) cohorts.push(cohort);
    for (const [key, player] of crowd) {
      join(cohort.crowd, key, player);
      cohort.weight += player.chance;
    }
  };

  const play = ({ position: from, chance }: Player, turn: Turn, into: Crowd) => {
    const state = board.goTo(from);
    const move = moveFor(state, turn);
    if (turn.move && !move) return false;
    forEachOutcome(state, { slice }, move, budget, (table) => {
      let share = chance;
      for (const { options, taken } of table.forks) {
        const planned = Math.max(
          0,
          options.findIndex(({ pick }) => turn.picks.includes(pick)),
        );
        share *= options[taken]?.chance ?? Number(taken === planned);
      }
      if (share < NEGLIGIBLE) return;
      const position = board.capture(move, table);
      if (inquiry.isWin(position.ending)) won += share;
      else if (position.ending === 0)
        join(into, slice.keyOf(state.values), { position, chance: share });
    });
    return true;
  };

  const follow = (first: Crowd, line: Turn[], from: number) => {
    let crowd = first;
    for (let step = from; step < line.length; step++) {
      const last = line[step - 1];
      const retry =
        last?.move && last.move.kind !== "exit" && last.picks.length > 0 ? last : undefined;
      const [onward, astray, later] = [new Map(), new Map(), new Map()] as [Crowd, Crowd, Crowd];
      for (let tries = 0; crowd.size > 0; tries++) {
        const again: Crowd = new Map();
        for (const [rank, [key, player]] of likeliestFirst(crowd).entries()) {
          if (rank >= LARGEST_CROWD) join(later, key, player);
          else if (play(player, line[step] as Turn, onward)) continue;
          else if (!retry || tries > MOST_TRIES || !play(player, retry, again))
            join(astray, key, player);
        }
        crowd = again;
      }
      postpone(later, line, step);
      postpone(astray);
      crowd = onward;
    }
    postpone(crowd);
  };

  attempt(() => {
    follow(new Map([["", { position: board.origin, chance: 1 }]]), lineTo(win), 0);
    for (;;) {
      budget.check();
      const {
        crowd,
        line = [],
        step = 0,
      } = cohorts.sort((a, b) => a.weight - b.weight).pop() ?? {};
      const [key, leader] = (crowd && likeliestFirst(crowd)[0]) ?? [];
      if (!crowd || !leader) return;
      const end = line.length > 0 ? undefined : safestWin(inquiry, leader.position, budget);
      if (end) follow(crowd, lineTo(end).slice(leader.position.depth), 0);
      else if (line.length > 0) follow(crowd, line, step);
      else if (crowd.delete(key as string)) postpone(crowd);
    }
  });

  return Math.min(1, won);
}
