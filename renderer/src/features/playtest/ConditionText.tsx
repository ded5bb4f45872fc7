import { describeCondition } from "@casewright/engine/prose";
import type { Condition, Scenario } from "@casewright/schemas";
import { useLanguage } from "../../i18n";
import { SentenceText } from "../../parts/pickers";

export function ConditionText({
  scenario,
  condition,
}: {
  scenario: Scenario;
  condition: Condition;
}) {
  return (
    <span>
      <SentenceText
        sentence={describeCondition({ scenario, language: useLanguage() }, condition)}
      />
    </span>
  );
}
