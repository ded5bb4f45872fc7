import { recordAt, rowsOf } from "@casewright/engine/draft";
import { type At, actionsGiving, idAt, joinPlaces } from "@casewright/engine/manuscript";
import { describeCondition } from "@casewright/engine/prose";
import { type Ending, isBuiltInEnding } from "@casewright/schemas";
import { memo, useEffect, useState } from "react";
import { AddButton, FlagField, useRecordCursor } from "../../../parts/fields";
import { RecordLink, SentenceText } from "../../../parts/pickers";
import { Button } from "../../../ui";
import {
  edit,
  fieldKey,
  reveal,
  useProblemsAt,
  useRevealed,
  useSteadyVoice,
} from "../../../workbench";
import { actionName, nameAt } from "../edits";
import { useT } from "../messages";
import { WayForm } from "../review/WayForm";

function Sources({ at, label }: { at: At; label: string }) {
  const { scenario } = useSteadyVoice();
  const sources = actionsGiving(scenario, idAt(scenario, at));
  if (sources.length === 0) return null;
  return (
    <span className="page-sources">
      {label}
      {sources.map((source) => (
        <button
          key={fieldKey(source)}
          type="button"
          className="ui-link"
          onClick={() => reveal(source)}
        >
          {actionName(source)}
        </button>
      ))}
    </span>
  );
}

function WaysToEnding(at: At) {
  const t = useT();
  const voice = useSteadyVoice();
  const of = useRecordCursor<Ending>(at.table, at.index);
  const [isAsking, setAsking] = useState(false);
  const revealed = useRevealed();
  useEffect(() => {
    if (revealed && fieldKey(revealed.address) === fieldKey({ ...at, path: ["way"] }))
      setAsking(true);
  }, [revealed]);
  const { id = "", when } = (recordAt(voice.scenario, at) ?? {}) as Partial<Ending>;
  if (isAsking)
    return (
      <div className="page-way" data-field={fieldKey({ ...at, path: ["way"] })}>
        <WayForm ending={id} onDone={() => setAsking(false)}>
          <Button size="sm" onClick={() => setAsking(false)}>
            {t("cancel")}
          </Button>
        </WayForm>
      </div>
    );
  return (
    <div className="page-ways">
      <FlagField of={of.key("win")} label={t("isWin")} />
      {when !== undefined && (
        <span>
          {t("reachedWhen")}
          <SentenceText sentence={describeCondition(voice, when)} />
        </span>
      )}
      <Sources at={at} label={t("reachedBy")} />
      {!isBuiltInEnding(id) && <AddButton label={t("addWay")} onClick={() => setAsking(true)} />}
    </div>
  );
}

function WayToPlace(at: At) {
  const t = useT();
  const isCutOff = useProblemsAt(at.table, at.index).some(
    (problem) => "code" in problem && problem.code === "unreachable-location",
  );
  const previous = { table: at.table, index: at.index - 1 };
  const exits = useRecordCursor(at.table, at.index).into(["exits"]);
  if (!isCutOff || at.index === 0 || exits.list.length > 0) return null;
  const label = t("joinFrom", { name: nameAt(previous) });
  return (
    <div className="page-ways">
      <AddButton
        label={label}
        onClick={() => edit(label, (draft) => joinPlaces(draft, previous, at))}
      />
    </div>
  );
}

/** They are written in their own view. */
function Events(at: At) {
  const t = useT();
  const { scenario } = useSteadyVoice();
  const id = idAt(scenario, at);
  const events = rowsOf(scenario, "events").filter((event) => (event?.npc ?? event?.at) === id);
  return (
    events.length > 0 && (
      <div className="page-ways">
        {t("events")}
        {events.map((event) => (
          <RecordLink key={event.id} id={event.id} />
        ))}
      </div>
    )
  );
}

/** How play gets to a clue, an ending, or a place that is cut off, and what happens there. */
export const Ways = memo((at: At) => {
  const t = useT();
  if (at.table === "endings") return <WaysToEnding {...at} />;
  if (at.table === "npcs") return <Events {...at} />;
  if (at.table === "locations")
    return (
      <>
        <WayToPlace {...at} />
        <Events {...at} />
      </>
    );
  return (
    at.table === "facts" && (
      <div className="page-ways">
        <Sources at={at} label={t("givenBy")} />
      </div>
    )
  );
});
