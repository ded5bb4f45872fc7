/** What the solver says from where the table stands. */
import { stepText } from "@casewright/engine/debug";
import { ACCEPT, PUSH } from "@casewright/engine/play";
import {
  describeAddress,
  describeCondition,
  describeTime,
  nameOf,
  plainText,
} from "@casewright/engine/prose";
import {
  type Deed,
  type HintLine,
  hintLines,
  isJudged,
  warningFor,
} from "@casewright/engine/screen";
import type { Obstacle, Warning } from "@casewright/engine/solver";
import { CircleCheck, CircleHelp, CircleX, Ellipsis, TriangleAlert } from "lucide-react";
import { useMemo, useState } from "react";
import { Button } from "../../ui/Button";
import { useGame } from "./context";
import { Dialog } from "./Dialog";
import { useT } from "./messages";
import { Words } from "./Words";

const OUTLOOK_ICONS = {
  winnable: CircleCheck,
  unwinnable: CircleX,
  unsettled: CircleHelp,
  thinking: Ellipsis,
};

function useOutlook() {
  const { advice } = useGame();
  if (!advice) return "thinking";
  if (advice.winnable === null) return advice.final ? "unsettled" : "thinking";
  return advice.winnable ? "winnable" : "unwinnable";
}

export function Outlook() {
  const t = useT();
  const { advice, view, awaited, show } = useGame();
  const outlook = useOutlook();
  if (view.ending) return null;
  return (
    <Button
      className="screen-outlook"
      data-outlook={outlook}
      aria-busy={!advice?.final}
      aria-label={`${t("hint")} · ${t(outlook)}`}
      icon={OUTLOOK_ICONS[outlook]}
      disabled={awaited !== undefined}
      onClick={() => show({ name: "hint" })}
    >
      {outlook === "thinking" ? t("hint") : t(outlook)}
    </Button>
  );
}

function Obstacles({ obstacles }: { obstacles: Obstacle[] }) {
  const t = useT();
  const { voice } = useGame();
  return [...obstacles.entries()].map(([position, { at, missing }]) => (
    <p key={position} className="screen-lacks">
      <b>{describeAddress(voice, at)}</b>
      {missing.length > 0 && t("lacks")}
      {[...missing.entries()].map(([part, condition]) => (
        <span key={part}>
          <Words sentence={describeCondition(voice, condition)} />
        </span>
      ))}
    </p>
  ));
}

const STEPS_AT_FIRST = 5;

function HintStep({ line }: { line: HintLine }) {
  const t = useT();
  const { program, voice } = useGame();
  if (!("step" in line)) {
    const time = plainText(describeTime(voice, line.until));
    return <li>{t("passTime", { time, place: nameOf(program.scenario, line.at) })}</li>;
  }
  // The party walks together, whoever leads.
  const step = line.step.do === "go" ? { ...line.step, who: undefined } : line.step;
  const answers = step.choose?.filter((answer) => answer !== PUSH && answer !== ACCEPT) ?? [];
  return <li>{[stepText(program, step, voice.language), ...answers].join(" → ")}</li>;
}

export function HintDialog() {
  const t = useT();
  const { game, advice, show } = useGame();
  const outlook = useOutlook();
  const [isWhole, setWhole] = useState(false);
  const hint = useMemo(() => hintLines(game, advice?.hint ?? []), [game, advice]);
  const steps = isWhole ? hint : hint.slice(0, STEPS_AT_FIRST);
  return (
    <Dialog title={t("hint")}>
      <p>{t(`${outlook}Said`)}</p>
      {steps.length > 0 && (
        <ol className="screen-hint">
          {[...steps.entries()].map(([position, line]) => (
            <HintStep key={position} line={line} />
          ))}
        </ol>
      )}
      {steps.length < hint.length && (
        <Button onClick={() => setWhole(true)}>{t("allSteps", { count: hint.length })}</Button>
      )}
      {outlook === "winnable" && <p className="muted">{t("hintAssumes")}</p>}
      {!advice?.settled && (
        <p className="muted">
          <CircleHelp size={13} /> {t("unjudged")}
        </p>
      )}
      {outlook === "unwinnable" && (
        <>
          <Obstacles obstacles={advice?.obstacles ?? []} />
          <Button onClick={() => show({ name: "ruling" })}>{t("ruling")}</Button>
        </>
      )}
    </Dialog>
  );
}

export function TrapMark({ deed }: { deed: Deed }) {
  const t = useT();
  const { game, advice } = useGame();
  const warning = warningFor(game, advice, deed);
  if (!warning) {
    return isJudged(advice, deed) ? null : (
      <CircleHelp className="screen-unjudged" size={13} data-tip={t("unjudged")} />
    );
  }
  return (
    <span className="screen-trap">
      <TriangleAlert size={13} />
      {warning.certain ? t(`${warning.kind}Mark`) : t("mayBe", { what: t(`${warning.kind}Mark`) })}
    </span>
  );
}

export function WarningDialog({ deed, warning }: { deed: Deed; warning: Warning }) {
  const t = useT();
  const { program, voice, show, goAhead } = useGame();
  const what =
    deed.do === "answer" ? deed.text : stepText(program, warning.command, voice.language);
  return (
    <Dialog title={t(`${warning.kind}Warning`)} narrow>
      <p>
        <strong>{what}</strong>
      </p>
      <p>
        {t(`${warning.kind}Said`)} {!warning.certain && t("onSomeDice")}
      </p>
      <Obstacles obstacles={warning.obstacles} />
      <div className="play-pair">
        <button type="button" className="play-button" onClick={() => goAhead(deed)}>
          {t("goAhead")}
        </button>
        <button type="button" className="play-button" data-primary onClick={() => show(undefined)}>
          {t("notYet")}
        </button>
      </div>
    </Dialog>
  );
}
