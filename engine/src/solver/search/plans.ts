import type { Step, Walkthrough } from "@casewright/schemas";
import { resolveCommand, runWalkthrough, type State } from "../../play";
import { castOf, LOCATION, type Move } from "../../program";
import type { Budget } from "../model/budget";
import { type Board, lineTo, type Position, type Turn } from "./board";
import { ForkingTable, type Manner } from "./outcomes";

/** The move that the turn's command means now: an event's page may have changed. */
export function moveFor(state: State, { move, picks }: Turn): Move | undefined {
  if (!move) return undefined;
  const { members } = state.program;
  const names =
    members.length > 1 ? [picks[0], ...members.map(({ record }) => record.id)] : [undefined];
  for (const who of new Set(names)) {
    const resolution = resolveCommand(state, { ...move.command, who: who as string | undefined });
    if ("move" in resolution) return resolution.move;
  }
  return undefined;
}

/** Repeats a turn as nearly as the position allows; undefined if its command is refused. */
export function replay(board: Board, from: Position, turn: Turn, manner: Manner = {}) {
  const state = board.goTo(from);
  const move = moveFor(state, turn);
  if (turn.move && !move) return undefined;
  const table = new ForkingTable(state, manner, (options, depth) =>
    Math.max(
      0,
      options.findIndex(({ pick }) => pick === turn.picks[depth]),
    ),
  );
  table.play(move);
  return { position: board.capture(move, table), table };
}

/** Repeats the turns until the game ends, passing over those that are refused. */
export function resume(board: Board, from: Position, turns: Turn[], manner?: Manner): Position {
  let position = from;
  for (const turn of turns) {
    if (position.ending !== 0) break;
    position = replay(board, position, turn, manner)?.position ?? position;
  }
  return position;
}

const LOOPS_TRIED = 3;

const sameTurn = (a: Turn, b: Turn | undefined) =>
  a.move === b?.move && a.picks.join() === b?.picks.join();

/** Drops every step, and every round trip, without which the line still arrives. */
export function shorten(
  board: Board,
  end: Position,
  manner: Manner,
  arrived: (position: Position, state: State) => boolean,
  budget: Budget,
): Position {
  let line = lineTo(end);
  const skipping = (from: number, to: number) => {
    let position = line[from - 1] as Position;
    for (let at = to; at < line.length && position.ending === 0; at++) {
      const next = replay(board, position, line[at] as Position, manner)?.position;
      if (!next) break;
      if (arrived(next, board.state)) return lineTo(next);
      position = next;
    }
    return undefined;
  };

  for (let length = Infinity; line.length < length; ) {
    length = line.length;
    const rooms = line.map((position) => board.goTo(position).get(LOCATION));
    for (let from = line.length - 2; from >= 1 && budget.left > 0; from--) {
      // Dropping any one of a run of equal steps comes to the same.
      if (
        sameTurn(line[from] as Turn, line[from + 1]) &&
        sameTurn(line[from] as Turn, line[from + 2])
      )
        continue;
      const returns = rooms.flatMap((room, at) =>
        at > from && room === rooms[from - 1] ? at + 1 : [],
      );
      for (const to of [...returns.slice(0, LOOPS_TRIED).reverse(), from + 1]) {
        const shorter = to < line.length && from < line.length && skipping(from, to);
        if (!shorter) continue;
        line = shorter;
        rooms.splice(from, to - from);
        break;
      }
    }
  }
  return line.at(-1) as Position;
}

/** The commit that led to the position, with every roll forced. */
export function stepTo(board: Board, position: Position): Step {
  const {
    rolls = [],
    answers = [],
    actor,
  } = replay(board, position.parent as Position, position)?.table ?? {};
  const ending = board.state.program.endings[position.ending - 1]?.id;
  return {
    ...(position.move?.command ?? { do: "start" }),
    ...(actor && { who: actor.record.id }),
    ...(rolls.length > 0 && { rolls }),
    ...(answers.length > 0 && { choose: answers }),
    ...(ending !== undefined && { ending }),
  };
}

/** Writes the line out, and has the real game play it. */
export function walkthroughTo(board: Board, end: Position, name: string): Walkthrough {
  const { program } = board.state;
  const steps = lineTo(end)
    .map((position) => stepTo(board, position))
    .filter(
      (step, _, { length }) => length === 1 || step.do !== "start" || Object.keys(step).length > 1,
    );

  const walkthrough = { name, ...castOf(program), steps };
  const { passed, game } = runWalkthrough(program, walkthrough);
  const { values } = board.goTo(end);
  if (!passed || game.state.values.some((value, slot) => value !== values[slot])) {
    throw new Error(`The solver's walkthrough "${name}" does not replay`);
  }
  return walkthrough;
}
