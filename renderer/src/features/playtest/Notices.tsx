import { differenceText, stepText } from "@casewright/engine/debug";
import { lossText } from "@casewright/engine/play";
import { OUTCOME_NAMES } from "@casewright/engine/prose";
import { type ReactNode, useState } from "react";
import { useLanguage } from "../../i18n";
import { Button } from "../../ui";
import { type Session, showPanel, showTab, useErrors, usePlaytest } from "../../workbench";
import { stepBy, withTimeline } from "../../workbench/game/session";
import { useT } from "./messages";

interface NoticeProps {
  tone?: "warning" | "danger";
  title?: string;
  buttons?: [label: string, run: () => unknown][];
  children: ReactNode;
}

function Notice({ tone, title, buttons = [], children }: NoticeProps) {
  return (
    <div className="playtest-notice" data-tone={tone} role="status">
      {title && <strong>{title}</strong>}
      {children}
      <div>
        {buttons.map(([label, run]) => (
          <Button key={label} size="sm" onClick={run}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Where the replay stopped and why, or else the steps that lie ahead after going back. */
function Course({ session: { timeline } }: { session: Session }) {
  const t = useT();
  const language = useLanguage();
  const playerMode = usePlaytest((state) => state.playerMode);
  const { stop, script, played, program } = timeline;
  const ahead = script.length - played.length;
  const goOn = () => withTimeline(() => timeline.goOn());
  if (!stop) {
    const buttons: NoticeProps["buttons"] = [
      [t("forward"), () => stepBy(1)],
      [t("toLatest"), goOn],
    ];
    return ahead > 0 && <Notice buttons={buttons}>{t("ahead", { count: ahead })}</Notice>;
  }
  const moment = script[stop.at];
  const skipped = stop.at === played.length;
  const buttons: NoticeProps["buttons"] = [];
  if (!playerMode) buttons.push([t("why"), () => showTab("why")]);
  if (!timeline.game.pending) buttons.push([t(skipped ? "skip" : "goOn"), goOn]);
  buttons.push([t("rerecord"), () => withTimeline(() => timeline.branch())]);
  const what = moment?.step ? stepText(program, moment.step, language) : t("byHand");
  const heading = t(moment?.step && !moment.upshot ? "fails" : "differs", {
    step: timeline.stepNumber(stop.at),
  });
  return (
    <Notice tone="warning" title={`${heading} · ${what}`} buttons={buttons}>
      {differenceText(program, stop.difference, language)}
    </Notice>
  );
}

export function Notices({ session }: { session: Session }) {
  const t = useT();
  const language = useLanguage();
  const [dismissed, dismiss] = useState<number>();
  const errors = useErrors().length;
  const { losses, unmetWish } = session.timeline;
  return (
    <div className="playtest-notices">
      {errors ? (
        <Notice tone="danger" buttons={[[t("showProblems"), () => showPanel("problems")]]}>
          {t("stale", { count: errors })}
        </Notice>
      ) : null}
      {losses.length > 0 && dismissed !== session.serial && (
        <Notice
          tone="warning"
          title={t("lost")}
          buttons={[[t("dismiss"), () => dismiss(session.serial)]]}
        >
          {losses.map((loss) => lossText(loss, language)).join("\n")}
        </Notice>
      )}
      <Course session={session} />
      {unmetWish && (
        <Notice>{t("unmetWish", { outcome: OUTCOME_NAMES[unmetWish][language] })}</Notice>
      )}
    </div>
  );
}
