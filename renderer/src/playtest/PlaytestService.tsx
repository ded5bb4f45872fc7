import { useEffect } from "react";
import { onEdit } from "../document";
import { useLanguage } from "../i18n";
import { useActions } from "../shell";
import { KeepDialog } from "../walkthroughs/KeepDialog";
import { playtestActions } from "./actions";
import { PlayFromDialog } from "./PlayFromDialog";
import { SavesDialog } from "./SavesDialog";
import { resetPlaytest, usePlaytest, useSession } from "./store";

function Dialogs({ name }: { name: "saves" | "keep" }) {
  const session = useSession();
  if (!session) return null;
  return name === "saves" ? <SavesDialog session={session} /> : <KeepDialog session={session} />;
}

export default function PlaytestService() {
  useLanguage();
  useActions(Object.values(playtestActions()));
  useEffect(() => {
    const stop = onEdit((_, { origin }) => origin === "load" && resetPlaytest());
    return () => {
      stop();
      resetPlaytest();
    };
  }, []);
  const dialog = usePlaytest((state) => state.dialog);
  if (!dialog) return null;
  return dialog.name === "play-from" ? (
    <PlayFromDialog at={dialog.at} />
  ) : (
    <Dialogs name={dialog.name} />
  );
}
