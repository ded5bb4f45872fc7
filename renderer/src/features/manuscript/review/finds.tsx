/** The cards for what an import found. */
import { recordAt } from "@casewright/engine/draft";
import { checkAbove, hasActions, proseAt } from "@casewright/engine/manuscript";
import { useMemo, useState } from "react";
import { getProject, reveal } from "../../../workbench";
import { actionName, KINDS, kindOf, makeHeading, makeKind, makeProse, nameAt } from "../edits";
import { useT } from "../messages";
import { figuresOf } from "../page/Figures";
import { passageOf, type Range } from "../prose/codec";
import {
  accept,
  answerWith,
  dismiss,
  makeAction,
  placePerson,
  scheduleAll,
  timedLine,
  timeLoss,
} from "./answers";
import { All, Keyed, Options, type StepProps, stretches } from "./controls";
import { readText, scenesNaming, splitsOf } from "./stretches";

export function SectionStep({ step, fellows }: StepProps) {
  const t = useT();
  const [mode, setMode] = useState<"kind" | "split">();
  const { entry, record } = step;
  const back = (
    <Keyed keys="escape" onClick={() => setMode(undefined)}>
      {t("back")}
    </Keyed>
  );
  if (mode === "kind")
    return (
      <Options
        options={KINDS.filter((table) => table !== record.table)}
        label={(table) => kindOf(table)}
        onChoose={([table]) => table && makeKind(record, table, false)}
      >
        {back}
      </Options>
    );
  if (mode === "split") {
    const text = readText(proseAt(record));
    const lines = splitsOf(text);
    const split = ([line]: Range[]) => {
      if (line)
        makeHeading(
          passageOf(text.doc, text.at, line),
          record.table === "endings" ? "endings" : "locations",
          false,
        );
      setMode(undefined);
    };
    return (
      <>
        <p>{t(lines.length > 0 ? "askSplit" : "noSplit")}</p>
        <Options options={lines} {...stretches(text)} onChoose={split}>
          {back}
        </Options>
      </>
    );
  }
  const isPerson = entry.kind === "person";
  const scenes = isPerson ? scenesNaming(nameAt(record)) : [];
  const { heading } = entry;
  return (
    <>
      {isPerson && <p className="muted">{figuresOf(recordAt(getProject().scenario, record))}</p>}
      <p>
        {t(
          scenes.length > 0
            ? "askWhere"
            : isPerson
              ? "askPerson"
              : entry.kind === "scene"
                ? "askScene"
                : "askEnding",
        )}
      </p>
      <Options
        options={scenes}
        label={({ title }) => title}
        onChoose={([scene]) => scene && placePerson(step, scene.id)}
      >
        <Keyed keys="enter" primary onClick={() => accept([step])}>
          {t(scenes.length > 0 ? "nowhereYet" : "accept")}
        </Keyed>
        <Keyed keys="p delete backspace" onClick={() => makeProse(record, { heading })}>
          {t("justProse")}
        </Keyed>
        {entry.kind === "scene" && record.index > 0 && (
          <Keyed keys="m" onClick={() => makeProse(record, { heading, joinsScene: true })}>
            {t("merge")}
          </Keyed>
        )}
        {!isPerson && (
          <Keyed keys="s" onClick={() => setMode("split")}>
            {t("split")}
          </Keyed>
        )}
        <Keyed keys="k" onClick={() => setMode("kind")}>
          {t("changeKind")}
        </Keyed>
        <All fellows={fellows} label="acceptAll" />
      </Options>
    </>
  );
}

export function RollStep({ step, fellows }: StepProps) {
  const t = useT();
  const { entry, action, record } = step;
  const isLoss = action && entry.kind === "sanity" && record.table === "locations";
  const isMade = action || record.table === "procedures";
  const check = isLoss && checkAbove(getProject().scenario, action);
  return (
    <>
      <p>{t(isLoss ? "askLoss" : action ? "askRoll" : isMade ? "askProcedure" : "askLooseRoll")}</p>
      <Options
        options={isLoss ? [undefined, ...(check ? [check] : [])] : []}
        label={(after) => (after ? t("afterCheck", { check: actionName(after) }) : t("onArrival"))}
        onChoose={([after]) => timeLoss(step, after)}
      >
        <Keyed keys="enter" primary onClick={() => accept([step])}>
          {t(isLoss ? "asButton" : isMade ? "accept" : "leaveAsProse")}
        </Keyed>
        {isMade && (
          <Keyed keys="p delete backspace" onClick={() => dismiss(step)}>
            {t("justProse")}
          </Keyed>
        )}
        {action && (
          <Keyed keys="e" onClick={() => reveal({ ...action, path: [...action.path, "verb"] })}>
            {t("change")}
          </Keyed>
        )}
        {!action && (hasActions(record.table) || record.table === "chapters") && (
          <Keyed keys="e" onClick={() => makeAction(step)}>
            {t("makeAction")}
          </Keyed>
        )}
        <All fellows={fellows} label="acceptAll" />
      </Options>
    </>
  );
}

export function HandoutStep({ step, place }: StepProps) {
  const t = useT();
  const { range } = place;
  return (
    <>
      <p>{t(range ? "askHandout" : "wordsGone")}</p>
      <div className="review-buttons">
        {range && (
          <Keyed keys="enter" primary onClick={() => answerWith(step, place, [range], "handout")}>
            {t("make", { kind: t("handout") })}
          </Keyed>
        )}
        <Keyed keys="p delete backspace" onClick={() => dismiss(step)}>
          {t("justProse")}
        </Keyed>
      </div>
    </>
  );
}

export function PictureStep({ step, fellows }: StepProps) {
  const t = useT();
  return (
    <>
      <p>{t("askPicture")}</p>
      <div className="review-buttons">
        <Keyed keys="enter p delete backspace" primary onClick={() => accept([step])}>
          {t("seen")}
        </Keyed>
        <All fellows={fellows} label="skipAll" />
      </div>
    </>
  );
}

export function DatedStep({ step, fellows }: StepProps) {
  const t = useT();
  const timed = useMemo(() => fellows.filter(timedLine), [fellows]);
  const isTimed = timed.includes(step);
  return (
    <>
      <p>{t(isTimed ? "askTimed" : "askDated")}</p>
      <div className="review-buttons">
        <Keyed keys="enter p delete backspace" primary onClick={() => accept([step])}>
          {t("leaveAsProse")}
        </Keyed>
        {isTimed && (
          <Keyed keys="t" onClick={() => scheduleAll([step])}>
            {t("onTime")}
          </Keyed>
        )}
        {timed.length > 1 && (
          <Keyed keys="shift+t" onClick={() => scheduleAll(timed)}>
            {t("allOnTime", { count: timed.length })}
          </Keyed>
        )}
        <All fellows={fellows} label="skipAll" />
      </div>
    </>
  );
}
