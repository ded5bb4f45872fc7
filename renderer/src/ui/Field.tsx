import clsx from "clsx";
import {
  type AriaAttributes,
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useId,
} from "react";
import "./controls.css";

export const FieldContext = createContext<AriaAttributes>({});

/** What ties a control to the `Field` around it, unless the control has a label of its own. */
export function useFieldLabel(props: AriaAttributes): AriaAttributes {
  const field = use(FieldContext);
  return props["aria-label"] === undefined ? field : {};
}

interface FieldProps extends ComponentProps<"div"> {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  /** Puts the label beside the control. */
  inline?: boolean;
}

export function Field({ label, hint, error, inline, className, children, ...rest }: FieldProps) {
  const id = useId();
  const note = error || hint;
  const aria = {
    "aria-labelledby": `${id}label`,
    // Checkers take a label that is scrolled out of sight for no label.
    "aria-label": typeof label === "string" ? label : undefined,
    "aria-describedby": note ? `${id}note` : undefined,
    "aria-invalid": error ? true : undefined,
  };
  return (
    <div className={clsx("ui-field", className)} data-inline={inline} {...rest}>
      <span className="ui-field-label" id={`${id}label`}>
        {label}
      </span>
      <FieldContext value={aria}>{children}</FieldContext>
      {note && (
        <div className="ui-field-note" id={`${id}note`} role={error ? "alert" : undefined}>
          {note}
        </div>
      )}
    </div>
  );
}
