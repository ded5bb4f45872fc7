import type { Step } from "@casewright/schemas";
import { currentRoom, type Game, loadGame, playStep, saveGame } from "../play";
import { clockOf } from "./upcoming";

/** A step; or time to be passed somehow until that value of the clock, ending at that location. */
export type HintLine = { step: Step } | { until: number; at: string };

/** A solver lets the clock run by walking to and fro. A keeper needs only to know until when. */
export function hintLines(game: Game, steps: readonly Step[]): HintLine[] {
  const { game: copy } = loadGame(game.program, {
    ...saveGame(game),
    events: [],
    pending: undefined,
  });
  const here = () => currentRoom(copy.state).record.id;
  const counts = new Map<string, number>();
  let deeds = 0;
  const played = steps.map((step) => {
    const isWalk = step.do === "go" && !step.choose;
    // The same for a walk that is made again before anything else is done.
    const key = isWalk ? `${deeds} ${here()} ${step.to}` : `${deeds++}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    playStep(copy, step);
    return { step, key, until: clockOf(copy), at: here() };
  });
  const isPacing = (position: number) => (counts.get(played[position]?.key ?? "") ?? 0) > 1;
  return played.flatMap(({ step, until, at }, position): HintLine | [] => {
    if (!isPacing(position) || until === undefined) return { step };
    return isPacing(position + 1) ? [] : { until, at };
  });
}
