/** What the player's window holds, and all that can be done to it. */
import { type Fault, toFileName } from "@casewright/engine/files";
import type { Game } from "@casewright/engine/play";
import type { Party } from "@casewright/engine/player";
import { create } from "zustand";
import { download } from "../ui/download";
import { language, scenario, t } from "./edition";
import { loadSession, newSession, type Session, saveText, sessionOf } from "./session";
import { keep, recall } from "./storage";

interface Player {
  session?: Session;
  /** `recap` is the game, under a reminder of how it stands. */
  screen: "title" | "recap" | "game" | "ending";
  /** Whether the latest step is in the browser's storage, only in a downloaded file, or nowhere. */
  kept: "browser" | "file" | "nowhere";
  /** A game that waits for leave to replace the one in progress. */
  successor?: Session & { changed?: boolean };
  notice?: string;
}

/** Local files may all share one storage, and two authors may have picked one id. */
const AUTOSAVE = `casewright-save ${scenario.id} ${scenario.title}`;
const ENDINGS = `casewright-endings ${scenario.id} ${scenario.title}`;

function autosaved(): Pick<Player, "session" | "notice"> {
  const text = recall(AUTOSAVE);
  if (text === undefined) return {};
  try {
    const session = loadSession(scenario, text);
    return { session, notice: session.changed ? t("changed") : undefined };
  } catch {
    return { notice: t("badAutosave") };
  }
}

export const usePlayer = create<Player>(() => ({
  screen: "title",
  kept: "browser",
  ...autosaved(),
}));
const { getState, setState } = usePlayer;

function goOn(session: Session, notice?: string, screen: Player["screen"] = "game"): void {
  const ending = session.view.ending?.id;
  if (ending) keep(ENDINGS, [...new Set([...endingsSeen(), ending])].join(" "));
  const kept = keep(AUTOSAVE, saveText(session)) ? "browser" : "nowhere";
  setState({ session, kept, notice, screen, successor: undefined });
}

export function step(act: (game: Game) => void): void {
  const { session } = getState();
  if (!session) return;
  act(session.game);
  goOn(sessionOf(session.game, session.seen, session.met));
}

export function acceptSuccessor(): void {
  const { successor } = getState();
  if (successor) goOn(successor, successor.changed ? t("changed") : undefined, resumed(successor));
}

function propose(successor: Player["successor"]): void {
  const { session } = getState();
  setState({ successor });
  if (!session || !inProgress(session)) acceptSuccessor();
}

const inProgress = ({ view }: Session) => !view.ending && view.turn > 0;

const resumed = (session: Session) => (inProgress(session) ? "recap" : "game");

export const resume = (session: Session) =>
  setState({ screen: resumed(session), notice: undefined });

/** Over all the games played in this browser. */
export const endingsSeen = () => recall(ENDINGS)?.split(" ") ?? [];

export const begin = (party: Party) => propose(newSession(scenario, party));

export function loadText(text: string): void {
  try {
    propose(loadSession(scenario, text));
  } catch (fault) {
    setState({ notice: (fault as Fault).data.cause[language] });
  }
}

export function downloadSave(): void {
  const { session, kept } = getState();
  if (!session) return;
  const name = `${toFileName(scenario.title)} - ${t("saveName", { turn: session.view.turn })}.json`;
  download(name, saveText(session));
  if (kept === "nowhere") setState({ kept: "file" });
}

addEventListener("beforeunload", (event) => {
  const { session, kept } = getState();
  if (kept === "nowhere" && session && inProgress(session)) event.preventDefault();
});

// A window left behind would otherwise save its older game over the newer one.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== AUTOSAVE || newValue === null || getState().kept !== "browser") return;
  setState({ ...autosaved(), screen: "title", notice: t("elsewhere") });
});
