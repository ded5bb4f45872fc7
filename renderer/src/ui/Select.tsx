import clsx from "clsx";
import type { ComponentProps } from "react";
import { useFieldLabel } from "./Field";
import "./controls.css";

interface SelectProps<Value> extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  value: Value;
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number | undefined>(props: SelectProps<Value>) {
  const { value, options, onChange, className, ...rest } = props;
  const key = (option: Value) => String(option ?? "");
  return (
    <select
      className={clsx("ui-input", className)}
      {...useFieldLabel(props)}
      {...rest}
      value={key(value)}
      onChange={({ target }) => {
        const chosen = options.find((option) => key(option.value) === target.value);
        if (chosen) onChange(chosen.value);
      }}
    >
      {/* A value that a hand-edited file holds is shown, not passed off as the first option. */}
      {!options.some((option) => key(option.value) === key(value)) && (
        <option disabled>{key(value)}</option>
      )}
      {options.map((option) => (
        <option key={key(option.value)} value={key(option.value)} disabled={option.disabled}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
