import { parseMark } from "@casewright/engine/format";
import { BEAT_STATUS_NAMES } from "@casewright/engine/prose";
import { BeatStatus, type EffectForms, Slot, type TableName } from "@casewright/schemas";
import { useMemo, useState } from "react";
import { getLanguage } from "../../../i18n";
import { Field, Segmented, Select, TextInput } from "../../../ui";
import { findRecord, getProject, useRecord } from "../../../workbench";
import { BoundField, type Cursor, RecordField, SelectField } from "../../fields";
import { RecordPicker } from "../../pickers";
import { fixedWords, hasStates, type MarkUse, markOf, markTables, stateWords } from "../marks";
import { t, useT } from "../messages";

function wordLabel(table: TableName | undefined, word: string): string {
  if (table === "events") return t("selfSwitch", { slot: word });
  const status = BeatStatus.safeParse(word).data;
  if (table === "beats" && status) return BEAT_STATUS_NAMES[status][getLanguage()];
  if (table === "locations") return t(word === "here" ? "playerIsThere" : "visited");
  return word === "held" || word === "here" || word === "open" ? t(word) : word;
}

/** The words on offer for a record: the format's own, then the states in use. */
function wordsFor(use: MarkUse, id: string): string[] {
  const table = findRecord(id)?.table;
  const words = [...new Set([...fixedWords(use, table), ...stateWords(getProject(), id)])];
  return words.length === 0 && hasStates(table) ? [t("firstState")] : words;
}

export function MarkFields({ of, use }: { of: Cursor<string>; use: MarkUse }) {
  const t = useT();
  const { id, word } = parseMark(of.text ?? "");
  const table = useRecord(id)?.table;
  const [naming, setNaming] = useState(false);
  const known = useMemo(() => wordsFor(use, id), [use, id]);
  const words = word === undefined || known.includes(word) ? known : [...known, word];

  const pick = (next: string) => {
    const keepsWord = findRecord(next)?.table === table && word !== undefined;
    of.set(markOf(next, keepsWord ? word : wordsFor(use, next)[0]));
  };
  return (
    <>
      <BoundField of={of} label={t("subject")} inline>
        <RecordPicker tables={markTables(use)} value={id || undefined} onChange={pick} />
      </BoundField>
      {words.length > 0 && (
        <Field label={t("state")} inline>
          {naming ? (
            <TextInput
              autoFocus
              value=""
              placeholder={t("stateExample")}
              onCommit={(text) => {
                if (text.trim()) of.set(markOf(id, text.trim()));
                setNaming(false);
              }}
              onBlur={() => setNaming(false)}
            />
          ) : (
            <Select
              value={word === undefined ? undefined : `:${word}`}
              options={[
                ...words.map((each) => ({ value: `:${each}`, label: wordLabel(table, each) })),
                ...(hasStates(table) ? [{ value: "new", label: t("newState") }] : []),
              ]}
              onChange={(value) => (value === "new" ? setNaming(true) : of.set(id + value))}
            />
          )}
        </Field>
      )}
    </>
  );
}

export function OnOffField({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }) {
  const t = useT();
  const options = (["on", "off"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Field label={t("setting")} inline>
      <Segmented
        label={t("setting")}
        value={on ? "on" : "off"}
        options={options}
        onChange={(value) => onChange(value === "on")}
      />
    </Field>
  );
}

const OnField = ({ of }: { of: Cursor<boolean> }) => (
  <OnOffField on={of.flag ?? true} onChange={(on) => of.set(on)} />
);

/** Serves as a condition and as an effect, as does `SelfSwitchFields`. */
export function SwitchFields({ of }: { of: Cursor<EffectForms["switch"]> }) {
  const t = useT();
  return (
    <>
      <RecordField of={of.key("switch")} label={t("switch")} tables={["switches"]} required />
      <OnField of={of.key("on")} />
    </>
  );
}

export function SelfSwitchFields({ of }: { of: Cursor<EffectForms["event"]> }) {
  const t = useT();
  const slots = Slot.options.map((value) => ({ value, label: value }));
  return (
    <>
      <RecordField of={of.key("event")} label={t("event")} tables={["events"]} required />
      <SelectField of={of.key("slot")} label={t("slot")} options={slots} />
      <OnField of={of.key("on")} />
    </>
  );
}
