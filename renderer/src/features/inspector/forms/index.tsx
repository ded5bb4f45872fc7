import type { Head, RecordOf, TableName } from "@casewright/schemas";
import type { ComponentType } from "react";
import type { Cursor } from "../../../parts/fields";
import {
  EndingForm,
  FactForm,
  HeadForm,
  InvestigatorForm,
  SwitchForm,
  VariableForm,
} from "./plain";
import { RegionForm } from "./region";
import { ItemForm, LocationForm, PersonForm } from "./world";

type Form<Value> = ComponentType<{ of: Cursor<Value> }>;

/** Every field of a record but its id and its keeper block, which the inspector adds to all. Other features bring the rest. */
export const FORMS: { head: Form<Head> } & { [Table in TableName]?: Form<RecordOf<Table>> } = {
  head: HeadForm,
  investigators: InvestigatorForm,
  locations: LocationForm,
  regions: RegionForm,
  items: ItemForm,
  npcs: PersonForm,
  facts: FactForm,
  switches: SwitchForm,
  variables: VariableForm,
  endings: EndingForm,
};
