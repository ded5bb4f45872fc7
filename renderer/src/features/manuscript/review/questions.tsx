/** The cards for what only the author knows. */
import { outcomeOf, tellsFailure } from "@casewright/engine/manuscript";
import { useMemo, useState } from "react";
import { makeProse } from "../edits";
import { useT } from "../messages";
import { accept, answerWith, quotesOf, readQuotesAloud } from "./answers";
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
  return (
    <>
      <p>{t(kind === "clue" ? "askClue" : "askSuccess")}</p>
      <Options
        options={place.range ? outcomesOf(place, place.range) : []}
        {...stretches(place)}
        label={(range) => {
          const words = wordsIn(place, range);
          return (tellsFailure(words) ? t("ifFailed") : "") + outcomeOf(words);
        }}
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
