import { missedEndings, remarksOn } from "@casewright/engine/remarks";
import { ShieldCheck } from "lucide-react";
import { useEffect, useMemo } from "react";
import type { Tone } from "../../ui";
import { setPanelBadge, showPanel, showUnreachable, useActions, useChecked } from "../../workbench";
import { playableScenario } from "../../workbench/game/program";
import {
  isLarge,
  runSolver,
  stillHolds,
  stopSolver,
  useResults,
  useShownResult,
  useSolver,
} from "../../workbench/solver/store";
import { useT } from "./messages";

const PAUSE_MS = 1000;

/** Reruns the solver when an edit can affect play, and keeps the badge and the shading. */
export default function SolverService() {
  const t = useT();
  const checked = useChecked();
  const results = useResults();
  const shown = useShownResult();

  useActions([
    {
      id: "solver.run",
      label: t("run"),
      group: "play",
      icon: ShieldCheck,
      keys: "f9",
      run: () => {
        showPanel("solver");
        runSolver();
      },
    },
  ]);

  useEffect(() => {
    const scenario = checked && playableScenario();
    const { tried } = useSolver.getState();
    const ids = scenario?.investigators?.map(({ id }) => id) ?? [];
    if (!scenario || (tried && stillHolds(tried, scenario, ids))) return undefined;
    stopSolver();
    useSolver.setState({ tried: undefined });
    if (isLarge(scenario)) return undefined;
    const timer = setTimeout(runSolver, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [checked]);

  useEffect(() => {
    // Until there is an ending to reach, being stuck is no news.
    const tones = results
      .filter(({ scenario }) => scenario.endings?.length)
      .map(({ scenario, verdict }) =>
        remarksOn({ scenario, language: "en" }, verdict).map(({ tone }) => tone),
      );
    const most = (tone: string) =>
      Math.max(0, ...tones.map((each) => each.filter((one) => one === tone).length));
    const show = (count: number | string, tone: Tone) =>
      setPanelBadge("solver", {
        count,
        tone: results.some(({ stale }) => stale) ? undefined : tone,
      });
    if (most("fault") > 0) show(most("fault"), "danger");
    else if (most("risk") > 0) show(most("risk"), "warning");
    else if (most("good") > 0) show("✓", "success");
    else setPanelBadge("solver", null);
  }, [results]);

  const { verdict, stale = false } = shown ?? {};
  const ids = useMemo(
    () => verdict && new Set([...verdict.unreachable, ...missedEndings(verdict)]),
    [verdict],
  );
  useEffect(() => showUnreachable(ids && { ids, stale }), [ids, stale]);
  return null;
}
