import { knownByDefault } from "@casewright/engine/map";
import type { Item, Location, Npc } from "@casewright/schemas";
import { AssetField, type Cursor, FlagField, More, TextsField } from "../../../parts/fields";
import { Actions, DescriptionField, Exits, Fields, NameField } from "../../../parts/forms";
import { ConditionField } from "../../../parts/logic";
import { PersonSheet, WeaponFields } from "../../../parts/sheet";
import { Checkbox } from "../../../ui";
import { useDocument } from "../../../workbench";
import { useT } from "../messages";
import { Contents, PlaceOfThing } from "../Whereabouts";
import { TravelFields } from "./region";
import { Steady } from "./Steady";

export function LocationForm({ of }: { of: Cursor<Location> }) {
  const t = useT();
  const isNearStart = useDocument(({ scenario }) =>
    knownByDefault(scenario).has(of.key("id").text),
  );
  return (
    <>
      <Fields>
        <NameField of={of.key("title")} />
        <DescriptionField of={of.key("description")} />
        <Steady>
          <AssetField of={of.key("image")} label={t("image")} />
          <AssetField of={of.key("sound")} label={t("sound")} sounds="only" />
          <Contents of={of.key("contents")} place={of.key("id").text} label={t("contents")} />
          <FlagField of={of.key("known")} label={t("known")} usual={isNearStart} />
          <TravelFields of={of} />
        </Steady>
      </Fields>
      <Steady>
        <Exits of={of} />
        <Actions owner={of.as()} />
      </Steady>
    </>
  );
}

export function ItemForm({ of }: { of: Cursor<Item> }) {
  const t = useT();
  const [when, states, contains] = [of.key("when"), of.key("states"), of.key("contains")];
  const setOpen = (open: boolean) => {
    const next = open ? [...states.list, "open"] : states.list.filter((word) => word !== "open");
    states.update(() => (next.length > 0 ? next : undefined));
  };
  return (
    <>
      <Fields>
        <NameField of={of.key("name")} />
        <PlaceOfThing of={of.as()} />
        <DescriptionField of={of.key("description")} />
        <Steady>
          <AssetField of={of.key("image")} label={t("image")} />
          <FlagField of={of.key("takeable")} label={t("takeable")} />
          <WeaponFields of={of.key("weapon")} />
          <Contents of={contains} place={of.key("id").text} label={t("contains")} />
          {contains.list.length > 0 && (
            <Checkbox
              label={t("startsOpen")}
              checked={states.list.includes("open")}
              onChange={setOpen}
            />
          )}
          <More fields={[when, states]} label={t("itemMore")}>
            <ConditionField of={when} label={t("itemWhen")} />
            <TextsField of={states} label={t("states")} adding={t("addState")} />
          </More>
        </Steady>
      </Fields>
      <Steady>
        <Actions owner={of.as()} />
      </Steady>
    </>
  );
}

export function PersonForm({ of }: { of: Cursor<Npc> }) {
  const t = useT();
  return (
    <>
      <Fields>
        <NameField of={of.key("name")} />
        <PlaceOfThing of={of.as()} />
        <DescriptionField of={of.key("description")} />
        <Steady>
          <AssetField of={of.key("image")} label={t("image")} />
          <Contents of={of.into(["carries"])} place={of.key("id").text} label={t("carries")} />
          <More fields={[of.key("states")]} label={t("states")}>
            <TextsField of={of.key("states")} label={t("states")} adding={t("addState")} />
          </More>
        </Steady>
      </Fields>
      <Steady>
        <Actions owner={of.as()} />
        <PersonSheet of={of} />
      </Steady>
    </>
  );
}
