import { standardSkill } from "@casewright/engine/rules";
import { MAX_SKILL } from "@casewright/engine/sheet";
import type { Attack, Npc, Weapon } from "@casewright/schemas";
import { Checkbox } from "../../ui";
import {
  anchor,
  BoundField,
  BoxesField,
  type Cursor,
  FlagField,
  More,
  NumberField,
  Problems,
  TextField,
} from "../fields";
import { AmountInput, ConditionField, SkillField } from "../logic";
import { useT } from "./messages";
import { useSheetLanguage } from "./sheet-edits";

function useBrawl() {
  return standardSkill("斗殴")?.[useSheetLanguage()] ?? "";
}

function BlowFields({ of }: { of: Cursor<Omit<Weapon, "skill">> }) {
  const t = useT();
  return (
    <>
      <BoundField of={of.key("damage")} label={t("damage")} inline>
        <AmountInput of={of.key("damage")} label={t("damage")} dice required />
      </BoundField>
      <div className="sheet-options">
        <FlagField of={of.key("ranged")} label={t("ranged")} />
        <FlagField of={of.key("impale")} label={t("impale")} />
      </div>
    </>
  );
}

export function WeaponFields({ of }: { of: Cursor<Weapon> }) {
  const t = useT();
  const brawl = useBrawl();
  return (
    <>
      <div {...anchor(of)}>
        <Checkbox
          label={t("isWeapon")}
          checked={of.isSet}
          onChange={(is) => of.set(is ? { skill: brawl, damage: "1d6+db" } : undefined)}
        />
        <Problems at={of.at} except={(rest) => rest.length > 0} />
      </div>
      {of.isSet && (
        <>
          <SkillField of={of.key("skill")} />
          <BlowFields of={of.as()} />
        </>
      )}
    </>
  );
}

export function AttackFields({ of }: { of: Cursor<Npc> }) {
  const t = useT();
  const brawl = useBrawl();
  const attacks = of.key("attacks");
  return (
    <BoxesField<Attack>
      of={attacks}
      label={t("attacks")}
      hint={attacks.list.length > 1 ? t("attacksHint") : undefined}
      adding={t("addAttack")}
      blank={() => ({ name: brawl, skill: 25, damage: "1d3+db" })}
    >
      {(attack) => (
        <>
          <TextField of={attack.key("name")} label={t("attackName")} required />
          <NumberField
            of={attack.key("skill")}
            label={t("attackSkill")}
            min={0}
            max={MAX_SKILL}
            required
          />
          <BlowFields of={attack.as()} />
          <More fields={[attack.key("when")]} label={t("attackWhen")}>
            <ConditionField of={attack.key("when")} label={t("attackWhen")} />
          </More>
        </>
      )}
    </BoxesField>
  );
}
