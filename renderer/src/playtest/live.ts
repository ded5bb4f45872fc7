import { currentRoom } from "@casewright/engine/play";
import { placeId } from "@casewright/engine/program";
import { useEffect, useLayoutEffect } from "react";
import { showLiveGame } from "../map/overlay";
import { useChecked } from "../problems";
import { playableScenario, programFor } from "./program";
import { withTimeline } from "./session";
import { useSession } from "./store";

/** While mounted, the game is played again on each edit that leaves the scenario free of errors. */
export function useLiveReplay(): void {
  const checked = useChecked();
  const timeline = useSession()?.timeline;
  useLayoutEffect(() => {
    const scenario = checked && playableScenario();
    if (!scenario || !timeline) return;
    const program = programFor(scenario, timeline.program.investigator.id);
    if (program !== timeline.program) withTimeline(() => timeline.recompile(program));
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
