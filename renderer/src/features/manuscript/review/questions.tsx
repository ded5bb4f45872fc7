/** The cards for what only the author knows. */
import { factsInSight, outcomeOf, tellsFailure } from "@casewright/engine/manuscript";
import { nameOf } from "@casewright/engine/prose";
import { within } from "@casewright/schemas";
import { useMemo, useState } from "react";
import { getProject, reveal } from "../../../workbench";
import { makeProse } from "../edits";
import { useT } from "../messages";
import type { Range } from "../prose/codec";
import { accept, answerWith, dismiss, quotesOf, readQuotesAloud } from "./answers";
import { All, Keyed, Options, type StepProps, stretches } from "./controls";
import { narrationsOf, outcomesOf, wordsIn } from "./stretches";
import { WayForm } from "./WayForm";

export function AloudStep({ step, fellows, place }: StepProps) {
  const t = useT();
  const { table } = step.record;
  const quoted = useMemo(
    () => fellows.filter((fellow) => quotesOf(fellow).ranges.length > 0),
    [fellows],
  );
  return (
    <>
      <p>
        {t(
          table === "endings" ? "askEndingAloud" : table === "chapters" ? "askOpening" : "askAloud",
        )}
      </p>
      <Options
        options={narrationsOf(place)}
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

export function ClueStep({ step, fellows, place }: StepProps) {
  const t = useT();
  const [kind, setKind] = useState<"clue" | "success">("clue");
  const { scenario } = getProject();
  const { record, action } = step;
  const sentences = place.range ? outcomesOf(place, place.range) : [];
  const options = [...sentences, ...factsInSight(scenario, record)];
  const label = (option: Range | string) => {
    if (typeof option === "string") return t("givesFact", { name: nameOf(scenario, option) });
    const words = wordsIn(place, option);
    return (tellsFailure(words) ? t("ifFailed") : "") + outcomeOf(words);
  };
  return (
    <>
      <p>{t(options.length === 0 ? "noOutcome" : kind === "clue" ? "askClue" : "askSuccess")}</p>
      <Options
        {...{ options, label }}
        onPoint={(option) => typeof option === "string" || stretches(place).onPoint(option)}
        none={t("skip")}
        onChoose={(chosen) => answerWith(step, place, chosen, kind)}
      >
        {sentences.length > 0 && (
          <Keyed keys="t" onClick={() => setKind(kind === "clue" ? "success" : "clue")}>
            {t(kind === "clue" ? "onlyTold" : "asClue")}
          </Keyed>
        )}
        {action && (
          <Keyed keys="e" onClick={() => reveal(within(action, "text"))}>
            {t("writeOutcome")}
          </Keyed>
        )}
        <Keyed keys="p delete backspace" onClick={() => dismiss(step)}>
          {t("justProse")}
        </Keyed>
        <All fellows={fellows} label="skipAll" />
      </Options>
    </>
  );
}

export function WayStep({ step }: StepProps) {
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
