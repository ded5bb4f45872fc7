import type { RecordOf } from "@casewright/schemas";
import { usePictureDrop } from "../assets";
import { useRecordCursor } from "../logic/document-cursor";
import { Problems } from "../logic/fields/Problems";
import { LOGIC_FORMS, type LogicTable } from "./logic-forms";

/** Conditions on one side and commands on the other. */
export function Sides<Table extends LogicTable>({ table, index }: { table: Table; index: number }) {
  const of = useRecordCursor<RecordOf<Table>>(table, index);
  const { Settings, Commands } = LOGIC_FORMS[table];
  return (
    <div className="event-sides" data-table={table}>
      <div className="form event-settings" {...usePictureDrop({ table, index })}>
        <Problems at={of.at} except={(rest) => rest.length > 0} />
<Settings of={of} />
      </div>
      <div>
        <Commands of={of} />
      </div>
    </div>
  );
}
