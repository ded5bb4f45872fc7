import { describeCondition } from "@casewright/engine/prose";
import type { Condition, Scenario } from "@casewright/schemas";
import { useLanguage } from "../i18n";
import { RecordLink } from "../pickers";

export function ConditionText({
  scenario,
  condition,
}: {
  scenario: Scenario;
  condition: Condition;
}) {
  const sentence = describeCondition({ scenario, language: useLanguage() }, condition);
  return (
    <span>
      {[...sentence.entries()].map(([position, { text, ref }]) =>
        ref ? (
          <RecordLink key={position} id={ref.id}>
            {text}
          </RecordLink>
        ) : (
          text
        ),
      )}
    </span>
  );
}
