import { skillKey, skillValue } from "@casewright/engine/rules";
import { MAX_SKILL, withSkill, writtenSkills } from "@casewright/engine/sheet";
import type { Check, Npc } from "@casewright/schemas";
import { Field, NumberInput } from "../../../ui";
import { useRecord } from "../../../workbench";
import { BoundField, type Cursor, NumberField, useRecordCursor, withValue } from "../../fields";
import { RecordPicker } from "../../pickers";
import { SkillField } from "../conditions/fields";
import { opposingSkill } from "../group-checks";
import { useT } from "../messages";

/** No id can be these. */
const [NO_ONE, FIXED] = ["#none", "#value"];

/** The person's own figure, so that a new opponent gets one without a trip to their sheet. */
function TheirValue({ index, skill }: { index: number; skill: string }) {
  const t = useT();
  const person = useRecordCursor<Npc>("npcs", index);
  const sheet = { skills: Object.fromEntries(writtenSkills(person.value as Npc)) };
  const isWritten = Object.keys(sheet.skills).some((name) => skillKey(name) === skillKey(skill));
  const value = skillValue(sheet, skill);
  return (
    <Field
      label={t("opposingValue")}
      hint={t("onTheirSheet", { name: person.key("name").text ?? "" })}
      inline
    >
      <NumberInput
        min={0}
        max={MAX_SKILL}
        placeholder={String(value)}
        value={isWritten ? value : undefined}
        onChange={(next) => person.key("skills").type(withSkill(person.value as Npc, skill, next))}
      />
    </Field>
  );
}

/** An empty `push` only allows pushing, so it gives way to whatever forbids that. */
export const withoutIdlePush = (check: unknown) =>
  (check as Check).push?.length === 0 ? withValue(check, ["push"], undefined) : check;

export function OpposedFields({ of }: { of: Cursor<Check> }) {
  const t = useT();
  const against = of.key("against");
  const [who, skill] = [against.key("who"), against.key("skill")];
  const person = useRecord(who.text);
  const choose = (id: string) => {
    if (id === NO_ONE) return against.set(undefined);
    const opponent =
      id === FIXED
        ? { value: against.key("value").number ?? 50 }
        : { who: id, skill: skill.text ?? opposingSkill((of.value as Check).skill ?? "") };
    of.update((check) => withValue(withoutIdlePush(check), ["against"], opponent));
  };
  return (
    <>
      <BoundField of={who.isSet ? who : against} label={t("against")} inline>
        <RecordPicker
          tables={["npcs"]}
          extras={[
            { id: NO_ONE, label: t("unopposed") },
            { id: FIXED, label: t("fixedValue") },
          ]}
          value={who.text ?? (against.isSet ? FIXED : NO_ONE)}
          onChange={choose}
        />
      </BoundField>
      {who.isSet && <SkillField of={skill} label={t("opposingSkill")} />}
      {person?.table === "npcs" && skill.text && (
        <TheirValue index={person.index} skill={skill.text} />
      )}
      {against.isSet && !who.isSet && (
        <NumberField of={against.key("value")} label={t("opposingValue")} min={0} required />
      )}
    </>
  );
}
