import type { Address, Path } from "@casewright/schemas";
import { useLanguage } from "../../i18n";
import { type Problem, useProblemsAt } from "../../workbench";
import { problemText, QuickFixes, SeverityIcon } from "../problems";

interface ProblemsProps {
  at: Address | undefined;
  /** Picks, by the rest of its path, a problem that a field further in shows. */
  except?: (rest: Path) => boolean;
}

/** The errors and warnings at a field and inside it. */
export const Problems = ({ at, except }: ProblemsProps) =>
  at && <ProblemsAt at={at} except={except} />;

function ProblemsAt({ at, except }: ProblemsProps & { at: Address }) {
  const language = useLanguage();
  const isShown = ({ severity, at: { path } }: Problem) =>
    severity !== "hint" && !except?.(path.slice(at.path.length));
  const problems = useProblemsAt(at.table, at.index, at.path).filter(isShown);
  return [...problems.entries()].map(([position, problem]) => (
    <p
      key={position}
      className="field-problem"
      data-tone={problem.severity === "error" ? "danger" : "warning"}
    >
      <SeverityIcon severity={problem.severity} />
      <span>
        {problemText(problem, language)} <QuickFixes problem={problem} />
      </span>
    </p>
  ));
}
