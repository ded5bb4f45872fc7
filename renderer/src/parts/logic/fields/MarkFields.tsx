import { parseMark } from "@casewright/engine/format";
import { BEAT_STATUS_NAMES } from "@casewright/engine/prose";
import { BeatStatus, type EffectForms, PLAYER, Slot, type TableName } from "@casewright/schemas";
import { useMemo, useState } from "react";
import { getLanguage } from "../../../i18n";
import { Field, Segmented, Select, TextInput } from "../../../ui";
import { getProject } from "../../../workbench";
import { BoundField, type Cursor, RecordField, SelectField } from "../../fields";
import { RecordPicker } from "../../pickers";
import {
  fixedWords,
  hasStates,
  type MarkUse,
  markOf,
  markTable,
  markTables,
  stateWords,
} from "../marks";
import { t, useT } from "../messages";

/** No mark can be this. */
const NEW_STATE = "#new";
const OWN_WORDS = ["held", "here", "open", "acting", "hostile", "down"] as const;

function wordLabel(table: TableName | undefined, word: string): string {
  if (table === "events") return t("selfSwitch", { slot: word });
  const status = BeatStatus.safeParse(word).data;
  if (table === "beats" && status) return BEAT_STATUS_NAMES[status][getLanguage()];
  if (table === "locations") return t(word === "here" ? "playerIsThere" : "visited");
  const own = OWN_WORDS.find((each) => each === word);
  return own ? t(own) : word;
}

/** The words on offer for a record: the format's own, then the states in use. */
function wordsFor(use: MarkUse, id: string): string[] {
  const words = [...new Set([...fixedWords(use, id), ...stateWords(getProject(), id)])];
  return words.length === 0 && hasStates(markTable(id)) ? [t("firstState")] : words;
}

export function MarkFields({ of, use }: { of: Cursor<string>; use: MarkUse }) {
  const t = useT();
  const { id, word } = parseMark(of.text ?? "");
  const table = markTable(id);
  const mayStandAlone = (owner: string) =>
    use === "holds" && owner !== PLAYER && markTable(owner) === "investigators";
  const [naming, setNaming] = useState(false);
  const known = useMemo(() => wordsFor(use, id), [use, id]);
  const words = word === undefined || known.includes(word) ? known : [...known, word];

  const pick = (next: string) => {
    const isSpecial =
      OWN_WORDS.some((own) => own === word) && !wordsFor(use, next).includes(word ?? "");
    const keepsWord = markTable(next) === table && word !== undefined && !isSpecial;
    const first = mayStandAlone(next) ? undefined : wordsFor(use, next)[0];
    of.set(markOf(next, keepsWord ? word : first));
  };
  return (
    <>
      <BoundField of={of} label={t("subject")} inline>
        <RecordPicker
          tables={markTables(use)}
          extras={[{ id: PLAYER, label: t("actor") }]}
          value={id || undefined}
          onChange={pick}
        />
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
              value={markOf(id, word)}
              options={[
                ...(mayStandAlone(id) ? [{ value: id, label: t("inParty") }] : []),
                ...words.map((each) => ({
                  value: markOf(id, each),
                  label: wordLabel(table, each),
                })),
                ...(hasStates(table) ? [{ value: NEW_STATE, label: t("newState") }] : []),
              ]}
              onChange={(value) => (value === NEW_STATE ? setNaming(true) : of.set(value))}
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
