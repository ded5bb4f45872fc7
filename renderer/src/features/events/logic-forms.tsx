import { BEAT_STATUS_NAMES } from "@casewright/engine/prose";
import {
  type Address,
  type Beat,
  BeatStatus,
  type Effect,
  type RecordOf,
  type Rule,
} from "@casewright/schemas";
import type { ComponentType } from "react";
import { useLanguage } from "../../i18n";
import { BoundField, type Cursor, FlagField, SelectField } from "../../parts/fields";
import { NameField } from "../../parts/forms";
import { CommandList, ConditionField, TimeOfDayField } from "../../parts/logic";
import { KeeperOnly, TextArea } from "../../ui";
import { useT } from "./messages";
import { PageSettings } from "./PageSettings";

function RuleSettings({ of }: { of: Cursor<Rule> }) {
  const t = useT();
  const [daily, repeat] = [of.key("daily"), of.key("repeat")];
  return (
    <>
      <NameField of={of.key("name")} />
      <TimeOfDayField of={daily} label={t("daily")} placeholder={t("dailyHint")} />
      <ConditionField of={of.key("when")} label={t("ruleWhen")} required={!daily.isSet} />
      {(!daily.isSet || repeat.isSet) && (
        <FlagField of={repeat} label={t("repeat")} hint={t("repeatHint")} />
      )}
    </>
  );
}

function BeatSettings({ of }: { of: Cursor<Beat> }) {
  const t = useT();
  const language = useLanguage();
  const prose = of.key("ready_when");
  const statuses = BeatStatus.options.map((value) => ({
    value,
    label: BEAT_STATUS_NAMES[value][language],
  }));
  const isLocked = of.key("status").text === "locked";
  return (
    <>
      <NameField of={of.key("title")} />
      <SelectField
        of={of.key("status")}
        label={t("status")}
        options={[{ value: undefined, label: t("usualStatus") }, ...statuses]}
      />
      <ConditionField
        of={of.key("ready")}
        label={t("ready")}
        empty={t(isLocked ? "never" : "readyAtOnce")}
      />
      <ConditionField of={of.key("done")} label={t("done")} empty={t("doneByFacts")} />
      <ConditionField of={of.key("fail")} label={t("fail")} empty={t("never")} />
      <KeeperOnly>
        <BoundField of={prose} label={t("readyWhen")}>
          <TextArea
            rows={1}
            value={prose.text}
            onChange={(text) => prose.type(text || undefined)}
          />
        </BoundField>
      </KeeperOnly>
    </>
  );
}

export function Commands({ of }: { of: Pick<Cursor<unknown>, "into" | "at"> }) {
  const t = useT();
  const isBeat = of.at.table === "beats";
  return (
    <CommandList
      of={of.into<Effect[]>([isBeat ? "done_then" : "then"])}
      label={t(isBeat ? "doneThen" : "commands")}
      hint={t("commandsHint")}
      required={!isBeat && of.at.table !== "pages"}
    />
  );
}

export type LogicTable = "pages" | "procedures" | "rules" | "beats";

/** The records that run commands, each with the fields that say when it does. */
export const LOGIC_SETTINGS: {
  [Table in LogicTable]: ComponentType<{ of: Cursor<RecordOf<Table>> }>;
} = {
  pages: PageSettings,
  procedures: ({ of }) => <NameField of={of.key("name")} />,
  rules: RuleSettings,
  beats: BeatSettings,
};

export const isEventsTable = (table: Address["table"]): table is LogicTable | "events" =>
  table === "events" || Object.hasOwn(LOGIC_SETTINGS, table);
