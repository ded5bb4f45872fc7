import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { useFieldLabel } from "./Field";
import "./controls.css";

interface CheckboxProps extends Omit<ComponentProps<"input">, "onChange"> {
  onChange: (checked: boolean) => void;
  label?: ReactNode;
}

export function Checkbox({ checked, onChange, label, className, ...rest }: CheckboxProps) {
  const fieldLabel = useFieldLabel(rest);
  return (
    <label className={clsx("ui-checkbox", className)}>
      <input
        type="checkbox"
        checked={checked ?? false}
        onChange={(event) => onChange(event.target.checked)}
        {...(label === undefined && fieldLabel)}
        {...rest}
      />
      {label}
    </label>
  );
}
