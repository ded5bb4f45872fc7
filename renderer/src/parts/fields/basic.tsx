import { setText } from "@casewright/engine/edit";
import type { Address, Path } from "@casewright/schemas";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Checkbox, Field, NumberInput, Select, TextInput } from "../../ui";
import { edit, fieldKey } from "../../workbench";
import { RecordPicker } from "../pickers";
import type { Cursor } from "./cursor";
import { anchor, editLabel } from "./document-cursor";
import { Problems } from "./Problems";
import "./fields.css";

export interface FieldOf<Value> {
  of: Cursor<Value>;
  label: string;
  hint?: string;
  /** Emptying the control writes an empty value, instead of removing the field. */
  required?: boolean;
}

type Framed = Omit<FieldOf<unknown>, "of"> & {
  /** Without an address it has no problems of its own, and `reveal` passes it by. */
  of: { at?: Address };
  children: ReactNode;
};

/** A labelled control that `reveal` can land on, with its problems beneath. */
export function BoundField({ of, label, hint, inline, children }: Framed & { inline?: boolean }) {
  return (
    <Field label={label} hint={hint} inline={inline} {...anchor(of)}>
      {children}
      <Problems at={of.at} />
    </Field>
  );
}

/** As `BoundField`, around parts that have labels and problems of their own. */
export function FieldGroup(props: Framed & { except?: (rest: Path) => boolean }) {
  const { of, label, hint, except = (rest) => rest.length > 0, children } = props;
  const id = useId();
  return (
    <fieldset className="ui-field field-group" aria-labelledby={id} {...anchor(of)}>
      <span className="ui-field-label" id={id}>
        {label}
      </span>
      {children}
      {hint && <div className="ui-field-note">{hint}</div>}
      <Problems at={of.at} except={except} />
    </fieldset>
  );
}

export function TextField({ placeholder, ...field }: FieldOf<string> & { placeholder?: string }) {
  const { of, required } = field;
  return (
    <BoundField {...field} inline>
      <TextInput
        value={of.text}
        placeholder={placeholder}
        onChange={(text) => of.type(text || required ? text : undefined)}
      />
    </BoundField>
  );
}

/** Sets a verb, a `via`, an option's label or an answer: the walkthroughs that quote it follow. */
export function typeQuoted(of: Cursor<string>, text: string): void {
  const { at } = of;
  if (of.text === undefined) of.type(text);
  else if (at.index >= 0) {
    edit(editLabel(at), (draft) => setText(draft, at, text), { mergeKey: fieldKey(at) });
  }
}

export const QuotedTextField = (field: FieldOf<string>) => (
  <BoundField {...field} inline>
    <TextInput value={field.of.text} onChange={(text) => typeQuoted(field.of, text)} />
  </BoundField>
);

type Limits = Pick<ComponentProps<typeof NumberInput>, "min" | "max" | "placeholder">;

export function NumberField({ min, max, placeholder, ...field }: FieldOf<number> & Limits) {
  const { of, required } = field;
  return (
    <BoundField {...field} inline>
      <NumberInput
        {...{ min, max, placeholder, required }}
        value={of.number}
        onChange={(value) => (value !== undefined || !required) && of.type(value)}
      />
    </BoundField>
  );
}

/** `usual` is what the format takes a missing field for; choosing it removes the field. */
export function FlagField({
  of,
  label,
  hint,
  usual = false,
}: FieldOf<boolean> & { usual?: boolean }) {
  return (
    <div className="field-flag" {...anchor(of)}>
      <Checkbox
        label={label}
        checked={of.flag ?? usual}
        onChange={(checked) => of.set(checked === usual ? undefined : checked)}
      />
      {hint && <div className="ui-field-note">{hint}</div>}
      <Problems at={of.at} />
    </div>
  );
}

interface Choices<Value> {
  options: readonly { value: Value | undefined; label: string }[];
  usual?: Value;
}

export function SelectField<Value extends string>(props: FieldOf<Value> & Choices<Value>) {
  const { options, usual, ...field } = props;
  return (
    <BoundField {...field} inline>
      <Select
        value={(field.of.text as Value | undefined) ?? usual}
        options={options}
        onChange={(value) => field.of.set(value === usual ? undefined : value)}
      />
    </BoundField>
  );
}

type Picking = Pick<ComponentProps<typeof RecordPicker>, "tables" | "extras" | "placeholder">;

export function RecordField<Value extends string | null>(
  props: FieldOf<Value> & Picking & { nowhere?: boolean },
) {
  const { tables, extras, placeholder, nowhere, ...field } = props;
  const of = field.of.as<string | null>();
  return (
    <BoundField {...field} inline>
      <RecordPicker
        {...{ tables, extras }}
        {...(placeholder && { placeholder })}
        value={of.value === null ? null : of.text}
        onChange={(id) => of.set(id)}
        onNowhere={nowhere ? () => of.set(null) : undefined}
        onClear={field.required ? undefined : () => of.set(undefined)}
      />
    </BoundField>
  );
}
