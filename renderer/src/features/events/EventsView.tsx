import { recordAt } from "@casewright/engine/draft";
import type { Address } from "@casewright/schemas";
import { LayoutTemplate, ListTree, Plus } from "lucide-react";
import { useState } from "react";
import { useLanguage } from "../../i18n";
import { Button, EmptyState, IconButton, Menu, SearchInput, TABLE_ICONS } from "../../ui";
import {
  type Action,
  newRecord,
  newRecordLabel,
  recentRecords,
  selectedLocation,
  textField,
  useActions,
  useDocument,
  useRecord,
  useRecordKey,
  useSelection,
} from "../../workbench";
import { EventEditor } from "./EventEditor";
import { EventList, LISTED_TABLES, type Listed } from "./EventList";
import { isEventsTable } from "./logic-forms";
import { useT } from "./messages";
import { Sides } from "./Sides";
import { TemplateDialog } from "./TemplateDialog";
import { TEMPLATES, type Template } from "./templates";
import "./events.css";

const belongsHere = ({ table }: Address) => isEventsTable(table);

/**
 * The listed record that the selection is or belongs to, and the page if it is one. While something
 * else is selected, it is the one that was selected last.
 */
function useShown(): { listed?: Listed; page?: number } {
  const selected = useSelection();
  const selection = useDocument(() =>
    selected && belongsHere(selected) ? selected : recentRecords().find(belongsHere),
  );
  const record = useDocument(({ scenario }) => selection && recordAt(scenario, selection));
  const owner = useRecord(selection?.table === "pages" ? textField(record, "event") : undefined);
  if (!selection || record === undefined) return {};
  const { index } = selection;
  if (selection.table === "pages") {
    const listed =
      owner?.table === "events" ? { table: owner.table, index: owner.index } : undefined;
    return { listed, page: index };
  }
  const table = LISTED_TABLES.find((listed) => listed === selection.table);
  return { listed: table && { table, index } };
}

export default function EventsView() {
  const t = useT();
  const language = useLanguage();
  const { listed, page } = useShown();
  const editorKey = useRecordKey(
    listed ?? (page === undefined ? page : { table: "pages", index: page }),
  );
  const [filter, setFilter] = useState("");
  const [template, setTemplate] = useState<Template>();

  const create = (table: Listed["table"]) => {
    setFilter("");
    newRecord(table, { at: selectedLocation() });
  };
  const templates = Object.entries<Template>(TEMPLATES).map(([name, each]): Action & Template => ({
    ...each,
    id: `events.template.${name}`,
    group: "create",
    label: t("fromTemplate", { title: each.title[language] }),
    icon: LayoutTemplate,
    run: () => setTemplate(each),
  }));
  useActions(templates);

  const start = (
    <div className="event-start">
      <EmptyState
        icon={ListTree}
        title={t("emptyTitle")}
        action={
          <Button variant="primary" icon={Plus} onClick={() => create("events")}>
            {newRecordLabel("events")}
          </Button>
        }
      >
        {t("emptyHint")}
      </EmptyState>
      <div className="event-templates">
        {templates.map(({ id, title, summary, run }) => (
          <button key={id} type="button" onClick={run}>
            <b>{title[language]}</b>
            <span className="muted">{summary[language]}</span>
          </button>
        ))}
      </div>
    </div>
  );

  return (
    <div className="events-view">
      <div className="event-index">
        <div className="toolbar">
          <SearchInput
            className="spacer"
            placeholder={t("filter")}
            value={filter}
            onChange={setFilter}
          />
          <Menu
            trigger={<IconButton icon={Plus} label={t("new")} />}
            items={[
              ...LISTED_TABLES.map((table) => ({
                label: newRecordLabel(table),
                icon: TABLE_ICONS[table],
                run: () => create(table),
              })),
              "separator",
              ...templates.map((action) => ({ ...action, label: `${action.title[language]}…` })),
            ]}
          />
        </div>
        <EventList query={filter.trim()} current={listed} />
      </div>
      <div className="event-editor" key={editorKey}>
        {listed?.table === "events" ? (
          <EventEditor index={listed.index} page={page} />
        ) : listed ? (
          <Sides table={listed.table} index={listed.index} />
        ) : page !== undefined ? (
          <Sides table="pages" index={page} />
        ) : (
          start
        )}
      </div>
      {template && <TemplateDialog template={template} onClose={() => setTemplate(undefined)} />}
    </div>
  );
}
