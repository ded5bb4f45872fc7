import { diagnosticText, isError } from "@casewright/engine/analysis";
import { plainText } from "@casewright/engine/prose";
import { type Remark, remarksOn } from "@casewright/engine/remarks";
import type { ReactNode } from "react";
import { useLanguage } from "../../i18n";
import { ToneIcon } from "../../parts/problems/RemarkList";
import { Button } from "../../ui";
import { isErrorOrWarning, showPanel, useChecked, useProblems } from "../../workbench";
import { partiesOf, partyName } from "../../workbench/solver/parties";
import { runSolver, useResults, useSolver } from "../../workbench/solver/store";
import { useT } from "./messages";

function Line({
  tone,
  action,
  children,
}: {
  tone: Remark["tone"];
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <li>
      <ToneIcon tone={tone} />
      <p>{children}</p>
      {action}
    </li>
  );
}

/** The problems and the solver's verdict, each in a line, with the way to the whole of it. */
export function Readiness({ onLeave }: { onLeave(): void }) {
  const t = useT();
  const language = useLanguage();
  const checked = useChecked();
  const problems = useProblems().filter(isErrorOrWarning);
  const errors = problems.filter(isError).length;
  const results = useResults().filter(({ stale, partial }) => !stale && !partial);
  const run = useSolver((solver) => solver.run);

  const wayTo = (panel: "problems" | "solver") => (
    <Button
      size="sm"
      onClick={() => {
        onLeave();
        showPanel(panel);
      }}
    >
      {t(panel)}
    </Button>
  );

  // Parties of whom the solver says the same share a line.
  const verdicts = new Map<string, { tone: Remark["tone"]; names: string[] }>();
  for (const { scenario, party, verdict } of results) {
    const [{ tone, headline }] = remarksOn({ scenario, language }, verdict) as [Remark];
    const text = plainText(headline);
    const names = [...(verdicts.get(text)?.names ?? []), partyName(scenario, party, language)];
    verdicts.set(text, { tone, names });
  }
  const parties = checked && errors === 0 ? partiesOf(checked.project.scenario).length : 0;
  const [worst] = problems;

  return (
    <ul className="export-readiness" aria-label={t("readiness")} aria-live="polite">
      {worst ? (
        <Line tone={errors > 0 ? "fault" : "risk"} action={wayTo("problems")}>
          <strong>
            {errors > 0
              ? t("errors", { count: errors })
              : t("warnings", { count: problems.length })}
          </strong>{" "}
          <span className="muted">{diagnosticText(worst, language)}</span>
        </Line>
      ) : (
        <Line tone={checked ? "good" : "plain"}>{t(checked ? "noProblems" : "checking")}</Line>
      )}
      {[...verdicts].map(([text, { tone, names }]) => (
        <Line key={text} tone={tone} action={tone !== "good" && wayTo("solver")}>
          {text} {parties > 1 && <span className="muted">({names.join(" · ")})</span>}
        </Line>
      ))}
      {errors > 0 ? (
        <Line tone="plain">{t("unsolvable")}</Line>
      ) : run ? (
        <Line tone="plain">
          {t("solving", { name: partyName(run.scenario, run.parties[0] ?? [], language) })}
        </Line>
      ) : (
        results.length < parties && (
          <Line
            tone="plain"
            action={
              <Button size="sm" onClick={() => runSolver()}>
                {t("solve")}
              </Button>
            }
          >
            {t("unsolved")}
          </Line>
        )
      )}
    </ul>
  );
}
