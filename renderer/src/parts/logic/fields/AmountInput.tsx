import { isObject } from "@casewright/engine/draft";
import { clockValueAt, timeText } from "@casewright/engine/format";
import { parseDice } from "@casewright/engine/rules";
import type { Amount, VariableValue } from "@casewright/schemas";
import { Hash, Variable } from "lucide-react";
import { useLanguage } from "../../../i18n";
import { IconButton, ParsedInput, parseInteger } from "../../../ui";
import { textField, useDocument } from "../../../workbench";
import type { Cursor } from "../../fields";
import { RecordPicker } from "../../pickers";
import { useT } from "../messages";

interface AmountProps {
  of: Cursor<Amount>;
  label: string;
  dice?: boolean;
  required?: boolean;
  /** The variable that it is a value of. For the clock, a time of day will do. */
  variable?: string;
}

/** A number, dice where they are allowed, or a variable's value. */
export function AmountInput({ of, label, dice, required, variable }: AmountProps) {
  const t = useT();
  const isClock = useDocument(
    ({ scenario }) => variable !== undefined && variable === scenario.clock,
  );
  const clockStart = useDocument(({ scenario }) => textField(scenario, "clock_start"));
  const read = (text: string) =>
    parseInteger(text) ??
    (isClock ? clockValueAt(clockStart, text) : undefined) ??
    (dice && parseDice(text) ? text.normalize("NFKC").trim() : undefined);
  const language = useLanguage();
  const format = (amount: string | number) =>
    isClock && clockStart && typeof amount === "number" && amount >= 0
      ? timeText(clockStart, amount, language)
      : String(amount);

  if (isObject(of.value)) {
    const source = of.as<VariableValue>().key("variable");
    return (
      <div className="field-joined">
        <RecordPicker
          tables={["variables"]}
          aria-label={label}
          value={source.text}
          onChange={(id) => source.set(id)}
        />
        <IconButton icon={Hash} label={t("useNumber")} onClick={() => of.set(0)} />
      </div>
    );
  }
  return (
    <div className="field-joined">
      <ParsedInput
        aria-label={label}
        placeholder={isClock ? t("timeExample") : dice ? t("amountExample") : undefined}
        expected={t(isClock ? "needsTime" : dice ? "needsDice" : "needsInteger")}
        required={required}
        parse={read}
        format={format}
        value={of.text ?? of.number}
        onChange={(amount) => (amount !== undefined || !required) && of.type(amount)}
      />
      <RecordPicker
        tables={["variables"]}
        aria-label={t("useVariable")}
        value={undefined}
        onChange={(id) => of.set({ variable: id })}
        trigger={<IconButton icon={Variable} label={t("useVariable")} />}
      />
    </div>
  );
}
