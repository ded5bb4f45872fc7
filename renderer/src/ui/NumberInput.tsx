import clsx from "clsx";
import { type ComponentProps, useState } from "react";
import { TextInput } from "./TextInput";

/** Reads an integer as a Chinese keyboard may type it: `－１２` is −12. */
export function parseInteger(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace("−", "-");
  return /^[-+]?\d{1,15}$/.test(plain) ? Number(plain) || 0 : undefined;
}

interface NumberInputProps
  extends Omit<ComponentProps<"input">, "value" | "onChange" | "min" | "max"> {
  value: number | undefined;
  /** Gets `undefined` when the field is emptied. Text that is no integer in range is not passed on. */
  onChange: (value: number | undefined) => void;
  min?: number;
  max?: number;
}

export function NumberInput(props: NumberInputProps) {
  const { value, onChange, min = -Infinity, max = Infinity, className, ...rest } = props;
  const [typed, setTyped] = useState<{ text: string; values: (number | undefined)[] }>();
  const clamp = (number: number) => Math.min(max, Math.max(min, number));
  const accepts = (text: string) => {
    const number = parseInteger(text);
    return number === undefined ? text.trim() === "" : number === clamp(number);
  };
  // What was typed stays until the value changes for another reason, such as undo.
  const text = typed?.values.includes(value) ? typed.text : undefined;

  return (
    <TextInput
      inputMode="numeric"
      className={clsx("ui-number", className)}
      {...rest}
      {...(text !== undefined && !accepts(text) && { "aria-invalid": true })}
      value={text ?? String(value ?? "")}
      onChange={(text) => {
        const number = parseInteger(text);
        // An owner that needs a number may answer an emptied field with its least one.
        const emptied = text === "" ? [value, clamp(0)] : [];
        setTyped({ text, values: accepts(text) ? [number, ...emptied] : [value] });
        if (accepts(text)) onChange(number);
      }}
      onBlur={(event) => {
        const number = parseInteger(text ?? "");
        if (number !== undefined && number !== clamp(number)) onChange(clamp(number));
        setTyped(undefined);
        rest.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event);
        if (event.defaultPrevented || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
        event.preventDefault();
        setTyped(undefined);
        const step = (event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? 10 : 1);
        onChange(clamp((value ?? 0) + step));
      }}
    />
  );
}
