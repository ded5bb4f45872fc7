import { type Diagnostic, remedyText } from "@casewright/engine/analysis";
import { Wrench } from "lucide-react";
import { useLanguage } from "../../i18n";
import { Button } from "../../ui";
import { fixProblem } from "./commands";

/** A button for each of a problem's quick fixes. */
export function QuickFixes({ problem }: { problem: Diagnostic }) {
  const language = useLanguage();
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
