import type { EndpointInfo, KeeperTurn } from "@casewright/engine/keeper";
import type { Bookmark } from "@casewright/engine/playtest";
import type { Summary } from "@casewright/schemas";
import { projectStore } from "../../workbench";

/** A turn of free text, and where in which game it stands. */
export interface TurnRecord {
  id: number;
  /** It changes in place: the store is set anew whenever it has. */
  turn: KeeperTurn;
  game: number;
  /** Where it began, and where it has got to. */
  from: Bookmark;
  to: Bookmark;
  /** The id of the player's words among the remarks. */
  remark: number;
}

/** Something that a player tried, and that the scenario has nothing for. */
export interface Unmet {
  words: string;
  location: string;
}

interface KeeperState {
  endpoint: EndpointInfo | null;
  settingUp: boolean;
  /** The latest, for the author's trace. */
  turns: TurnRecord[];
  /** The turn that is running, or that failed and can be retried. */
  open?: { record: TurnRecord; fault?: string };
  /** The referee's summaries as they stood at a moment, so that they go back with the game. */
  summaries: { game: number; moment: number; all: readonly Summary[] }[];
  unmet: Unmet[];
}

export const useKeeper = projectStore<KeeperState>(() => ({
  endpoint: null,
  settingUp: false,
  turns: [],
  summaries: [],
  unmet: [],
}));

export const setUpKeeper = () => useKeeper.setState({ settingUp: true });

const UNMET_KEPT = 200;

export const noteUnmet = (tried: Unmet) =>
  useKeeper.setState(({ unmet }) => ({
    unmet: [
      ...unmet.filter(
        ({ words, location }) => words !== tried.words || location !== tried.location,
      ),
      tried,
    ].slice(-UNMET_KEPT),
  }));
