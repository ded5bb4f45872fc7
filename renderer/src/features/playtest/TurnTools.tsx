import { expectationsOf } from "@casewright/engine/play";
import { entriesBetween } from "@casewright/engine/playtest";
import { Target, X } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../ui";
import type { Session } from "../../workbench";
import { goToMoment } from "../../workbench/game/session";
import { ConditionText } from "./ConditionText";
import { EntryRow } from "./EntryRow";
import { useT } from "./messages";
import { toggleExpectation } from "./values";

const TELLINGS = ["act", "say", "show", "answer", "dice"];

/** Under a turn of the story: what it changed, what it expects, and the way back to it. */
export function TurnTools({ session: { timeline }, turn }: { session: Session; turn: number }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const { game, played, program } = timeline;
  const moments = played.filter((moment) => moment.turn === turn);
  const last = moments.at(-1);
  if (!last) return null;
  const isPresent = last === played.at(-1);
  const changes = entriesBetween(game, moments[0]?.since ?? 0, last.until).filter(
    ({ type }) => !TELLINGS.includes(type),
  );
  const expected = moments.flatMap((moment) =>
    (moment.step ? expectationsOf(moment.step) : []).map((condition) => ({
      condition,
      removable: isPresent && moment === last,
    })),
  );
  return (
    <div className="playtest-turn">
      <div className="playtest-turn-head">
        {!isPresent && (
          <button
            type="button"
            className="ui-link playtest-rewind"
            onClick={() => goToMoment(last.key)}
          >
            {t("backHere")}
          </button>
        )}
        {changes.length > 0 && (
          <button
            type="button"
            className="ui-link"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {t("changes", { count: changes.length })}
          </button>
        )}
        <span>{turn === 0 ? t("start") : t("turn", { turn })}</span>
      </div>
      {open && changes.map((entry) => <EntryRow key={entry.id} game={game} entry={entry} />)}
      {[...expected.entries()].map(([position, { condition, removable }]) => (
        <div key={position} className="playtest-expectation">
          <Target size={12} />
          {t("expects")}
          <ConditionText scenario={program.scenario} condition={condition} />
          {removable && (
            <IconButton
              size="sm"
              icon={X}
              label={t("removeExpectation")}
              onClick={() => toggleExpectation(condition)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
