import type { OfferView, PlayerEntry } from "@casewright/engine/play";
import { type Command, type Language, translatorOf } from "@casewright/schemas";
import { createContext, type ReactNode, use } from "react";
import { MESSAGES } from "./messages";

/** What a host such as the editor's debugger adds to the game. */
export interface Trimmings {
  /** Under each turn of the story. */
  turn?: (turn: number) => ReactNode;
  /** Beside each line of the story. */
  entry?: (entry: PlayerEntry) => ReactNode;
  /** Beside the name of a location, item, person, event or clue. */
  record?: (id: string) => ReactNode;
  /** After the reason why something is blocked. */
  blocked?: (offer: OfferView) => ReactNode;
}

export interface PlayHost {
  /** Of the program's own words. */
  language: Language;
  /** Takes a path as the scenario has it. */
  assetUrl: (path: string) => string | undefined;
  onCommand: (command: Command) => void;
  onAnswer: (answer: string) => void;
  /** A member's private handout, where the host may show it. */
  handoutOf?: (member: string) => string | undefined;
  /** The id of the member who does what needs no roll. */
  actor?: string;
  trimmings?: Trimmings;
}

export const PlayContext = createContext<PlayHost | undefined>(undefined);

export function usePlay() {
  const host = use(PlayContext);
  if (!host) throw new Error("Play components must stand inside <Play> or a PlayContext");
  return { ...host, t: translatorOf(MESSAGES, () => host.language) };
}
