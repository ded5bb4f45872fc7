import { COMPARATOR_SIGNS, describeTime, OUTCOME_NAMES, plainText } from "@casewright/engine/prose";
import {
  type Amount,
  CHECK_RESULT_WORDS,
  type CheckResultWord,
  COMPARATORS,
  type Comparison,
  type ConditionForms,
  HERE,
  INVENTORY,
  OUTCOMES,
  PLAYER,
  RESOURCES,
} from "@casewright/schemas";
import { Plus, X } from "lucide-react";
import { useLanguage } from "../../../i18n";
import { IconButton, Select } from "../../../ui";
import { useRecord, useVoice } from "../../../workbench";
import {
  anchor,
  BoundField,
  type Cursor,
  FieldGroup,
  RecordField,
  SelectField,
  withKeyRenamed,
  withValue,
} from "../../fields";
import { SkillPicker } from "../../pickers";
import { AmountInput } from "../fields/AmountInput";
import { WhoseField } from "../fields/ResourceFields";
import { TimeOfDayField } from "../fields/TimeOfDayField";
import { useT } from "../messages";

function Bounds({ of, variable }: { of: Cursor<Omit<Comparison, "id">>; variable?: string }) {
  const t = useT();
  const used = Object.keys(of.value ?? {}).flatMap((key) => COMPARATORS.filter((c) => c === key));
  const spare = (["lte", "gte", ...COMPARATORS] as const).find((key) => !used.includes(key));
  const add = spare && (
    <IconButton icon={Plus} size="sm" label={t("addBound")} onClick={() => of.key(spare).set(0)} />
  );
  return (
    <FieldGroup of={of} label={t("comparison")} except={([key]) => key === "id" || key === "who"}>
      {used.length === 0 && add}
      {[...used.entries()].map(([position, key]) => (
        <div key={position} className="field-joined" {...anchor(of.key(key))}>
          <Select
            className="field-narrow"
            aria-label={t("comparator")}
            value={key}
            options={COMPARATORS.map((value) => ({
              value,
              label: COMPARATOR_SIGNS[value],
              disabled: value !== key && used.includes(value),
            }))}
            onChange={(next) => of.update((now) => withKeyRenamed(now, key, next))}
          />
          <AmountInput
            of={of.key(key).as<Amount>()}
            label={t("bound")}
            variable={variable}
            required
          />
          {position === 0 ? (
            add
          ) : (
            <IconButton
              icon={X}
              size="sm"
              label={t("remove", { name: COMPARATOR_SIGNS[key] })}
              onClick={() => of.key(key).set(undefined)}
            />
          )}
        </div>
      ))}
    </FieldGroup>
  );
}

export function VariableComparison({ of }: { of: Cursor<Comparison> }) {
  const t = useT();
  const voice = useVoice();
  const variable = of.key("id").text;
  const isClock = variable !== undefined && variable === voice.scenario.clock;
  const times = COMPARATORS.flatMap((key) => of.key(key).number ?? [])
    .map((minutes) => plainText(describeTime(voice, minutes)))
    .join(t("comma"));
  return (
    <>
      <RecordField of={of.key("id")} label={t("variable")} tables={["variables"]} required />
      <Bounds of={of.as()} variable={variable} />
      {isClock && times && <div className="ui-field-note">{t("asTimeOfDay", { times })}</div>}
    </>
  );
}

export function ResourceComparison({ of }: { of: Cursor<ConditionForms["resource"]> }) {
  const t = useT();
  const resource = of.key("resource");
  const options = RESOURCES.map((value) => ({ value, label: t(value) }));
  const setWho = (who?: string) =>
    resource.update((now) => withValue(who ? withValue(now, ["id"], "hp") : now, ["who"], who));
  return (
    <>
      {!resource.key("who").isSet && (
        <SelectField of={resource.key("id")} label={t("subject")} options={options} />
      )}
      <Bounds of={resource.as()} />
      <WhoseField of={resource.key("who")} onChange={setWho} />
    </>
  );
}

export function HoursFields({ of }: { of: Cursor<ConditionForms["hours"]> }) {
  const t = useT();
  return (
    <>
      <TimeOfDayField of={of.into(["hours", 0])} label={t("hoursFrom")} required />
      <TimeOfDayField of={of.into(["hours", 1])} label={t("hoursTo")} required />
    </>
  );
}

export function SkillField({ of, label }: { of: Cursor<string>; label?: string }) {
  const t = useT();
  return (
    <BoundField of={of} label={label ?? t("skill")} inline>
      <SkillPicker value={of.text} onChange={(skill) => of.set(skill)} />
    </BoundField>
  );
}

export const SkillComparison = ({ of }: { of: Cursor<ConditionForms["skill"]> }) => (
  <>
    <SkillField of={of.key("skill").key("id")} />
    <Bounds of={of.key("skill").as()} />
  </>
);

/** Offers only the places where that item, person or investigator can be. */
export function PlaceField(props: { of: Cursor<string | null>; who?: string; label: string }) {
  const { of, who, label } = props;
  const isItem = useRecord(who)?.table === "items";
  return (
    <RecordField
      {...{ of, label }}
      tables={isItem ? ["locations", "items", "npcs"] : ["locations"]}
      extras={isItem ? [HERE, INVENTORY] : [HERE]}
      nowhere={who !== PLAYER}
      required
    />
  );
}

export function WhereaboutsFields({ of }: { of: Cursor<ConditionForms["at"]> }) {
  const t = useT();
  const who = of.key("at").key("who");
  return (
    <>
      <RecordField of={who} label={t("subject")} tables={["items", "npcs"]} required />
      <PlaceField of={of.key("at").key("is")} who={who.text} label={t("isAt")} />
    </>
  );
}

export function LatestCheckFields({ of }: { of: Cursor<ConditionForms["check"]> }) {
  const t = useT();
  const language = useLanguage();
  const result = of.key("check").key("result");
  const isEnglish = OUTCOMES.some((outcome) => outcome === result.text);
  // The results on offer are spelled in the language of the one that is written.
  const options = Object.entries(CHECK_RESULT_WORDS)
    .filter(([word, outcome]) => (word === outcome) === isEnglish)
    .map(([word, outcome]) => ({
      value: word as CheckResultWord,
      label: OUTCOME_NAMES[outcome][language],
    }));
  return (
    <>
      <SkillField of={of.key("check").key("skill")} />
      <SelectField of={result} label={t("result")} options={options} />
    </>
  );
}
