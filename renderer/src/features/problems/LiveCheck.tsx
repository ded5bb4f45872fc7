import { checkInSteps, type Diagnostic, Survey } from "@casewright/engine/analysis";
import { formatInSteps } from "@casewright/engine/format";
import { CircleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import { stepToProblem } from "../../parts/problems";
import { runInSlices } from "../../ui/run-in-slices";
import {
  getChecked,
  getProject,
  isErrorOrWarning,
  onEdit,
  setPanelBadge,
  showChecked,
  showPanel,
  useActions,
  useAssets,
} from "../../workbench";
import { useT } from "./messages";

function showBadge(diagnostics: Diagnostic[]) {
  const count = diagnostics.filter(isErrorOrWarning).length;
  const tone = diagnostics[0]?.severity === "error" ? "danger" : "warning";
  setPanelBadge("problems", count > 0 ? { count, tone } : null);
}

/** Checks the document after each change, in slices short enough not to hold up typing. */
export default function LiveCheck() {
  const t = useT();
  const files = useAssets();
  const [survey] = useState(() => new Survey());

  useEffect(() => {
    const assets = files.map(({ name }) => name);
    const start = () => {
      const project = getProject();
      const options = { assets, walkthroughs: project.walkthroughs };
      const steps = checkInSteps(project.scenario, options, survey);
      return runInSlices(steps, (diagnostics) => {
        showChecked({ project, diagnostics });
        showBadge(diagnostics);
      });
    };
    let cancel = start();
    const unsubscribe = onEdit(() => {
      cancel();
      cancel = start();
    });
    return () => {
      unsubscribe();
      cancel();
    };
  }, [files, survey]);

  // An edit works out the format, and the first would otherwise have to read every record for it.
  useEffect(() => runInSlices(formatInSteps(getProject().scenario)), []);

  const enabled = () => Boolean(getChecked()?.diagnostics.length);
  useActions([
    {
      id: "problems.show",
      group: "view",
      label: t("show"),
      icon: CircleAlert,
      keys: "mod+shift+m",
      run: () => showPanel("problems"),
    },
    {
      id: "problems.next",
      group: "go",
      label: t("next"),
      keys: "f8",
      enabled,
      run: () => stepToProblem(1),
    },
    {
      id: "problems.previous",
      group: "go",
      label: t("previous"),
      keys: "shift+f8",
      enabled,
      run: () => stepToProblem(-1),
    },
  ]);
  return null;
}
