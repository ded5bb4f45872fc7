/** The commands that come with a party and its days. */
import type { EffectForms, Lot } from "@casewright/schemas";
import { BoundField, BoxesField, More, NumberField } from "../../fields";
import { percent } from "../chances";
import { type FormSpec, opening } from "../composer/recipe";
import { NeedField } from "../conditions/ConditionField";
import { SkillField } from "../conditions/fields";
import { AmountInput } from "../fields/AmountInput";
import { TimeOfDayField } from "../fields/TimeOfDayField";
import { useT } from "../messages";
import type { Props } from "./fields";

function SkillChangeFields({ of }: Props<"skill">) {
  const t = useT();
  const add = of.key("skill").key("add");
  return (
    <>
      <SkillField of={of.key("skill").key("id")} />
      <BoundField of={add} label={t("change")} inline>
        <AmountInput of={add} label={t("change")} dice required />
      </BoundField>
    </>
  );
}

function WaitFields({ of }: Props<"wait">) {
  const t = useT();
  return <TimeOfDayField of={of.key("wait")} label={t("until")} hint={t("untilHint")} required />;
}

function RandomFields({ of }: Props<"random">) {
  const t = useT();
  const lots = of.key("random");
  const total = lots.entries().reduce((sum, lot) => sum + (lot.key("weight").number ?? 1), 0);
  return (
    <BoxesField<Lot> of={lots} label={t("lots")} adding={t("addLot")} blank={() => ({})} required>
      {(lot) => (
        <>
          <NumberField
            of={lot.key("weight")}
            label={t("weight")}
            hint={t("lotShare", { chance: percent((lot.key("weight").number ?? 1) / total) })}
            placeholder="1"
            min={1}
          />
          <More fields={[lot.key("need")]} label={t("lotNeed")}>
            <NeedField of={lot.key("need")} label={t("need")} />
          </More>
        </>
      )}
    </BoxesField>
  );
}

type Kind = "each" | "revive" | "skill" | "wait" | "random";

export const PARTY_FORMS: { [Each in Kind]: FormSpec<EffectForms[Each]> } = {
  each: {
    Fields: () => <p className="ui-field-note">{useT()("eachHint")}</p>,
    recipes: [
      {
        label: { zh: "每位调查员依次", en: "For each investigator" },
        also: "全员 每人 各自 所有人 everyone",
        make: () => ({ each: [] }),
      },
    ],
  },
  revive: {
    Fields: ({ of }) => (
      <NumberField of={of.key("revive")} label={useT()("reviveHp")} min={1} required />
    ),
    recipes: opening({ zh: "救醒倒下的同伴", en: "Revive the fallen", also: "复活 苏醒" }, () => ({
      revive: 1,
    })),
  },
  skill: {
    Fields: SkillChangeFields,
    recipes: opening(
      { zh: "增减技能或属性", en: "Change a skill", also: "成长 improve" },
      (id) => ({ skill: { id, add: 1 } }),
      { asks: ["skill"], verbs: "提升|成长|improve" },
    ),
  },
  wait: {
    Fields: WaitFields,
    recipes: opening(
      { zh: "等到某个时刻", en: "Wait until a time", also: "等待 睡觉 过夜 sleep" },
      () => ({ wait: "08:00" }),
    ),
  },
  random: {
    Fields: RandomFields,
    recipes: [
      {
        label: { zh: "随机发生一项", en: "One at random" },
        also: "随机表 抽签 遭遇 table",
        make: () => ({ random: [{}, {}] }),
        opens: true,
      },
    ],
  },
};
