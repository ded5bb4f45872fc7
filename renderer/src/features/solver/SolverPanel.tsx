import { nameOf } from "@casewright/engine/prose";
import { hasExactChance } from "@casewright/engine/remarks";
import type { Verdict } from "@casewright/engine/solver";
import { CircleStop, Hourglass, RotateCw, ShieldCheck } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { useLanguage } from "../../i18n";
import { RemarkList, ToneIcon } from "../../parts/problems/RemarkList";
import { Button, EmptyState, Segmented } from "../../ui";
import { showPanel, useErrors } from "../../workbench";
import { partyKey, partyName } from "../../workbench/solver/parties";
import {
  type Run,
  remarksOf,
  runSolver,
  stopSolver,
  useResults,
  useShownResult,
  useSolver,
} from "../../workbench/solver/store";
import { useT } from "./messages";
import "./solver.css";

const LONGER_SECONDS = 60;

const mayImprove = (verdict: Verdict) => !verdict.complete || !hasExactChance(verdict);

export default function SolverPanel() {
  const t = useT();
  const language = useLanguage();
  const { run, crash } = useSolver();
  const blocked = useErrors().length > 0;
  const results = useResults();
  const shown = useShownResult();
  const remarks = useMemo(
    () => new Map(results.map((result) => [partyKey(result.party), remarksOf(result, language)])),
    [results, language],
  );

  if (blocked) {
    const action = <Button onClick={() => showPanel("problems")}>{t("showErrors")}</Button>;
    return (
      <EmptyState title={t("errors")} action={action}>
        {t("errorsHint")}
      </EmptyState>
    );
  }
  if (!shown && !run && !crash) {
    const action = (
      <Button variant="primary" icon={ShieldCheck} onClick={() => runSolver()}>
        {t("run")}
      </Button>
    );
    return (
      <EmptyState title={t("idle")} action={action}>
        {t("idleHint")}
      </EmptyState>
    );
  }
  const options = results.map(({ scenario, party }) => ({
    value: partyKey(party),
    label: (
      <span className="row">
        <ToneIcon tone={remarks.get(partyKey(party))?.[0]?.tone ?? "plain"} />
        {partyName(scenario, party, language)}
      </span>
    ),
  }));
  const members = shown?.party.map((id) => nameOf(shown.scenario, id)) ?? [];

  return (
    <>
      <div className="toolbar solver-bar">
        {shown && options.length > 1 && (
          <Segmented
            label={t("investigator")}
            value={partyKey(shown.party)}
            options={options}
            onChange={(chosen) => useSolver.setState({ chosen })}
          />
        )}
        {options.length === 1 && options[0]?.label}
        {members.length > 1 && <span className="muted truncate">{members.join(" · ")}</span>}
        <span className="spacer truncate muted" role="status">
          {crash ? t("crash", { message: crash }) : shown?.stale && t("stale")}
        </span>
        {run ? (
          <Progress run={run} />
        ) : (
          <>
            {shown && mayImprove(shown.verdict) && (
              <Button size="sm" icon={Hourglass} onClick={() => runSolver(LONGER_SECONDS)}>
                {t("longer")}
              </Button>
            )}
            <Button size="sm" variant="ghost" icon={RotateCw} onClick={() => runSolver()}>
              {t("again")}
            </Button>
          </>
        )}
      </div>
      {shown && (
        <RemarkList remarks={remarks.get(partyKey(shown.party)) ?? []} stale={shown.stale} />
      )}
    </>
  );
}

const TICK_MS = 200;

function Progress({ run }: { run: Run }) {
  const t = useT();
  const language = useLanguage();
  const [now, setNow] = useState(run.since);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <span className="muted truncate">
        {partyName(run.scenario, run.parties[0] ?? [], language)} · {t(run.stage)}
      </span>
      <progress
        aria-label={t("progress")}
        max={run.seconds * 1000}
        value={Math.max(0, now - run.since)}
      />
      <Button size="sm" variant="ghost" icon={CircleStop} onClick={stopSolver}>
        {t("stop")}
      </Button>
    </>
  );
}
