import { COVERAGE_KINDS, type CoverageKind, partText } from "@casewright/engine/playtest";
import { tableName } from "@casewright/engine/prose";
import type { Language } from "@casewright/schemas";
import { useMemo } from "react";
import { useLanguage } from "../../i18n";
import { Capped } from "../../ui/Capped";
import { reveal } from "../../workbench";
import { t, useT } from "./messages";
import { coverageOf, type Run } from "./runs";

function kindTitle(kind: CoverageKind, language: Language): string {
  if (kind === "failure") return t("failure_branch");
  if (kind === "success" || kind === "option" || kind === "exit" || kind === "action")
    return t(kind);
  return tableName(`${kind}s`, language);
}

export function CoverageList({ run }: { run: Run }) {
  const t = useT();
  const language = useLanguage();
  const { total, missed } = useMemo(() => coverageOf(run), [run]);
  const covered = total - missed.length;
  return (
    <section className="walkthroughs-side" aria-label={t("coverage")}>
      <div className="walkthroughs-head">
        <h3>{t("coverage")}</h3>
        <span className="muted">{t("covered", { covered, total })}</span>
        <progress value={covered} max={total} aria-label={t("covered", { covered, total })} />
      </div>
      <dl className="walkthroughs-missed ui-scroll">
        {COVERAGE_KINDS.map((kind) => {
          const parts = missed.filter((part) => part.kind === kind);
          return (
            parts.length > 0 && (
              <div key={kind}>
                <dt>{kindTitle(kind, language)}</dt>
                <dd>
                  <Capped items={parts}>
                    {(part) => (
                      <button
                        key={JSON.stringify(part)}
                        type="button"
                        className="ui-link"
                        onClick={() => reveal(part.at)}
                      >
                        {partText(run.project.scenario, part, language)}
                      </button>
                    )}
                  </Capped>
                </dd>
              </div>
            )
          );
        })}
      </dl>
      {missed.length === 0 && <p className="ui-footnote">{t("allCovered")}</p>}
    </section>
  );
}
