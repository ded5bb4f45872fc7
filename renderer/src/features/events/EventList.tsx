import { rowsOf } from "@casewright/engine/draft";
import { mention, plainText, tableName, type Voice } from "@casewright/engine/prose";
import { useVirtualizer } from "@tanstack/react-virtual";
import { Trash2 } from "lucide-react";
import { type KeyboardEvent, useCallback, useEffect, useId, useMemo, useRef } from "react";
import { useMatcher } from "../../parts/pickers";
import { ProblemMark } from "../../parts/problems";
import { askDelete } from "../../parts/records";
import { ContextMenu, TableIcon } from "../../ui";
import {
  getProject,
  recordTitle,
  select,
  textField,
  useTableFields,
  useVoice,
} from "../../workbench";
import { useT } from "./messages";

export const LISTED_TABLES = ["events", "procedures", "rules", "beats"] as const;
export interface Listed {
  table: (typeof LISTED_TABLES)[number];
  index: number;
}

const ROW_HEIGHT = 28;
const HEADING_HEIGHT = 28;
const STEPS = new Map(Object.entries({ ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15 }));

function labelsOf(voice: Voice, { table, index }: Listed): [name: string, place: string] {
  const record = rowsOf(voice.scenario, table)[index];
  const place = textField(record, "npc") ?? textField(record, "at");
  return [recordTitle(voice, table, index), place ? plainText(mention(voice, place)) : ""];
}

function useRows(query: string, language: Voice["language"]): Listed[] {
  const events = useTableFields("events", ["name", "at", "npc"]);
  const procedures = useTableFields("procedures", ["name"]);
  const rules = useTableFields("rules", ["name", "when", "daily"]);
  const beats = useTableFields("beats", ["title"]);
  const matcher = useMatcher(query !== "");
  return useMemo(() => {
    const tables = { events, procedures, rules, beats };
    const rows = LISTED_TABLES.flatMap((table) =>
      tables[table].map((_, index) => ({ table, index })),
    );
    const [score, voice] = [matcher(query), { scenario: getProject().scenario, language }];
    return query
      ? rows.filter((row) => labelsOf(voice, row).some((text) => score(text) > 0))
      : rows;
  }, [events, procedures, rules, beats, matcher, query, language]);
}

export function EventList({ query, current }: { query: string; current: Listed | undefined }) {
  const t = useT();
  const id = useId();
  const voice = useVoice();
  const list = useRef<HTMLDivElement>(null);
  const rows = useRows(query, voice.language);
  const position = rows.findIndex(
    (row) => row.table === current?.table && row.index === current.index,
  );
  const isFirst = (index: number) => rows[index]?.table !== rows[index - 1]?.table;
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list.current,
    getItemKey: useCallback(
      (index: number) => `${rows[index]?.table}/${rows[index]?.index}`,
      [rows],
    ),
    estimateSize: (index) => ROW_HEIGHT + (isFirst(index) ? HEADING_HEIGHT : 0),
    overscan: 6,
  });
  const shown = virtualizer.getVirtualItems();
  useEffect(() => {
    if (position >= 0) virtualizer.scrollToIndex(position);
  }, [virtualizer, position]);

  const open = (row: Listed | undefined) => row && select({ ...row, path: [] });
  const remove = () => current && askDelete([current]);
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS.get(event.key);
    if (event.altKey || (step === undefined && event.key !== "Delete")) return;
    event.preventDefault();
    // Another event is shown as soon as one is deleted, so a held key would take them all.
    if (step === undefined && !event.repeat) remove();
    if (step !== undefined) open(rows[Math.max(0, Math.min(rows.length - 1, position + step))]);
  };

  if (rows.length === 0) return query && <p className="choices-note">{t("noMatch")}</p>;
  return (
    <ContextMenu
      items={[
        {
          label: t("delete"),
          icon: Trash2,
          keys: "delete",
          danger: true,
          enabled: () => Boolean(current),
          run: remove,
        },
      ]}
    >
      <div
        ref={list}
        className="event-list"
        role="listbox"
        tabIndex={0}
        aria-label={t("list")}
        aria-activedescendant={shown.some(({ index }) => index === position) ? id : undefined}
        data-main-control
        onKeyDown={onKeyDown}
      >
        <div style={{ height: virtualizer.getTotalSize() }}>
          {shown.map(({ key, index, end }) => {
            const row = rows[index] as Listed;
            const [name, place] = labelsOf(voice, row);
            return (
              <div
                key={key}
                id={index === position ? id : undefined}
                role="option"
                tabIndex={-1}
                aria-selected={index === position}
                data-heading={isFirst(index) ? tableName(row.table, voice.language) : undefined}
                style={{ top: end - ROW_HEIGHT, height: ROW_HEIGHT }}
                onMouseDown={(event) => {
                  event.preventDefault();
                  list.current?.focus();
                  open(row);
                }}
              >
                <TableIcon table={row.table} />
                <span className="truncate">{name}</span>
                <ProblemMark {...row} />
                <span className="choices-detail truncate">{place}</span>
              </div>
            );
          })}
        </div>
      </div>
    </ContextMenu>
  );
}
