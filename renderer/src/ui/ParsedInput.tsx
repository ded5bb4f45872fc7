import { type ComponentProps, useState } from "react";
import { useT } from "./messages";
import { TextInput } from "./TextInput";
import { toast } from "./toast";
import { useOnUnmount } from "./unmount";

export interface ParsedInputProps<Value extends string | number>
  extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: Value | undefined;
  /** Gets `undefined` when the field is emptied, unless it is `required`. */
  onChange: (value: Value | undefined) => void;
  /** Undefined if the text is not a value. */
  parse: (text: string) => Value | undefined;
  /** How a value is shown, if not as itself. */
  format?: (value: Value) => string;
  /** A sentence that tells the author what may be typed. */
  expected: string;
  /** The value to take on leaving the field, for text that only just fails. */
  nearest?: (text: string) => Value | undefined;
}

/**
 * Passes each valid text on as it is typed. While the text is invalid the value is the one from
 * before the edit, so that `23:3` never leaves `23` behind, however the field goes away.
 */
export function ParsedInput<Value extends string | number>(props: ParsedInputProps<Value>) {
  const { value, onChange, parse, format = String, expected, nearest, required, ...rest } = props;
  const t = useT();
  const [last, setLast] = useState<{ text: string; before?: Value; written?: Value }>();
  // What was typed stays until the value changes for another reason, such as undo.
  const typed = last?.written === value ? last : undefined;
  const accepts = (text: string) => (text.trim() === "" ? !required : parse(text) !== undefined);
  const refused = typed && !accepts(typed.text) ? typed.text : undefined;
  const leave = () => {
    const near = refused && nearest?.(refused);
    if (refused && near !== undefined) onChange(near as Value);
    else if (refused) toast(t("restored", { text: refused, expected }), { tone: "warning" });
    setLast(undefined);
  };
  useOnUnmount(leave);

  return (
    <TextInput
      {...rest}
      {...(refused !== undefined && { "aria-invalid": true })}
      value={typed?.text ?? (value === undefined ? "" : format(value))}
      onChange={(text) => {
        const before = typed ? typed.before : value;
        const written = accepts(text) ? parse(text) : before;
        setLast({ text, before, written });
        if (written !== value) onChange(written);
      }}
      onBlur={(event) => {
        leave();
        rest.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        const { key, ctrlKey, metaKey } = event;
        if (key === "Enter" && refused !== undefined) {
          // Whatever holds the field stays open.
          event.preventDefault();
          toast(expected, { tone: "warning" });
          return;
        }
        const undoes = (ctrlKey || metaKey) && /^[yz]$/i.test(key);
        if (undoes || key === "Enter" || key === "Escape") setLast(undefined);
        rest.onKeyDown?.(event);
      }}
    />
  );
}
