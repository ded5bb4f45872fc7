import { kindName, recordName, shown } from "@casewright/engine/prose";
import { fieldsOf, recordAt } from "@casewright/engine/rules";
import {
  type Address,
  Head,
  type Keeper,
  recordSchemas,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import { ListTree, Trash2, X } from "lucide-react";
import type { ComponentType } from "react";
import { usePictureDrop } from "../assets";
import {
  reveal,
  useDocument,
  useRecord,
  useRecordKey,
  useSelection,
  useView,
  useVoice,
} from "../document";
import { EventSummary } from "../events/EventSummary";
import { isEventsTable } from "../events/logic-forms";
import type { Cursor } from "../logic/cursor";
import { anchor, useRecordCursor } from "../logic/document-cursor";
import { FieldGroup } from "../logic/fields/basic";
import { Problems } from "../logic/fields/Problems";
import { playFromItem } from "../playtest/play-from";
import { Button, IconButton, TableIcon } from "../ui";
import { askDelete, askRenameId, Usages } from "../usages";
import { Fields } from "./Fields";
import { FORMS } from "./forms";
import { KeeperBlock } from "./KeeperBlock";
import { useT } from "./messages";
import "./inspector.css";

type Target = Pick<Address, "table" | "index">;
type AnyRecord = Cursor<{ id: string; event: string; page: number; keeper: Keeper }>;

const PLAYABLE: Target["table"][] = ["locations", "beats"];

const isKnownField = (table: Target["table"], field: unknown) =>
  table === "head"
    ? [...Head.keyof().options, ...TABLES, "layout"].includes(String(field))
    : Object.hasOwn(recordSchemas[table].shape, String(field));

function Heading({ table, index }: Target) {
  const t = useT();
  const voice = useVoice();
  const view = useView();
  const play = playFromItem({ table, index });
  return (
    <header className="inspector-heading">
      <TableIcon table={table} />
      <h2 className="truncate">{recordName(voice, table, index)}</h2>
      <span className="muted spacer">{kindName(table, voice.language)}</span>
      {isEventsTable(table) && view !== "events" && (
        <IconButton
          icon={ListTree}
          label={t("openInEvents")}
          onClick={() => reveal({ table, index, path: [] }, { view: "events" })}
        />
      )}
      {PLAYABLE.includes(table) && (
        <IconButton icon={play.icon} label={play.label} onClick={play.run} />
      )}
      {table !== "head" && (
        <IconButton
          icon={Trash2}
          label={t("delete")}
          onClick={() => askDelete([{ table, index }])}
        />
      )}
    </header>
  );
}

function UnknownFields({ of, table }: { of: AnyRecord; table: Target["table"] }) {
  const t = useT();
  const names = Object.keys(fieldsOf(of.value as object)).filter(
    (key) => !isKnownField(table, key),
  );
  if (names.length === 0) return null;
  return (
    <FieldGroup of={{}} label={t("unknownFields")}>
      {names.map((name) => {
        const field = of.into([name]);
        return (
          <div key={name} {...anchor(field)}>
            <div className="field-joined">
              <code className="truncate spacer">{`${name}: ${shown(field.value)}`}</code>
              <IconButton
                icon={X}
                size="sm"
                label={t("dropField", { name })}
                onClick={() => field.set(undefined)}
              />
            </div>
            <Problems at={field.at} />
          </div>
        );
      })}
    </FieldGroup>
  );
}

function IdLine({ of, table, index }: { of: AnyRecord; table: TableName; index: number }) {
  const t = useT();
  const id = of.key("id");
  return (
    <div {...anchor(id)}>
      <div className="inspector-id">
        <span className="ui-field-label">{t("id")}</span>
        <code className="truncate spacer">{id.text ?? t("noId")}</code>
        <Button variant="ghost" size="sm" onClick={() => askRenameId({ table, index })}>
          {t("changeId")}
        </Button>
      </div>
      <Problems at={id.at} />
    </div>
  );
}

function RecordInspector({ table, index }: Target) {
  const of: AnyRecord = useRecordCursor(table, index);
  const Form = FORMS[table] as ComponentType<{ of: AnyRecord }>;
  const owner = useRecord(table === "pages" ? of.key("event").text : undefined);
  const event = table === "events" ? index : owner?.table === "events" ? owner.index : undefined;
  // The Events view shows these fields itself, with more room.
  const isInView = useView() === "events" && isEventsTable(table);
  return (
    <div className="inspector" {...usePictureDrop({ table, index })}>
      <Heading table={table} index={index} />
      <div className="inspector-body">
        {(!isInView || table === "events") && (
          <div className="inspector-problems">
            <Problems at={of.at} except={([field]) => field !== undefined && field !== "format"} />
          </div>
        )}
        {!isInView && <Form of={of} />}
        {event !== undefined && <EventSummary index={event} />}
        <Fields>
          <KeeperBlock of={of.key("keeper")} />
          <UnknownFields of={of} table={table} />
          {table !== "head" &&
            (of.key("id").isSet || !(table === "pages" || table === "rules")) && (
              <IdLine {...{ of, table, index }} />
            )}
        </Fields>
        {table !== "head" && (
          <Usages
            {...(event === undefined ? { table, index } : { table: "events", index: event })}
          />
        )}
      </div>
    </div>
  );
}

/** The form of the selection, or of the scenario itself while nothing is selected. */
export default function Inspector() {
  const selection = useSelection();
  const exists = useDocument(
    ({ scenario }) => selection !== null && recordAt(scenario, selection) !== undefined,
  );
  const { table, index }: Target = selection && exists ? selection : { table: "head", index: 0 };
  return <RecordInspector key={useRecordKey({ table, index })} table={table} index={index} />;
}
