import { remedyText } from "@casewright/engine/analysis";
import { Wrench } from "lucide-react";
import { useLanguage } from "../../i18n";
import { Button, onDemand } from "../../ui";
import type { Problem } from "../../workbench";
import { fixProblem } from "./commands";

/** It brings the solver and the playtest, which the first screen does without. */
const RemarkActions = onDemand(() => import("./RemarkActions"));

/** A button for each of a problem's quick fixes. */
export function QuickFixes({ problem }: { problem: Problem }) {
  const language = useLanguage();
  if ("remark" in problem) return <RemarkActions remark={problem.remark} />;
  return problem.remedies.map((remedy, position) => {
    const label = remedyText(remedy, language);
    return (
      <Button
        key={label}
        size="sm"
        className="quick-fix"
        variant={position === 0 ? "default" : "ghost"}
        icon={position === 0 ? Wrench : undefined}
        onClick={() => fixProblem(problem, remedy)}
      >
        <span className="truncate">{label}</span>
      </Button>
    );
  });
}
