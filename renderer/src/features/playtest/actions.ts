import { transcript } from "@casewright/engine/debug";
import type { PlainKey } from "@casewright/schemas";
import {
  Eye,
  FileText,
  Footprints,
  History,
  MapPin,
  RotateCcw,
  Save,
  Undo2,
  Users,
} from "lucide-react";
import { getLanguage } from "../../i18n";
import { download } from "../../ui/download";
import {
  type Action,
  getSelection,
  getSession,
  showGameDialog,
  usePlaytest,
} from "../../workbench";
import { placedRemarks } from "../../workbench/game/remarks";
import { stepBy } from "../../workbench/game/session";
import { restart } from "../../workbench/game/start";
import { t } from "./messages";

function exportTranscript(): void {
  const session = getSession();
  if (!session) return;
  const remarks = placedRemarks(session).map(({ after, role, text }) => ({
    after,
    text: role === "player" ? `> ${text}` : text,
  }));
  const forKeeper = !usePlaytest.getState().playerMode;
  const text = transcript(session.timeline.game, getLanguage(), { forKeeper, remarks });
  download(t("transcriptFile", { title: session.view.title }), text);
}

/** Each serves the palette, and the pane's toolbar or menu. */
export function playtestActions() {
  const action = (name: PlainKey<typeof t>, rest: Omit<Action, "id" | "label" | "group">) =>
    ({ id: `playtest.${name}`, label: t(name), group: "play", ...rest }) satisfies Action;
  const enabled = () => getSession() !== undefined;
  return {
    restart: action("restart", { icon: RotateCcw, keys: "shift+f5", run: () => restart() }),
    back: action("back", {
      icon: Undo2,
      keys: "f7",
      run: () => stepBy(-1),
      enabled: () => (getSession()?.timeline.played.length ?? 0) > 1,
    }),
    playerMode: action("playerMode", {
      icon: Eye,
      run: () =>
        usePlaytest.setState(({ playerMode }) => ({ playerMode: !playerMode, tab: "game" })),
    }),
    playFrom: action("playFrom", {
      icon: MapPin,
      run: () => showGameDialog({ name: "play-from", at: getSelection() ?? undefined }),
    }),
    party: action("party", { icon: Users, run: () => showGameDialog({ name: "party" }) }),
    former: action("backToFormer", {
      icon: History,
      enabled: () => usePlaytest.getState().former !== undefined,
      run: () =>
        usePlaytest.setState(({ session, former }) => ({ session: former, former: session })),
    }),
    saves: action("saves", { icon: Save, enabled, run: () => showGameDialog({ name: "saves" }) }),
    keep: action("keep", {
      icon: Footprints,
      enabled,
      run: () => showGameDialog({ name: "keep" }),
    }),
    transcript: action("transcript", { icon: FileText, enabled, run: exportTranscript }),
  };
}
