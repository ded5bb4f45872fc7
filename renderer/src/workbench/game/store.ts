import type { View } from "@casewright/engine/play";
import type { Timeline } from "@casewright/engine/playtest";
import type { RecordAt } from "../features";
import { projectStore } from "../open-project";

/** Talk around the game. It is no part of the save, and goes back and forward with its moment. */
export interface Remark {
  id: number;
  role: "player" | "keeper";
  text: string;
  /** The key of the moment that it follows. */
  moment: number;
  /** How many of that moment's entries came before it, if a question was open then. */
  midway?: number;
  /** For a player's words, the key of the moment that they led to. */
  ledTo?: number;
}

export interface Session {
  /** It changes in place: `view` is replaced whenever it has. */
  timeline: Timeline;
  view: View;
  remarks: Remark[];
  /** Differs for each new game. */
  serial: number;
  /** The walkthrough of the project that this game was opened from, or kept as. */
  file?: string;
}

interface Playtest {
  session?: Session;
  /** The last game that a restart or a load replaced. */
  former?: Session;
  tab: "game" | "state" | "why";
  /** Shows only what a player would see. */
  playerMode: boolean;
  /** The `valueKey` of each value that stays in sight beside the game. */
  watched: string[];
  /** The log entry that the log panel points at. */
  markedEntry?: { id: number };
  dialog?: { name: "saves" | "keep" | "party" } | { name: "play-from"; at?: RecordAt };
}

export const usePlaytest = projectStore<Playtest>(() => ({
  tab: "game",
  playerMode: false,
  watched: [],
}));

export const useSession = () => usePlaytest((state) => state.session);
export const getSession = () => usePlaytest.getState().session;
export const showTab = (tab: Playtest["tab"]) => usePlaytest.setState({ tab });
export const showGameDialog = (dialog: Playtest["dialog"]) => usePlaytest.setState({ dialog });
export const closeGameDialog = () => showGameDialog(undefined);
