import { remapIds } from "@casewright/engine/edit";
import { type Page, Slot, Trigger } from "@casewright/schemas";
import {
  AssetField,
  BoundField,
  type Cursor,
  FlagField,
  More,
  NumberField,
  RecordField,
  SelectField,
  TextField,
} from "../../parts/fields";
import { DescriptionField } from "../../parts/forms";
import { ConditionField } from "../../parts/logic";
import { RecordPicker } from "../../parts/pickers";
import { Button, Field } from "../../ui";
import { textField, useRecord } from "../../workbench";
import { useT } from "./messages";
import { requiresSelfSwitch, toggleSelfSwitch } from "./self-switches";
import "./events.css";

export function PageSettings({ of }: { of: Cursor<Page> }) {
  const t = useT();
  const [when, trigger, verb] = [of.key("when"), of.key("trigger"), of.key("verb")];
  const event = of.key("event").text ?? "";
  const owner = useRecord(event);
  const hasPerson = textField(owner?.record, "npc") !== undefined;
  const isAction = (trigger.text ?? "action") === "action";
  const filing = [of.key("event"), of.key("page")].map(({ at }) => ({ at, isSet: !owner }));
  // Its self switches go with it.
  const moveTo = (id: string) =>
    of.update((page) =>
      remapIds("pages", { ...(page as Page), event: id }, new Map([[event, id]])),
    );
  return (
    <>
      <ConditionField of={when} label={t("when")} />
      <Field label={t("selfSwitches")} inline>
        <div className="self-switches">
          {Slot.options.map((slot) => (
            <Button
              key={slot}
              size="sm"
              aria-label={t("requireSlot", { slot })}
              data-tip={t("requireSlot", { slot })}
              aria-pressed={requiresSelfSwitch(when.value, event, slot)}
              onClick={() => when.update((now) => toggleSelfSwitch(now, event, slot))}
            >
              {slot}
            </Button>
          ))}
        </div>
      </Field>
      <SelectField
        of={trigger}
        label={t("trigger")}
        usual="action"
        options={Trigger.options.map((value) => ({ value, label: t(value) }))}
      />
      {(isAction || verb.isSet) && (
        <TextField
          of={verb}
          label={t("verb")}
          placeholder={t(hasPerson ? "talk" : "investigate")}
        />
      )}
      <RecordField
        of={of.key("at")}
        label={t("pagePlace")}
        tables={["locations"]}
        placeholder={t(hasPerson ? "staysPut" : "sameAsEvent")}
        hint={hasPerson && of.key("at").isSet ? t("movesPerson") : undefined}
      />
      <DescriptionField of={of.key("description")} rows={2} />
      <FlagField of={of.key("once")} label={t("once")} />
      <FlagField of={of.key("hold")} label={t("hold")} />
      <AssetField of={of.key("image")} label={t("image")} />
      <More fields={[of.key("time"), ...filing]}>
        <NumberField of={of.key("time")} label={t("time")} min={0} />
        <BoundField of={of.key("event")} label={t("owner")} inline>
          <RecordPicker tables={["events"]} value={event || undefined} onChange={moveTo} />
        </BoundField>
        <NumberField of={of.key("page")} label={t("number")} required />
      </More>
    </>
  );
}
