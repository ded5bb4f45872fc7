import { DIFFICULTY_NAMES, OUTCOME_NAMES, ROLLER_NAMES } from "@casewright/engine/prose";
import {
  type Check,
  DEGREES,
  type Degree,
  DIFFICULTIES,
  ROLLERS,
  type Rollers,
} from "@casewright/schemas";
import { Plus, X } from "lucide-react";
import { useLanguage } from "../../../i18n";
import { Checkbox, IconButton, Select } from "../../../ui";
import { useSteadyVoice } from "../../../workbench";
import {
  BoundField,
  BoxesField,
  type Cursor,
  FieldGroup,
  FlagField,
  More,
  NumberField,
  SelectField,
  withValue,
} from "../../fields";
import { SkillPicker } from "../../pickers";
import { checkChances, percent } from "../chances";
import { ConditionField } from "../conditions/ConditionField";
import { useT } from "../messages";
import { OpposedFields, withoutIdlePush } from "./OpposedFields";

type Checking = { of: Cursor<Check> };

/** Each investigator's chance of success, or the party's if they roll as one. */
export function Chances({ of, brief }: Checking & { brief?: boolean }) {
  const t = useT();
  const chances = checkChances(of.value, useSteadyVoice().scenario);
  if (chances.length === 0) return null;
  return (
    <span className="chances" data-tip={t("chanceTip")}>
      {[...chances.entries()].map(
        ([position, { name, count, skill, least, most, pushed, belowDc }]) => (
          <span key={position} data-tone={most === 0 ? "danger" : "neutral"}>
            {count > 1 ? t("partyOf", { count }) : name}{" "}
            <b>{least === most ? percent(most) : `${percent(least)}–${percent(most)}`}</b>
            {!brief && count === 1 && t(belowDc ? "belowDc" : "withSkill", skill)}
            {!brief && pushed ? t("whenPushed", { chance: percent(pushed) }) : null}
          </span>
        ),
      )}
    </span>
  );
}

function SkillsField({ of }: { of: Cursor<Check["skill"]> }) {
  const t = useT();
  const skills = [of.value].flat().filter((skill) => typeof skill === "string");
  const write = (next: string[]) =>
    of.set(next.length === 1 && !Array.isArray(of.value) ? next[0] : next);
  return (
    <BoundField of={of} label={t("skill")} hint={skills.length > 1 ? t("bestSkill") : ""} inline>
      {[...(skills.length > 0 ? skills : [undefined]).entries()].map(([index, skill]) => (
        <div key={index} className="field-joined">
          <SkillPicker value={skill} onChange={(name) => write(skills.toSpliced(index, 1, name))} />
          {index === 0 ? (
            <SkillPicker
              value={undefined}
              aria-label={t("orSkill")}
              onChange={(name) => write([...new Set([...skills, name])])}
              trigger={<IconButton icon={Plus} size="sm" label={t("orSkill")} />}
            />
          ) : (
            <IconButton
              icon={X}
              size="sm"
              label={t("remove", { name: skill ?? "" })}
              onClick={() => write(skills.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
    </BoundField>
  );
}

const DICE = [2, 1, 0, -1, -2];
const BY_CONDITION = "conditions";

function BonusFields({ of }: { of: Cursor<NonNullable<Check["bonus"]>> }) {
  const t = useT();
  const options = DICE.map((value) => ({
    value,
    label: t(value > 0 ? "bonusDice" : value < 0 ? "penaltyDice" : "noBonus", {
      count: Math.abs(value),
    }),
  }));
  const blank = () => ({ when: { all: [] }, add: of.number || 1 });
  const terms = of.as<Exclude<Check["bonus"], number | undefined>>();
  return Array.isArray(of.value) ? (
    <BoxesField of={terms} label={t("bonus")} adding={t("addBonus")} blank={blank}>
      {(term) => (
        <>
          <ConditionField of={term.key("when")} label={t("when")} required />
          <BoundField of={term.key("add")} label={t("bonusAdds")} inline>
            <Select
              value={term.key("add").number}
              options={options}
              onChange={(add) => term.key("add").set(add)}
            />
          </BoundField>
        </>
      )}
    </BoxesField>
  ) : (
    <BoundField of={of} label={t("bonus")} inline>
      <Select<number | typeof BY_CONDITION>
        value={of.number ?? 0}
        options={[...options, { value: BY_CONDITION, label: t("bonusByCondition") }]}
        onChange={(value) => of.set(value === BY_CONDITION ? [blank()] : value || undefined)}
      />
    </BoundField>
  );
}

function RollersField({ of }: Checking) {
  const t = useT();
  const language = useLanguage();
  const by = of.key("by");
  const choose = (rollers: Rollers) =>
    of.update((check) =>
      withValue(
        rollers === "all" ? withoutIdlePush(check) : check,
        ["by"],
        rollers === "actor" ? undefined : rollers,
      ),
    );
  return (
    <BoundField of={by} label={t("rolledBy")} inline>
      <Select
        value={(by.text as Rollers | undefined) ?? "actor"}
        options={ROLLERS.map((value) => ({ value, label: ROLLER_NAMES[value][language] }))}
        onChange={choose}
      />
    </BoundField>
  );
}

/** Each degree that is ticked gets a list of commands beside the check's others. */
function DegreesField({ of }: { of: Cursor<NonNullable<Check["on"]>> }) {
  const t = useT();
  const language = useLanguage();
  const tick = (degree: Degree, on: boolean) =>
    of.update((now) => {
      const lists = withValue(now, [degree], on ? [] : undefined) ?? {};
      return Object.keys(lists).length > 0 ? lists : undefined;
    });
  return (
    <FieldGroup of={{}} label={t("degrees")}>
      <div className="check-degrees">
        {DEGREES.map((degree) => (
          <Checkbox
            key={degree}
            label={OUTCOME_NAMES[degree][language]}
            checked={of.key(degree).isSet}
            onChange={(on) => tick(degree, on)}
          />
        ))}
      </div>
    </FieldGroup>
  );
}

/** All of a check but the commands that follow it. */
export function CheckFields({ of }: Checking) {
  const t = useT();
  const language = useLanguage();
  const [dc, bonus, secret, push] = [
    of.key("dc"),
    of.key("bonus"),
    of.key("secret"),
    of.key("push"),
  ];
  const forbidsPush = of.key("against").isSet || of.key("by").text === "all";
  return (
    <>
      <SkillsField of={of.key("skill")} />
      <SelectField
        of={of.key("difficulty")}
        label={t("difficulty")}
        usual="regular"
        options={DIFFICULTIES.map((value) => ({ value, label: DIFFICULTY_NAMES[value][language] }))}
      />
      <NumberField
        of={dc}
        label={t("dc")}
        placeholder={t("noDc")}
        hint={dc.isSet ? t("dcHint") : undefined}
        min={0}
      />
      <Chances of={of} />
      <Checkbox
        label={t("mayPush")}
        checked={push.isSet}
        disabled={forbidsPush && !push.isSet}
        data-tip={forbidsPush ? t("noPush") : undefined}
        onChange={(allowed) => push.set(allowed ? [] : undefined)}
      />
      <More fields={[of.key("by"), of.key("against"), of.key("on")]} label={t("groupAndDegrees")}>
        <RollersField of={of} />
        <OpposedFields of={of} />
        <DegreesField of={of.key("on")} />
      </More>
      <More fields={[bonus, secret]} label={t("bonusAndSecret")}>
        <BonusFields of={bonus} />
        <FlagField of={secret} label={t("secret")} />
      </More>
    </>
  );
}
