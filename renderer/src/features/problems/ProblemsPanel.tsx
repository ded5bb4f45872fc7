import { diagnosticText, hasErrors, SEVERITIES, type Severity } from "@casewright/engine/analysis";
import { describeAddress } from "@casewright/engine/prose";
import { CircleCheck } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { useLanguage } from "../../i18n";
import { SeverityIcon } from "../../parts/problems";
import { Button, EmptyState, SearchInput } from "../../ui";
import { type Checked, useChecked } from "../../workbench";
import { useT } from "./messages";
import { ProblemList } from "./ProblemList";
import "./problems.css";

export default function ProblemsPanel() {
  const t = useT();
  const checked = useChecked();
  if (!checked) return <EmptyState title={t("checking")} />;
  if (checked.diagnostics.length > 0) return <Problems {...checked} />;
  return (
    <EmptyState icon={CircleCheck} title={t("none")}>
      {t("noneHint")}
    </EmptyState>
  );
}

function Problems({ project: { scenario }, diagnostics }: Checked) {
  const t = useT();
  const language = useLanguage();
  const [hidden, setHidden] = useState<Severity[]>([]);
  const [query, setQuery] = useState("");
  const wanted = useDeferredValue(query.trim().toLowerCase());
  const voice = useMemo(() => ({ scenario, language }), [scenario, language]);
  const shown = useMemo(
    () =>
      diagnostics.filter((problem) => {
        if (hidden.includes(problem.severity)) return false;
        if (wanted === "") return true;
        const texts = [
          problem.code,
          diagnosticText(problem, voice.language),
          describeAddress(voice, problem.at),
        ];
        return texts.some((text) => text.toLowerCase().includes(wanted));
      }),
    [diagnostics, hidden, wanted, voice],
  );
  const toggle = (severity: Severity) =>
    setHidden(
      hidden.includes(severity)
        ? hidden.filter((other) => other !== severity)
        : [...hidden, severity],
    );
  const showAll = () => {
    setHidden([]);
    setQuery("");
  };

  return (
    <>
      <div className="toolbar problem-filters">
        {SEVERITIES.map((severity) => (
          <Button
            key={severity}
            size="sm"
            variant="ghost"
            aria-pressed={!hidden.includes(severity)}
            onClick={() => toggle(severity)}
          >
            <SeverityIcon severity={severity} />
            {t(severity)} {diagnostics.filter((problem) => problem.severity === severity).length}
          </Button>
        ))}
        <span className="spacer muted truncate">{hasErrors(diagnostics) && t("blocked")}</span>
        <SearchInput placeholder={t("filter")} value={query} onChange={setQuery} />
      </div>
      {shown.length > 0 ? (
        <ProblemList problems={shown} voice={voice} />
      ) : (
        <EmptyState
          title={t("noMatch")}
          action={<Button onClick={showAll}>{t("showAll")}</Button>}
        />
      )}
    </>
  );
}
