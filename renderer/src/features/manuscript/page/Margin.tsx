import { addTo } from "@casewright/engine/collections";
import { recordKey } from "@casewright/engine/draft";
import type { At } from "@casewright/engine/manuscript";
import { plainText, type Sentence } from "@casewright/engine/prose";
import type { Remark } from "@casewright/engine/remarks";
import { Play } from "lucide-react";
import { memo, useEffect } from "react";
import { useLanguage } from "../../../i18n";
import { SentenceText } from "../../../parts/pickers";
import {
  goToProblem,
  problemKey,
  problemText,
  QuickFixes,
  SeverityIcon,
} from "../../../parts/problems";
import { ToneIcon } from "../../../parts/problems/RemarkList";
import { Button } from "../../../ui";
import { findRecord, steadyVersion, useProblemsAt } from "../../../workbench";
import { replayWalkthrough } from "../../../workbench/game/start";
import { remarksOf, useShownResult } from "../../../workbench/solver/store";
import { useT } from "../messages";
import { type Finding, useFindings } from "../state";

/** Sorts the solver's remarks by the sections that they speak of. */
export const Findings = memo(() => {
  const language = useLanguage();
  const result = useShownResult();
  const verdict = result?.stale ? undefined : result?.verdict;
  const { partial = false } = result ?? {};
  const scenario = result && steadyVersion(result.scenario);
  useEffect(() => {
    // Until there is an ending to reach, being stuck is no news.
    const remarks =
      verdict && scenario?.endings?.length
        ? remarksOf({ scenario, verdict, cures: [], partial }, language)
        : [];
    const bySection = new Map<string, Finding[]>();
    const named = (sentence: Sentence) =>
      sentence.flatMap(({ ref }) => (ref && findRecord(ref.id)) || []);
    // One that has a place of its own is among the problems there.
    const isPlaced = ({ kind, tone, at }: Remark) =>
      !at && kind !== "unsettled" && (tone === "fault" || tone === "risk");
    for (const remark of remarks.filter(isPlaced)) {
      const details = new Map<string, Sentence | undefined>();
      for (const at of named(remark.headline).slice(0, 1)) details.set(recordKey(at), undefined);
      for (const { at, sentence } of remark.details)
        for (const place of at ? [at] : named(sentence)) details.set(recordKey(place), sentence);
      for (const [key, detail] of details) addTo(bySection, key, { remark, detail });
    }
    const [summary] = remarks;
    if (summary) bySection.set("head 0", [{ remark: summary }]);
    useFindings.setState({ summary, bySection });
  }, [scenario, verdict, partial, language]);
  return null;
});

const MOST_SHOWN = 5;

export const Margin = memo((at: At) => {
  const t = useT();
  const language = useLanguage();
  const problems = useProblemsAt(at.table, at.index).filter(({ severity }) => severity !== "hint");
  const isCutOff = problems.some((one) => "code" in one && one.code.startsWith("unreachable-"));
  const findings = (useFindings(({ bySection }) => bySection?.get(recordKey(at))) ?? []).filter(
    ({ remark: { kind } }) => !isCutOff || (kind !== "ending" && kind !== "unreachable"),
  );
  if (problems.length + findings.length === 0) return null;
  return (
    <ul className="page-margin" aria-label={t("margin")}>
      {problems.slice(0, MOST_SHOWN).map((problem) => (
        <li key={problemKey(problem)}>
          <SeverityIcon severity={problem.severity} />
          <div>
            <button type="button" onClick={() => goToProblem(problem)}>
              {problemText(problem, language)}
            </button>
            <QuickFixes problem={problem} />
          </div>
        </li>
      ))}
      {problems.length > MOST_SHOWN && (
        <li>{t("moreProblems", { count: problems.length - MOST_SHOWN })}</li>
      )}
      {findings.map(({ remark: { tone, headline, walkthrough }, detail }) => (
        <li key={plainText(headline)}>
          <ToneIcon tone={tone} />
          <div>
            <p>
              <SentenceText sentence={headline} />
            </p>
            {detail && (
              <p className="muted">
                <SentenceText sentence={detail} />
              </p>
            )}
            {walkthrough && (
              <Button size="sm" icon={Play} onClick={() => replayWalkthrough(walkthrough)}>
                {t("replay")}
              </Button>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
});
