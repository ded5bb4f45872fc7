/** What other features lay over the map and the story view. None of it is in the document. */

import { shallow } from "zustand/shallow";
import { projectStore } from "./open-project";

export interface LiveGame {
  /** The player's location, which the map keeps in view. */
  location: string;
  /** Where items and people are now. Any that is left out is where it starts. */
  places: ReadonlyMap<string, string | null>;
}

export interface OutOfReach {
  /** Of locations, facts, beats and endings, and of pages as `EVENT#2`. */
  ids: ReadonlySet<string>;
  /** The scenario has changed since they were found. */
  stale: boolean;
}

/** By location: the share of simulated tables that came there. */
export type Visits = ReadonlyMap<string, number>;

export const useOverlay = projectStore<{
  live?: LiveGame;
  unreachable?: OutOfReach;
  visits?: Visits;
}>(() => ({}));

/** Keeps the old `places` if nothing has moved, since new ones make the map work out its cards again. */
export const showLiveGame = (live: LiveGame | undefined) =>
  useOverlay.setState(({ live: old }) => ({
    live: live && old && shallow(live.places, old.places) ? { ...live, places: old.places } : live,
  }));

export const showVisits = (visits: Visits | undefined) => useOverlay.setState({ visits });

export const showUnreachable = (unreachable: OutOfReach | undefined) =>
  useOverlay.setState({ unreachable });
