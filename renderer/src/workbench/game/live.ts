import { currentRoom } from "@casewright/engine/play";
import { partyInProgram } from "@casewright/engine/player";
import { type Program, placeId } from "@casewright/engine/program";
import { useEffect } from "react";
import { runInSlices } from "../../ui/run-in-slices";
import { showLiveGame } from "../overlay";
import { useChecked } from "../problems";
import { compiling, isCompiledFrom, playableScenario } from "./program";
import { withTimeline } from "./session";
import { useSession } from "./store";

/** So that a game that is slow to replay is replayed when typing pauses, and a short one at once. */
let lastReplayMs = 0;
const PAUSE_PER_REPLAY = 4;

/** While mounted, the game is played again on each edit that leaves the scenario free of errors. */
export function useLiveReplay(): void {
  const checked = useChecked();
  const timeline = useSession()?.timeline;
  useEffect(() => {
    const scenario = checked && playableScenario();
    if (!scenario || !timeline || isCompiledFrom(timeline.program, scenario)) return undefined;
    const replay = (program: Program) => {
      const began = performance.now();
      withTimeline((current) => current.recompile(program));
      lastReplayMs = performance.now() - began;
    };
    let timer: number | undefined;
    const work = compiling(scenario, partyInProgram(timeline.program));
    const cancel = runInSlices(work.rest(), (program) => {
      timer = window.setTimeout(replay, lastReplayMs * PAUSE_PER_REPLAY, program);
    });
    return () => {
      cancel();
      clearTimeout(timer);
    };
  }, [checked, timeline]);
}

/** While mounted, the map shows the game. */
export function useMapFollowing(): void {
  const session = useSession();
  const [view, timeline] = [session?.view, session?.timeline];
  useEffect(() => {
    if (!view || !timeline) return;
    const { program, state } = timeline.game;
    const places = new Map<string, string | null>();
    for (const [id, { slot }] of program.things) {
      const place = state.get(slot);
      if (place !== program.slots.at(slot).initial) places.set(id, placeId(program, place));
    }
    showLiveGame({ location: currentRoom(state).record.id, places });
  }, [view, timeline]);
  useEffect(() => () => showLiveGame(undefined), []);
}
