import type { Timeline } from "@casewright/engine/debug";
import type { View } from "@casewright/engine/play";
import type { Address } from "@casewright/schemas";
import { create } from "zustand";
import type { Remark } from "./remarks";

export type RecordAt = Pick<Address, "table" | "index">;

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
  dialog?: { name: "saves" | "keep" } | { name: "play-from"; at?: RecordAt };
}

export const usePlaytest = create<Playtest>(() => ({
  tab: "game",
  playerMode: false,
  watched: [],
}));

export const useSession = () => usePlaytest((state) => state.session);
export const getSession = () => usePlaytest.getState().session;
export const showTab = (tab: Playtest["tab"]) => usePlaytest.setState({ tab });
export const showDialog = (dialog: Playtest["dialog"]) => usePlaytest.setState({ dialog });
export const closeDialog = () => showDialog(undefined);
export const resetPlaytest = () => usePlaytest.setState(usePlaytest.getInitialState(), true);
