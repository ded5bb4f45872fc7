import type { RecordOf } from "@casewright/schemas";
import type { ComponentType } from "react";
import { usePictureDrop } from "../../parts/assets";
import { Problems, useRecordCursor } from "../../parts/fields";
import { Commands, LOGIC_SETTINGS, type LogicTable } from "./logic-forms";

/** Conditions on one side and commands on the other. */
export function Sides<Table extends LogicTable>({ table, index }: { table: Table; index: number }) {
  const of = useRecordCursor<RecordOf<Table>>(table, index);
  const Settings: ComponentType<{ of: typeof of }> = LOGIC_SETTINGS[table];
  return (
    <div className="event-sides" data-table={table}>
      <div className="form event-settings" {...usePictureDrop({ table, index })}>
        <Problems at={of.at} except={(rest) => rest.length > 0} />
        <Settings of={of} />
      </div>
      <div className="event-commands">
        <Commands of={of} />
      </div>
    </div>
  );
}
