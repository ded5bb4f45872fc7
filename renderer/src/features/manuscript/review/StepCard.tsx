import { hasActions, proseAt, type Step } from "@casewright/engine/manuscript";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { reveal, useDocument } from "../../../workbench";
import { KINDS, kindOf, makeHeading, makeKind, makeProse, nameAt } from "../edits";
import { useT } from "../messages";
import { passageOf, type Range } from "../prose/codec";
import { showSpot, useManuscript } from "../state";
import {
  accept,
  answerWith,
  dismiss,
  makeAction,
  placePerson,
  quotesOf,
  readQuotesAloud,
} from "./answers";
import { Keyed, Options } from "./controls";
import {
  outcomesOf,
  paragraphsOf,
  placeOf,
  readText,
  scenesNaming,
  splitsOf,
  stepName,
  type Text,
  wordsIn,
} from "./stretches";
import { WayForm } from "./WayForm";

interface StepProps {
  step: Step;
  /** All the steps of its kind. */
  fellows: Step[];
}
type Placed = StepProps & { place: Text & { range?: Range } };

const stretches = (text: Text) => ({
  label: (range: Range) => wordsIn(text, range),
  onPoint: ({ from, to }: Range) => showSpot({ at: text.at, quote: { from, to } }),
});

function All({ fellows, label }: { fellows: Step[]; label: "acceptAll" | "skipAll" }) {
  const t = useT();
  return (
    fellows.length > 1 && (
      <Keyed keys="shift+enter" onClick={() => accept(fellows)}>
        {t(label, { count: fellows.length })}
      </Keyed>
    )
  );
}

function SectionStep({ step, fellows }: StepProps) {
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
          {t("accept")}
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

function RollStep({ step, fellows }: StepProps) {
  const t = useT();
  const { action, record } = step;
  return (
    <>
      <p>{t(action ? "askRoll" : "askLooseRoll")}</p>
      <div className="review-buttons">
        <Keyed keys="enter" primary onClick={() => accept([step])}>
          {t(action ? "accept" : "leaveAsProse")}
        </Keyed>
        {action && (
          <>
            <Keyed keys="p delete backspace" onClick={() => dismiss(step)}>
              {t("justProse")}
            </Keyed>
            <Keyed keys="e" onClick={() => reveal({ ...action, path: [...action.path, "verb"] })}>
              {t("change")}
            </Keyed>
          </>
        )}
        {!action && (hasActions(record.table) || record.table === "chapters") && (
          <Keyed keys="e" onClick={() => makeAction(step)}>
            {t("makeAction")}
          </Keyed>
        )}
        <All fellows={fellows} label="acceptAll" />
      </div>
    </>
  );
}

function HandoutStep({ step, place }: Placed) {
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

function NoteStep({ step, fellows }: StepProps) {
  const t = useT();
  return (
    <>
      <p>{t(step.entry.kind === "picture" ? "askPicture" : "askDated")}</p>
      <div className="review-buttons">
        <Keyed keys="enter p delete backspace" primary onClick={() => accept([step])}>
          {t("seen")}
        </Keyed>
        <All fellows={fellows} label="acceptAll" />
      </div>
    </>
  );
}

function AloudStep({ step, fellows, place }: Placed) {
  const t = useT();
  const quoted = useMemo(
    () => fellows.filter((fellow) => quotesOf(fellow).ranges.length > 0),
    [fellows],
  );
  return (
    <>
      <p>{t(step.record.table === "endings" ? "askEndingAloud" : "askAloud")}</p>
      <Options
        options={paragraphsOf(place)}
        {...stretches(place)}
        none={t("noneAloud")}
        onChoose={(chosen) => answerWith(step, place, chosen, "aloud")}
      >
        {quoted.length > 1 && (
          <Keyed keys="q" onClick={() => readQuotesAloud(quoted)}>
            {t("quotesAloud", { count: quoted.length })}
          </Keyed>
        )}
        <All fellows={fellows} label="skipAll" />
      </Options>
    </>
  );
}

function ClueStep({ step, fellows, place }: Placed) {
  const t = useT();
  const [kind, setKind] = useState<"clue" | "success">("clue");
  return (
    <>
      <p>{t(kind === "clue" ? "askClue" : "askSuccess")}</p>
      <Options
        options={place.range ? outcomesOf(place, place.range) : []}
        {...stretches(place)}
        none={t("skip")}
        onChoose={(chosen) => answerWith(step, place, chosen, kind)}
      >
        <Keyed keys="t" onClick={() => setKind(kind === "clue" ? "success" : "clue")}>
          {t(kind === "clue" ? "onlyTold" : "asClue")}
        </Keyed>
        <All fellows={fellows} label="skipAll" />
      </Options>
    </>
  );
}

function WayStep({ step }: StepProps) {
  const t = useT();
  return (
    <WayForm ending={step.entry.record}>
      <Keyed keys="p delete" onClick={() => makeProse(step.record)}>
        {t("justProse")}
      </Keyed>
      <Keyed keys="n" onClick={() => accept([step])}>
        {t("later")}
      </Keyed>
    </WayForm>
  );
}

const BODIES = {
  scene: SectionStep,
  person: SectionStep,
  ending: SectionStep,
  check: RollStep,
  sanity: RollStep,
  handout: HandoutStep,
  picture: NoteStep,
  dated: NoteStep,
  aloud: AloudStep,
  clue: ClueStep,
  way: WayStep,
};

export function StepCard({ step, fellows }: StepProps) {
  // The author may edit the prose meanwhile. Reading it again waits until the list has the keyboard.
  const isTyping = useManuscript(({ caret }) => Boolean(caret?.hasFocus));
  const scenario = useDocument((project) => (isTyping ? undefined : project.scenario));
  const place = useMemo(() => placeOf(step), [step, scenario]);
  const light = useEffectEvent(() => {
    const { at, range } = place;
    showSpot(range ? { at, quote: range } : { at: { ...step.record, path: [] } });
  });
  useEffect(() => light(), []);
  const Body = BODIES[step.entry.kind];
  return (
    <div className="review-card" aria-live="polite">
      <strong>{stepName(step)}</strong>
      <Body {...{ step, fellows, place }} />
    </div>
  );
}
