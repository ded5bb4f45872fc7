import { useEffect } from "react";
import { setPanelBadge, useChecked, usePlaytest } from "../../workbench";
import { playableScenario } from "../../workbench/game/program";
import { KeepDialog } from "./KeepDialog";
import { runner, useRuns } from "./runs";

const PAUSE_MS = 300;

/** Reruns the walkthroughs when editing pauses, and keeps their panel's badge and their dialog. */
export default function WalkthroughService() {
  const checked = useChecked();
  const results = useRuns((state) => state.latest?.results);

  useEffect(() => {
    if (!checked || !playableScenario()) return undefined;
    // A long run waits for a longer pause, so that it does not take a core from typing.
    const pause = Math.max(PAUSE_MS, 2 * runner().lastRunMs);
    const timer = setTimeout(() => runner().run(checked.project), pause);
    return () => clearTimeout(timer);
  }, [checked]);

  useEffect(() => {
    const failing = results?.filter(({ passed }) => !passed).length;
    if (!results?.length) setPanelBadge("walkthroughs", null);
    else
      setPanelBadge(
        "walkthroughs",
        failing ? { count: failing, tone: "danger" } : { count: results.length, tone: "success" },
      );
  }, [results]);
  const session = usePlaytest(({ dialog, session }) => dialog?.name === "keep" && session);
  return session && <KeepDialog session={session} />;
}
