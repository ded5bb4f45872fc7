import { useEffect, useRef } from "react";
import { playableScenario } from "../playtest/program";
import { useChecked } from "../problems";
import { setPanelBadge } from "../shell";
import { Runner, useRuns } from "./runs";

const PAUSE_MS = 300;

/** Reruns the walkthroughs when editing pauses, and keeps their panel's badge. */
export default function WalkthroughService() {
  const checked = useChecked();
  const results = useRuns((state) => state.latest?.results);
  const runner = useRef<Runner>(undefined);

  useEffect(() => {
    runner.current = new Runner();
    return () => runner.current?.stop();
  }, []);

  useEffect(() => {
    if (!checked || !playableScenario()) return undefined;
    // A long run waits for a longer pause, so that it does not take a core from typing.
    const pause = Math.max(PAUSE_MS, 2 * (runner.current?.lastRunMs ?? 0));
    const timer = setTimeout(() => runner.current?.run(checked.project), pause);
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
  return null;
}
