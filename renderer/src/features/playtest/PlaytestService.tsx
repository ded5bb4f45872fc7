import { useEffect } from "react";
import { useLanguage } from "../../i18n";
import { setPanelBadge, useActions, usePlaytest, useSession } from "../../workbench";
import { playtestActions } from "./actions";
import { PartyDialog } from "./PartyDialog";
import { PlayFromDialog } from "./PlayFromDialog";
import { SavesDialog } from "./SavesDialog";

export default function PlaytestService() {
  useLanguage();
  useActions(Object.values(playtestActions()));
  const dialog = usePlaytest((state) => state.dialog);
  const session = useSession();
  const isPlaying = session !== undefined;
  useEffect(() => setPanelBadge("log", isPlaying ? {} : null), [isPlaying]);
  if (dialog?.name === "play-from") return <PlayFromDialog at={dialog.at} />;
  if (dialog?.name === "party") return <PartyDialog />;
  return dialog?.name === "saves" && session && <SavesDialog session={session} />;
}
