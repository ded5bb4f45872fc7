import { readTimeOfDay } from "@casewright/engine/format";
import { ParsedInput } from "../../../ui";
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
