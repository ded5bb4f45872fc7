import type { GameEvent } from "@casewright/schemas";
import { ListTree } from "lucide-react";
import type { ComponentType } from "react";
import { type Cursor, useRecordCursor } from "../../parts/fields";
import { Fields } from "../../parts/forms";
import { IconButton } from "../../ui";
import {
  type InspectorSections,
  type RecordAt,
  reveal,
  useEventOrSelf,
  useView,
} from "../../workbench";
import { EventFields } from "./EventFields";
import { EventSummary } from "./EventSummary";
import { Commands, isEventsTable, LOGIC_SETTINGS } from "./logic-forms";
import { useT } from "./messages";

export const showsProblems: InspectorSections["showsProblems"] = (table, view) =>
  view === "events" && table !== "events" && isEventsTable(table);

export function Button({ table, index }: RecordAt) {
  const t = useT();
  if (useView() === "events" || !isEventsTable(table)) return null;
  const open = () => reveal({ table, index, path: [] }, { view: "events" });
  return <IconButton icon={ListTree} label={t("openInEvents")} onClick={open} />;
}

/** The two sides that the Events view shows abreast, one above the other, unless it is showing them. */
export function Form({ table, index }: RecordAt) {
  const of = useRecordCursor<GameEvent>(table, index);
  const event = useEventOrSelf({ table, index });
  const view = useView();
  if (!isEventsTable(table)) return null;
  const Settings = (table === "events" ? EventFields : LOGIC_SETTINGS[table]) as ComponentType<{
    of: Cursor<GameEvent>;
  }>;
  return (
    <>
      {view !== "events" && (
        <Fields>
          <Settings of={of} />
          {table !== "events" && <Commands of={of} />}
        </Fields>
      )}
      {event.table === "events" && <EventSummary index={event.index} />}
    </>
  );
}
