import { type Explanation, slotName, valueText } from "@casewright/engine/debug";
import type { Entry, Game } from "@casewright/engine/play";
import { tagCondition } from "@casewright/schemas";
import { Check, X } from "lucide-react";
import { useLanguage } from "../../i18n";
import { ConditionText } from "./ConditionText";
import { LastChange } from "./EntryRow";
import { useT } from "./messages";

export interface Scope {
  game: Game;
  /** From `lastChanges`. */
  changes: Map<number, Entry>;
}

/** A condition with each part marked true or false, beside the values that it reads. */
export function ExplanationTree({
  explanation,
  scope,
}: {
  explanation: Explanation;
  scope: Scope;
}) {
  const t = useT();
  const language = useLanguage();
  const { game, changes } = scope;
  const { program, state } = game;
  const { condition, holds } = explanation;
  const tagged = tagCondition(condition);
  // The negation of a simple condition reads better as one line.
  const [only] = explanation.parts;
  const simple = tagged?.kind === "not" && only?.parts.length === 0 ? only : explanation;
  const { parts, slots, skillValue } = simple;
  const heading = () => {
    if (parts.length === 0)
      return <ConditionText scenario={program.scenario} condition={condition} />;
    if (tagged?.kind === "at_least") return t("at_least", { count: tagged.value.at_least });
    return t(tagged?.kind === "any" || tagged?.kind === "not" ? tagged.kind : "all");
  };
  const Icon = holds ? Check : X;
  return (
    <div className="playtest-condition" data-holds={holds}>
      <Icon size={14} role="img" aria-hidden={false} aria-label={t(holds ? "holds" : "holdsNot")} />
      <div>
        {heading()}
        {(slots.length > 0 || skillValue !== undefined) && (
          <span className="playtest-reading">
            {t("now")}
            {skillValue !== undefined && <b>{skillValue} </b>}
            {slots.map((slot) => (
              <span key={slot}>
                {(slots.length > 1 || skillValue !== undefined) &&
                  `${slotName(program, slot, language)} `}
                <b>{valueText(program, slot, state.get(slot), language)}</b>{" "}
                <LastChange game={game} entry={changes.get(slot)} />{" "}
              </span>
            ))}
          </span>
        )}
        {[...parts.entries()].map(([position, part]) => (
          <ExplanationTree key={position} explanation={part} scope={scope} />
        ))}
      </div>
    </div>
  );
}
