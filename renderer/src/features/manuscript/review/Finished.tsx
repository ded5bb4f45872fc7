import { Flag, Play, Share, ShieldCheck } from "lucide-react";
import { SentenceText } from "../../../parts/pickers";
import { ToneIcon } from "../../../parts/problems/RemarkList";
import { Button } from "../../../ui";
import { runAction, showPanel, showSidePane, useDocument, useErrors } from "../../../workbench";
import { insertSection } from "../edits";
import { useT } from "../messages";
import { useFindings } from "../state";

/** Where the review leads: to a verdict, a playtest and an export. */
export function Finished() {
  const t = useT();
  const summary = useFindings(({ summary }) => summary);
  const errors = useErrors().length;
  const hasEnding = useDocument(({ scenario }) => Boolean(scenario.endings?.length));
  return (
    <div className="review-card review-finished">
      <strong>{t("finished")}</strong>
      <p role="status">
        {summary && hasEnding && <ToneIcon tone={summary.tone} />}
        <span>
          {!hasEnding ? (
            t("noEnding")
          ) : errors > 0 ? (
            t("hasErrors", { count: errors })
          ) : summary ? (
            <SentenceText sentence={summary.headline} />
          ) : (
            t("solving")
          )}
        </span>
      </p>
      <div className="review-buttons">
        {hasEnding ? (
          <Button
            size="sm"
            icon={ShieldCheck}
            onClick={() => showPanel(errors > 0 ? "problems" : "solver")}
          >
            {t("details")}
          </Button>
        ) : (
          <Button size="sm" variant="primary" icon={Flag} onClick={() => insertSection("endings")}>
            {t("addEnding")}
          </Button>
        )}
        <Button size="sm" icon={Play} onClick={() => showSidePane("playtest")}>
          {t("tryIt")}
        </Button>
        <Button size="sm" icon={Share} onClick={() => runAction("project.export")}>
          {t("exportIt")}
        </Button>
      </div>
    </div>
  );
}
