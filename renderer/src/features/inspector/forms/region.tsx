import { setRegion } from "@casewright/engine/edit";
import { nameOf } from "@casewright/engine/prose";
import type { Condition, Location, Region } from "@casewright/schemas";
import { X } from "lucide-react";
import {
  AddButton,
  anchor,
  BoundField,
  type Cursor,
  FieldGroup,
  NumberField,
  Problems,
  ProseField,
} from "../../../parts/fields";
import { Fields, NameField } from "../../../parts/forms";
import { ConditionField } from "../../../parts/logic";
import { RecordLink, RecordPicker } from "../../../parts/pickers";
import { Checkbox, IconButton } from "../../../ui";
import { edit, getProject, useDocument, useTableFields } from "../../../workbench";
import { t, useT } from "../messages";

const join = (location: string, region: string | undefined) =>
  edit(t("changeRegion", { name: nameOf(getProject().scenario, location) }), (draft) =>
    setRegion(draft, location, region),
  );

/** A location's region, and whether the party can travel straight to it. */
export function TravelFields({ of }: { of: Cursor<Location> }) {
  const t = useT();
  const [region, travel, closed] = [of.key("region"), of.key("travel"), of.key("closed")];
  const id = of.key("id").text ?? "";
  return (
    <>
      <BoundField of={region} label={t("region")} inline>
        <RecordPicker
          tables={["regions"]}
          placeholder={t("noRegion")}
          value={region.text}
          onChange={(to) => join(id, to)}
          onClear={() => join(id, undefined)}
        />
      </BoundField>
      {(region.isSet || travel.isSet) && (
        <div {...anchor(travel)}>
          <Checkbox
            label={t("travels")}
            checked={travel.isSet}
            onChange={(on) => travel.set(on || undefined)}
          />
          {!travel.isSet && <Problems at={travel.at} />}
        </div>
      )}
      {travel.isSet && (
        <ConditionField
          of={travel.as<Condition>()}
          label={t("travelWhen")}
          empty={t(travel.flag === false ? "neverOpen" : "alwaysOpen")}
          blank={true}
        />
      )}
      {(closed.isSet || (travel.isSet && travel.flag !== true)) && (
        <ProseField of={closed} label={t("closed")} placeholder={t("closedHint")} rows={1} />
      )}
    </>
  );
}

export function RegionForm({ of }: { of: Cursor<Region> }) {
  const t = useT();
  const region = of.key("id").text;
  const usual = useDocument(({ scenario }) => String(scenario.time ?? 0));
  const members = useTableFields("locations", ["id", "region"])
    .filter((row) => row?.region === region)
    .map(({ id }) => String(id));
  return (
    <Fields>
      <NameField of={of.key("name")} />
      <NumberField of={of.key("time")} label={t("travelTime")} placeholder={usual} min={0} />
      <FieldGroup of={{}} label={t("inRegion")} hint={t("regionHint")}>
        <div className="chips">
          {[...new Set(members)].map((id) => (
            <span key={id} className="chip">
              <RecordLink id={id} icon />
              <IconButton
                icon={X}
                size="sm"
                label={t("takeOut", { name: nameOf(getProject().scenario, id) })}
                onClick={() => join(id, undefined)}
              />
            </span>
          ))}
          <RecordPicker
            tables={["locations"]}
            value={undefined}
            filter={(id) => !members.includes(id)}
            onChange={(id) => join(id, region)}
            aria-label={t("addToRegion")}
            trigger={<AddButton label={t("addToRegion")} />}
          />
        </div>
      </FieldGroup>
    </Fields>
  );
}
