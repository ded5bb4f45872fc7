import { startClock } from "@casewright/engine/edit";
import { readTimeOfDay } from "@casewright/engine/format";
import { Clock } from "lucide-react";
import { Button, ParsedInput } from "../../../ui";
import { edit, useDocument } from "../../../workbench";
import { BoundField, type FieldOf } from "../../fields";
import { useT } from "../messages";

export function TimeOfDayField({
  placeholder,
  ...field
}: FieldOf<string> & { placeholder?: string }) {
  const t = useT();
  const { of, required } = field;
  return (
    <BoundField {...field} inline>
      <ParsedInput
        placeholder={placeholder ?? t("timeOfDayExample")}
        expected={t("needsTimeOfDay")}
        required={required}
        parse={readTimeOfDay}
        value={of.text}
        onChange={(time) => (time !== undefined || !required) && of.type(time)}
      />
    </BoundField>
  );
}

/** Stands beside whatever goes by the time of day, for as long as the scenario keeps none. */
export function ClockOffer() {
  const t = useT();
  if (useDocument(({ scenario }) => scenario.clock !== undefined)) return null;
  return (
    <Button size="sm" icon={Clock} onClick={() => edit(t("startClock"), startClock)}>
      {t("startClock")}
    </Button>
  );
}
