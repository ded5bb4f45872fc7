import { findRecord, rowsOf } from "@casewright/engine/draft";
import { reviewSteps } from "@casewright/engine/manuscript";
import type { Address, Path, Scenario } from "@casewright/schemas";
import { ArrowRight, X } from "lucide-react";
import { useEffect, useMemo } from "react";
import { IconButton } from "../../ui";
import {
  endFirstSteps,
  type FirstStep,
  passFirstStep,
  reveal,
  runAction,
  showPanel,
  showSidePane,
  useErrors,
  usePanes,
  useProblems,
  useSession,
  useSteadyVoice,
} from "../../workbench";
import { useT } from "./messages";
import "./hints.css";

type Hint = [text: Parameters<ReturnType<typeof useT>>[0], go: () => void];

const write = (at: Address) => () => reveal(at, { view: "manuscript" });

/** What a scenario lacks before it is worth playing. One who has gone on to a later thing is not called back. */
function lackOf(scenario: Scenario, wayless: Address[]): Hint | undefined {
  if (reviewSteps(scenario).length > 0)
    return ["review", write({ table: "head", index: 0, path: ["review"] })];
  const endings = rowsOf(scenario, "endings");
  if (wayless[0] && wayless.length === endings.length)
    return ["way", write({ ...wayless[0], path: ["way"] })];
  const start = findRecord(scenario, scenario.start);
  const inStart = (...path: Path) => write({ table: "locations", index: start?.index ?? 0, path });
  const isDescribed = rowsOf(scenario, "locations").some((place) => place?.description);
  // A draft comes in as the keeper's, so one whose review was skipped plays with no words at all.
  if (endings.length > 0)
    return !start || isDescribed ? undefined : ["aloud", inStart("keeper", "notes")];
  if (!start || rowsOf(scenario, "facts").length > 0)
    return ["ending", () => runAction("new.endings")];
  return isDescribed ? ["clue", inStart("keeper", "notes")] : ["describe", inStart("description")];
}

const TRIALS: [FirstStep, () => void][] = [
  ["play", () => showSidePane("playtest")],
  ["solve", () => showPanel("solver")],
  ["export", () => runAction("project.export")],
];

/** One line in the status bar, which follows the scenario from a blank page to an export. */
export default function NextStep({ passed }: { passed: FirstStep[] }) {
  const t = useT();
  const { scenario } = useSteadyVoice();
  const problems = useProblems();
  const lack = useMemo(() => {
    const wayless = problems.flatMap(({ code, at }) =>
      code === "unreachable-ending" && at ? at : [],
    );
    return lackOf(scenario, wayless);
  }, [scenario, problems]);
  const hasErrors = useErrors().length > 0;
  const hasPlayed = (useSession()?.timeline.played.length ?? 0) > 1;
  const showsVerdict = usePanes(({ panel, panelOpen }) => panelOpen && panel === "solver");
  useEffect(() => {
    if (hasPlayed) passFirstStep("play");
    if (showsVerdict && !lack && !hasErrors) passFirstStep("solve");
  }, [hasPlayed, showsVerdict, lack, hasErrors]);

  const hint: Hint | undefined = hasErrors
    ? ["errors", () => showPanel("problems")]
    : (lack ?? TRIALS.find(([step]) => !passed.includes(step)));
  if (!hint || passed.includes("export")) return null;
  const [text, go] = hint;
  return (
    <div className="next-step">
      <button type="button" onClick={({ detail }) => detail > 1 || go()}>
        <strong>{t("next")}</strong>
        <span className="truncate">{t(text)}</span>
        <ArrowRight size={13} />
      </button>
      <IconButton size="sm" icon={X} label={t("off")} onClick={endFirstSteps} />
    </div>
  );
}
