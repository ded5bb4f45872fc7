import { parseSanity } from "@casewright/engine/rules";
import { PLAYER, RESOURCES, type ResourceChange } from "@casewright/schemas";
import { ParsedInput } from "../../../ui";
import { textField, useTable } from "../../../workbench";
import { BoundField, type Cursor, type FieldOf } from "../../fields";
import { RecordPicker } from "../../pickers";
import { canFight } from "../marks";
import { useT } from "../messages";
import { AmountInput } from "./AmountInput";

/** The actor, or a person who has HP. It is not shown until there is such a person. */
export function WhoseField({ of, onChange }: { of: Cursor<string>; onChange(who?: string): void }) {
  const t = useT();
  const hasFighters = useTable("npcs").some((person) => canFight(textField(person, "id")));
  if (!hasFighters && !of.isSet) return null;
  return (
    <BoundField of={of} label={t("whose")} inline>
      <RecordPicker
        tables={["npcs"]}
        extras={[{ id: PLAYER, label: t("actor") }]}
        filter={(id) => canFight(id)}
        create={false}
        value={of.text ?? PLAYER}
        onChange={(id) => onChange(id === PLAYER ? undefined : id)}
      />
    </BoundField>
  );
}

export function ResourceFields({ of }: { of: Cursor<ResourceChange> }) {
  const t = useT();
  const who = of.key("who");
  // A person has nothing but HP.
  const shown = RESOURCES.filter((id) => id === "hp" || !who.isSet || of.key(id).isSet);
  return (
    <>
      {shown.map((id) => (
        <BoundField key={id} of={of.key(id)} label={t(`${id}Change`)} inline>
          <AmountInput of={of.key(id)} label={t(`${id}Change`)} dice />
        </BoundField>
      ))}
      <WhoseField of={who} onChange={(id) => who.set(id)} />
    </>
  );
}

export function SanityField(field: FieldOf<string>) {
  const t = useT();
  const { of, required } = field;
  return (
    <BoundField hint={t("sanityHint")} {...field} inline>
      <ParsedInput
        expected={t("needsSanity")}
        required={required}
        parse={(text) => parseSanity(text) && text.normalize("NFKC").trim()}
        value={of.text}
        onChange={(losses) => (losses !== undefined || !required) && of.type(losses)}
      />
    </BoundField>
  );
}
