import type { Head, RecordOf, TableName } from "@casewright/schemas";
import type { ComponentType } from "react";
import { EventFields } from "../../events/EventFields";
import { Commands, LOGIC_SETTINGS, type LogicTable } from "../../events/logic-forms";
import type { Cursor } from "../../logic/cursor";
import { Fields } from "../Fields";
import {
  EndingForm,
  FactForm,
  HeadForm,
  InvestigatorForm,
  SwitchForm,
  VariableForm,
} from "./plain";
import { ItemForm, LocationForm, PersonForm } from "./world";

type Form<Value> = ComponentType<{ of: Cursor<Value> }>;

/** The two sides that the Events view shows abreast, one above the other. */
function stacked<Table extends LogicTable>(table: Table): Form<RecordOf<Table>> {
  const Settings: Form<RecordOf<Table>> = LOGIC_SETTINGS[table];
  return ({ of }) => (
    <Fields>
      <Settings of={of} />
      <Commands of={of} />
    </Fields>
  );
}

/** Every field of a record but its id and its keeper block, which the inspector adds to all. */
export const FORMS: { head: Form<Head> } & { [Table in TableName]: Form<RecordOf<Table>> } = {
  head: HeadForm,
  investigators: InvestigatorForm,
  locations: LocationForm,
  items: ItemForm,
  npcs: PersonForm,
  facts: FactForm,
  switches: SwitchForm,
  variables: VariableForm,
  endings: EndingForm,
  events: ({ of }) => (
    <Fields>
      <EventFields of={of} />
    </Fields>
  ),
  pages: stacked("pages"),
  procedures: stacked("procedures"),
  rules: stacked("rules"),
  beats: stacked("beats"),
};
