import { SEVERITY_NAMES, type Severity } from "@casewright/engine/analysis";
import type { Address, Path } from "@casewright/schemas";
import { CircleX, Info, TriangleAlert } from "lucide-react";
import { useLanguage } from "../../i18n";
import { isErrorOrWarning, useProblemsAt } from "../../workbench";
import { problemText } from "./commands";
import { useT } from "./messages";
import "./marks.css";

const ICONS = { error: CircleX, warning: TriangleAlert, hint: Info };

export function SeverityIcon({ severity }: { severity: Severity }) {
  const Icon = ICONS[severity];
  return <Icon size={14} className="severity-icon" data-severity={severity} />;
}

interface ProblemMarkProps {
  table: Address["table"];
  index: number;
  path?: Path;
}

/** A small sign, with the worst message as its tooltip, for a record or field with errors or warnings. */
export function ProblemMark({ table, index, path }: ProblemMarkProps) {
  const t = useT();
  const language = useLanguage();
  const [worst, ...rest] = useProblemsAt(table, index, path).filter(isErrorOrWarning);
  if (!worst) return null;
  const more = rest.length > 0 ? ` (${t("more", { count: rest.length })})` : "";
  return (
    <span
      className="problem-mark"
      role="img"
      aria-label={SEVERITY_NAMES[worst.severity][language]}
      data-tip={problemText(worst, language) + more}
    >
      <SeverityIcon severity={worst.severity} />
    </span>
  );
}
