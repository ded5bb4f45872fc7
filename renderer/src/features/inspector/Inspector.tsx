import { fieldsOf, recordAt } from "@casewright/engine/draft";
import { kindName, recordName, shown } from "@casewright/engine/prose";
import { Head, type Keeper, recordSchemas, TABLES, type TableName } from "@casewright/schemas";
import { Trash2, X } from "lucide-react";
import type { ComponentType } from "react";
import { usePictureDrop } from "../../parts/assets";
import { anchor, type Cursor, FieldGroup, Problems, useRecordCursor } from "../../parts/fields";
import { Fields, KeeperBlock } from "../../parts/forms";
import { askDelete, askRenameId } from "../../parts/records";
import { Button, IconButton, TableIcon } from "../../ui";
import {
  contributed,
  playFromItem,
  type RecordAt,
  useDocument,
  useRecordKey,
  useSelection,
  useView,
  useVoice,
} from "../../workbench";
import { FORMS } from "./forms";
import { useT } from "./messages";
import "./inspector.css";

type AnyRecord = Cursor<{ id: string; event: string; page: number; keeper: Keeper }>;

const PLAYABLE: RecordAt["table"][] = ["locations", "beats"];

const isKnownField = (table: RecordAt["table"], field: unknown) =>
  table === "head"
    ? [...Head.keyof().options, ...TABLES, "layout"].includes(String(field))
    : Object.hasOwn(recordSchemas[table].shape, String(field));

const sections = await Promise.all(contributed("inspector").map((load) => load()));

function Sections({ kind, ...record }: RecordAt & { kind: "Button" | "Form" | "Footer" }) {
  return [...sections.entries()].map(
    ([position, { [kind]: Section }]) => Section && <Section key={position} {...record} />,
  );
}

function Heading({ table, index }: RecordAt) {
  const t = useT();
  const voice = useVoice();
  const play = playFromItem({ table, index });
  return (
    <header className="inspector-heading">
      <TableIcon table={table} />
      <h2 className="truncate">{recordName(voice, table, index)}</h2>
      <span className="muted spacer">{kindName(table, voice.language)}</span>
      <Sections kind="Button" table={table} index={index} />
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

function UnknownFields({ of, table }: { of: AnyRecord; table: RecordAt["table"] }) {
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

function RecordInspector({ table, index }: RecordAt) {
  const of: AnyRecord = useRecordCursor(table, index);
  const Form = FORMS[table] as ComponentType<{ of: AnyRecord }> | undefined;
  const view = useView();
  return (
    <div className="inspector" {...usePictureDrop({ table, index })}>
      <Heading table={table} index={index} />
      <div className="inspector-body">
        {!sections.some(({ showsProblems }) => showsProblems?.(table, view)) && (
          <div className="inspector-problems">
            <Problems at={of.at} except={([field]) => field !== undefined && field !== "format"} />
          </div>
        )}
        {Form && <Form of={of} />}
        <Sections kind="Form" table={table} index={index} />
        <Fields>
          <KeeperBlock of={of.key("keeper")} />
          <UnknownFields of={of} table={table} />
          {table !== "head" &&
            (of.key("id").isSet || !(table === "pages" || table === "rules")) && (
              <IdLine {...{ of, table, index }} />
            )}
        </Fields>
        <Sections kind="Footer" table={table} index={index} />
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
  const { table, index }: RecordAt = selection && exists ? selection : { table: "head", index: 0 };
  return <RecordInspector key={useRecordKey({ table, index })} table={table} index={index} />;
}
