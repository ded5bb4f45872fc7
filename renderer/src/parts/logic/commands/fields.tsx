import { parseMark } from "@casewright/engine/format";
import { type EffectForms, OPERATIONS, type Option, PLAYER } from "@casewright/schemas";
import { Field, Select, TextArea } from "../../../ui";
import {
  AssetField,
  BoundField,
  BoxesField,
  type Cursor,
  More,
  ProseField,
  QuotedTextField,
  RecordField,
  TextsField,
  withKeyRenamed,
} from "../../fields";
import { ConditionField, NeedField } from "../conditions/ConditionField";
import { PlaceField } from "../conditions/fields";
import { AmountInput } from "../fields/AmountInput";
import { MarkFields, OnOffField } from "../fields/MarkFields";
import { SanityField } from "../fields/ResourceFields";
import { markTable, markTables } from "../marks";
import { useT } from "../messages";

export type Props<Kind extends keyof EffectForms> = { of: Cursor<EffectForms[Kind]> };

/** A mark or its `unset`, with a way from each to the other where the format has both. */
export function MarkEffectFields({ of, mark }: { of: Cursor<unknown>; mark: Cursor<string> }) {
  const on = of.text !== undefined;
  const table = markTable(parseMark(mark.text ?? "").id);
  return (
    <>
      <MarkFields of={mark} use={on ? "set" : "unset"} />
      {table && markTables("unset").includes(table) && (
        <OnOffField on={on} onChange={(next) => of.set(next ? mark.text : { unset: mark.text })} />
      )}
    </>
  );
}

export function SetFlagFields({ of }: Props<"set_flag">) {
  const t = useT();
  const turnOff = (now: unknown) => ({ ...withKeyRenamed(now, "set_flag", "switch"), on: false });
  return (
    <>
      <RecordField of={of.key("set_flag")} label={t("switch")} tables={["switches"]} required />
      <OnOffField on onChange={() => of.update(turnOff)} />
    </>
  );
}

export function SayFields({ of }: Props<"say">) {
  const t = useT();
  return (
    <>
      <RecordField
        of={of.key("who")}
        label={t("speaker")}
        placeholder={t("narrator")}
        tables={["npcs"]}
        extras={[PLAYER]}
      />
      <ProseField of={of.key("say")} label={t("words")} required />
      <AssetField of={of.key("image")} label={t("picture")} />
    </>
  );
}

export function ShowFields({ of }: Props<"show">) {
  return <AssetField of={of.key("show")} label={useT()("pictureOrSound")} sounds required />;
}

export function NoteFields({ of }: Props<"note">) {
  const note = of.key("note");
  return (
    <BoundField of={note} label={useT()("note")}>
      <TextArea value={note.text} onChange={(text) => note.type(text)} />
    </BoundField>
  );
}

export function MoveFields({ of }: Props<"move">) {
  const t = useT();
  const who = of.key("move").key("who");
  return (
    <>
      <RecordField
        of={who}
        label={t("mover")}
        tables={["npcs", "items"]}
        extras={[PLAYER]}
        required
      />
      <PlaceField of={of.key("move").key("to")} who={who.text} label={t("movesTo")} />
    </>
  );
}

export function VariableFields({ of }: Props<"variable">) {
  const t = useT();
  const change = of.key("variable");
  const operation = OPERATIONS.find((key) => change.key(key).isSet) ?? "set";
  return (
    <>
      <RecordField of={change.key("id")} label={t("variable")} tables={["variables"]} required />
      <Field label={t("operation")} inline>
        <Select
          value={operation}
          options={OPERATIONS.map((value) => ({ value, label: t(value) }))}
          onChange={(next) => change.update((now) => withKeyRenamed(now, operation, next))}
        />
      </Field>
      <BoundField of={change.key(operation)} label={t("amount")} inline>
        <AmountInput
          of={change.key(operation)}
          label={t("amount")}
          variable={operation === "set" ? change.key("id").text : undefined}
          dice
          required
        />
      </BoundField>
    </>
  );
}

export function SanityFields({ of }: Props<"sanity">) {
  return <SanityField of={of.key("sanity")} label={useT()("sanityLoss")} required />;
}

/** Of an exit, an action or an option: when it is offered, and what it says when it is not. */
export function AccessFields({ of }: { of: Cursor<Omit<Option, "label" | "then">> }) {
  const t = useT();
  const [need, refusal, told] = [of.key("need"), of.key("refusal"), of.key("refusal_when")];
  return (
    <>
      <NeedField of={need} label={t("need")} />
      {(need.list.length > 0 || refusal.isSet) && (
        <ProseField of={refusal} label={t("refusal")} placeholder={t("refusalHint")} rows={1} />
      )}
      {(refusal.isSet || told.isSet) && (
        <More fields={[told]} label={t("holdBack")}>
          <ConditionField of={told} label={t("refusalWhen")} />
        </More>
      )}
    </>
  );
}

export function ChoiceFields({ of }: Props<"choice">) {
  const t = useT();
  const options = of.key("choice");
  const blank = () => {
    const labels = options.entries().map((option) => option.key("label").text);
    let number = labels.length + 1;
    while (labels.includes(t("optionNumber", { number }))) number++;
    return { label: t("optionNumber", { number }) };
  };
  return (
    <>
      <ProseField of={of.key("prompt")} label={t("prompt")} rows={1} />
      <BoxesField<Option>
        of={options}
        label={t("options")}
        adding={t("addOption")}
        blank={blank}
        required
      >
        {(option) => (
          <>
            <QuotedTextField of={option.key("label")} label={t("option")} />
            <More fields={[option.key("need"), option.key("refusal")]} label={t("optionNeed")}>
              <AccessFields of={option.as()} />
            </More>
          </>
        )}
      </BoxesField>
    </>
  );
}

export function AskFields({ of }: Props<"ask">) {
  const t = useT();
  return (
    <>
      <ProseField of={of.key("ask")} label={t("question")} rows={1} required />
      <TextsField of={of.key("answers")} label={t("answers")} adding={t("addAnswer")} required />
      <ConditionField of={of.key("clue")} label={t("clue")} hint={t("clueHint")} />
    </>
  );
}

export function IfFields({ of }: Props<"if">) {
  return <ConditionField of={of.key("if")} label={useT()("when")} required />;
}

export function CallFields({ of }: Props<"call">) {
  const label = useT()("procedure");
  return <RecordField of={of.key("call")} label={label} tables={["procedures"]} required />;
}

export function EndFields({ of }: Props<"end">) {
  return <RecordField of={of.key("end")} label={useT()("ending")} tables={["endings"]} required />;
}
