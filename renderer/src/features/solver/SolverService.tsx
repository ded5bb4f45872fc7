import { missedEndings } from "@casewright/engine/remarks";
import { ShieldCheck } from "lucide-react";
import { useEffect, useMemo } from "react";
import { useLanguage } from "../../i18n";
import type { Tone } from "../../ui";
import {
  type Finding,
  fieldKey,
  setPanelBadge,
  showFindings,
  showPanel,
  showUnreachable,
  useActions,
  useChecked,
} from "../../workbench";
import { playableScenario } from "../../workbench/game/program";
import {
  isLarge,
  isTried,
  remarksOf,
  runSolver,
  stopSolver,
  useResults,
  useShownResult,
  useSolver,
} from "../../workbench/solver/store";
import { useT } from "./messages";

const PAUSE_MS = 1000;

/** Reruns the solver when an edit can affect play, and keeps the badge, the marks and the shading. */
export default function SolverService() {
  const t = useT();
  const language = useLanguage();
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

  // A cure can be out of date as it arrives, if its field was reworded during the run.
  const isBehind = !useSolver(({ run }) => run !== undefined) && results.some(({ stale }) => stale);
  useEffect(() => {
    const scenario = checked && playableScenario();
    if (!scenario || isTried(scenario)) return undefined;
    stopSolver();
    useSolver.setState({ tried: undefined });
    if (isLarge(scenario)) return undefined;
    const timer = setTimeout(runSolver, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [checked, isBehind]);

  useEffect(() => {
    // Until there is an ending to reach, being stuck is no news.
    const said = results
      .filter(({ scenario }) => scenario.endings?.length)
      .map((result) => ({ stale: result.stale, remarks: remarksOf(result, language) }));
    // What several parties meet at one place is marked once.
    const placed = said
      .flatMap(({ stale, remarks }) => (stale ? [] : remarks))
      .flatMap((remark) =>
        remark.at ? { severity: "warning" as const, at: remark.at, remark } : [],
      );
    const keyOf = ({ at, remark }: Finding) => `${remark.kind === "cause"} ${fieldKey(at)}`;
    showFindings(
      [...new Map(placed.toReversed().map((each) => [keyOf(each), each])).values()].reverse(),
    );

    const tones = said.map(({ remarks }) => remarks.map(({ tone }) => tone));
    const most = (tone: string) =>
      Math.max(0, ...tones.map((each) => each.filter((one) => one === tone).length));
    const show = (count: number | string, tone: Tone) =>
      setPanelBadge("solver", {
        count,
        tone: results.some(({ stale }) => stale) ? undefined : tone,
      });
    if (most("fault") > 0) show(most("fault"), "danger");
    else if (most("risk") > 0) show(most("risk"), "warning");
    else if (most("good") > 0 && !results.some(({ partial }) => partial)) show("✓", "success");
    else setPanelBadge("solver", null);
  }, [results, language]);

  const { verdict, stale = false } = shown ?? {};
  const ids = useMemo(
    () => verdict && new Set([...verdict.unreachable, ...missedEndings(verdict)]),
    [verdict],
  );
  useEffect(() => showUnreachable(ids && { ids, stale }), [ids, stale]);
  return null;
}
