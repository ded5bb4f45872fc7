import { useEffect, useEffectEvent, useMemo } from "react";
import { useDocument } from "../../../workbench";
import { showSpot, useManuscript } from "../state";
import type { StepProps } from "./controls";
import { DatedStep, HandoutStep, PictureStep, RollStep, SectionStep } from "./finds";
import { AloudStep, ClueStep, WayStep } from "./questions";
import { placeOf, stepName } from "./stretches";

const BODIES = {
  scene: SectionStep,
  person: SectionStep,
  ending: SectionStep,
  check: RollStep,
  sanity: RollStep,
  handout: HandoutStep,
  picture: PictureStep,
  dated: DatedStep,
  aloud: AloudStep,
  clue: ClueStep,
  way: WayStep,
};

export function StepCard({ step, fellows }: Omit<StepProps, "place">) {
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
