import { isObject, parseDice } from "@casewright/engine/rules";
import type { Amount, VariableValue } from "@casewright/schemas";
import { Hash, Variable } from "lucide-react";
import { useState } from "react";
import { RecordPicker } from "../../pickers";
import { IconButton, parseInteger, TextInput } from "../../ui";
import type { Cursor } from "../cursor";
import { useT } from "../messages";

interface AmountProps {
  of: Cursor<Amount>;
  label: string;
  dice?: boolean;
  required?: boolean;
}

/** A number, dice where they are allowed, or a variable's value. */
export function AmountInput({ of, label, dice, required }: AmountProps) {
  const t = useT();
  // Text on its way to being an amount, such as `1d`, stays out of the document.
  const [typed, setTyped] = useState<string>();
  const read = (text: string) =>
    parseInteger(text) ?? (dice && parseDice(text) ? text.normalize("NFKC").trim() : undefined);

  if (isObject(of.value)) {
    const variable = of.as<VariableValue>().key("variable");
    return (
      <div className="field-joined">
        <RecordPicker
          tables={["variables"]}
          aria-label={label}
          value={variable.text}
          onChange={(id) => variable.set(id)}
        />
        <IconButton icon={Hash} label={t("useNumber")} onClick={() => of.set(0)} />
      </div>
    );
  }
  return (
    <div className="field-joined">
      <TextInput
        aria-label={label}
        aria-invalid={Boolean(typed) && read(typed ?? "") === undefined}
        placeholder={dice ? t("amountExample") : undefined}
        value={typed ?? String(of.text ?? of.number ?? "")}
        onChange={(text) => {
          const amount = read(text);
          setTyped(text);
          if (amount !== undefined || (text === "" && !required)) of.type(amount);
        }}
        onBlur={() => setTyped(undefined)}
        onKeyDown={(event) => (event.ctrlKey || event.metaKey) && setTyped(undefined)}
      />
      <RecordPicker
        tables={["variables"]}
        aria-label={t("useVariable")}
        value={undefined}
        onChange={(variable) => of.set({ variable })}
        trigger={<IconButton icon={Variable} label={t("useVariable")} />}
      />
    </div>
  );
}
