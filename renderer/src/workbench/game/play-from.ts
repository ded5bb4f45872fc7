import { Play } from "lucide-react";
import type { RecordAt } from "../features";
import { t } from "../messages";
import { showGameDialog } from "./store";

/** The menu item that starts a playtest at a location, a page or a beat. */
export const playFromItem = (at: RecordAt) => ({
  label: t("playFromHere"),
  icon: Play,
  run: () => showGameDialog({ name: "play-from", at }),
});
