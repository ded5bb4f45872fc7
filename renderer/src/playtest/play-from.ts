import { Play } from "lucide-react";
import { t } from "./messages";
import { type RecordAt, showDialog } from "./store";

/** The menu item that starts a playtest at a location, a page or a beat. */
export const playFromItem = (at: RecordAt) => ({
  label: t("playFromHere"),
  icon: Play,
  run: () => showDialog({ name: "play-from", at }),
});
