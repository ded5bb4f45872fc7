import { startClock } from "@casewright/engine/edit";
import { THEME_NAMES } from "@casewright/engine/publish";
import {
  type Ending,
  type Fact,
  type Head,
  type Investigator,
  type Switch,
  THEMES,
  type Variable,
} from "@casewright/schemas";
import { useLanguage } from "../../../i18n";
import {
  AssetField,
  type Cursor,
  FlagField,
  More,
  NumberField,
  ProseField,
  RecordField,
  SelectField,
  TextField,
} from "../../../parts/fields";
import { Fields, NameField } from "../../../parts/forms";
import { ConditionField, TimeOfDayField } from "../../../parts/logic";
import { InvestigatorSheet } from "../../../parts/sheet";
import { Checkbox, Section } from "../../../ui";
import { edit } from "../../../workbench";
import { useT } from "../messages";
import { AboutFields } from "./about";
import { PartySection } from "./party";

export function HeadForm({ of }: { of: Cursor<Head> }) {
  const t = useT();
  const language = useLanguage();
  const [clock, clockStart] = [of.key("clock"), of.key("clock_start")];
  const isTimed = [clock, clockStart, of.key("time")].some(({ isSet }) => isSet);
  const rare = [of.key("language"), of.key("id")].map(({ at }) => ({ at, isSet: false }));
  return (
    <>
      <Fields>
        <TextField of={of.key("title")} label={t("title")} required />
        <TextField of={of.key("author")} label={t("author")} />
        <RecordField of={of.key("start")} label={t("start")} tables={["locations"]} required />
        <ProseField of={of.key("intro")} label={t("intro")} rows={4} />
        <AssetField of={of.key("cover")} label={t("cover")} />
        <SelectField
          of={of.key("theme")}
          label={t("theme")}
          usual="gaslight"
          options={THEMES.map((value) => ({ value, label: THEME_NAMES[value][language] }))}
        />
        <AboutFields of={of.key("about")} />
        <More fields={rare}>
          <TextField of={of.key("language")} label={t("language")} hint={t("languageHint")} />
          <TextField of={of.key("id")} label={t("id")} hint={t("scenarioIdHint")} required />
        </More>
      </Fields>
      <PartySection of={of} />
      <Section title={t("timeSection")}>
        <div className="form">
          <Checkbox
            label={t("keepsTime")}
            checked={clock.isSet}
            onChange={(on) => (on ? edit(t("keepsTime"), startClock) : clock.set(undefined))}
          />
          {isTimed && (
            <>
              <RecordField
                of={clock}
                label={t("clock")}
                hint={t("clockHint")}
                placeholder={t("noClock")}
                tables={["variables"]}
              />
              <TimeOfDayField of={clockStart} label={t("clockStart")} placeholder="00:00" />
              <NumberField of={of.key("time")} label={t("usualTime")} placeholder="0" min={0} />
            </>
          )}
        </div>
      </Section>
    </>
  );
}

export function InvestigatorForm({ of }: { of: Cursor<Investigator> }) {
  const t = useT();
  return (
    <>
      <Fields>
        <NameField of={of.key("name")} />
        <ProseField
          of={of.key("background")}
          label={t("background")}
          placeholder={t("backgroundHint")}
        />
        <ProseField of={of.key("handout")} label={t("handout")} placeholder={t("handoutHint")} />
      </Fields>
      <InvestigatorSheet of={of} />
    </>
  );
}

export function FactForm({ of }: { of: Cursor<Fact> }) {
  const t = useT();
  return (
    <Fields>
      <NameField of={of.key("name")} />
      <ProseField of={of.key("text")} label={t("factText")} rows={3} />
      <AssetField of={of.key("image")} label={t("image")} />
      <FlagField of={of.key("handout")} label={t("isHandout")} hint={t("isHandoutHint")} />
    </Fields>
  );
}

export function SwitchForm({ of }: { of: Cursor<Switch> }) {
  return (
    <Fields>
      <NameField of={of.key("name")} />
      <FlagField of={of.key("on")} label={useT()("startsOn")} />
    </Fields>
  );
}

export function VariableForm({ of }: { of: Cursor<Variable> }) {
  const t = useT();
  return (
    <Fields>
      <NameField of={of.key("name")} />
      <NumberField of={of.key("value")} label={t("value")} placeholder="0" />
      <NumberField of={of.key("min")} label={t("min")} />
      <NumberField of={of.key("max")} label={t("max")} />
    </Fields>
  );
}

export function EndingForm({ of }: { of: Cursor<Ending> }) {
  const t = useT();
  const id = of.key("id").text;
  const otherwise = id === "dead" ? "atNoHp" : id === "insane" ? "atNoSan" : "onlyByCommand";
  return (
    <Fields>
      <NameField of={of.key("title")} />
      <ProseField of={of.key("text")} label={t("endingText")} rows={4} />
      <ProseField of={of.key("reward")} label={t("reward")} placeholder={t("rewardHint")} />
      <FlagField of={of.key("win")} label={t("win")} />
      <ConditionField of={of.key("when")} label={t("endingWhen")} empty={t(otherwise)} />
    </Fields>
  );
}
