import type { Address } from "@casewright/schemas";
import {
  useDeferredValue,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useLanguage } from "../../../i18n";
import { useMatcher } from "../../../parts/pickers";
import {
  getProject,
  select,
  tableOf,
  useDocument,
  useRevealed,
  useSelection,
} from "../../../workbench";
import { COLUMNS, type Column, columnAt, type GridTable } from "../cells/columns";
import { arrange, useArrangement, useChosenWidths } from "../state";
import { orderRows, rankRows } from "./order";
import { type Bounds, boundsOf, type Cursor, clampCell, cursorAt } from "./range";

export interface GridModel {
  table: GridTable;
  columns: readonly Column[];
  widths: readonly number[];
  /** Each row's position in the table. One blank row, for adding, follows them. */
  order: readonly number[];
  total: number;
  cursor: Cursor;
  bounds: Bounds;
  /** The active cell's column and record. */
  column: Column;
  index: number | undefined;
  setCursor: (cursor: Cursor) => void;
}

/** As in a spreadsheet, editing a row neither moves it nor hides it until the rows are arranged again. */
function useOrder(table: GridTable, total: number) {
  const arrangement = useDeferredValue(useArrangement(table));
  const language = useLanguage();
  const matcher = useMatcher();
  const ranks = useMemo(() => {
    const score = matcher(arrangement.query);
    const voice = { scenario: getProject().scenario, language };
    return rankRows(voice, table, arrangement, (name) => score(name) > 0);
  }, [table, arrangement, language, matcher]);
  return useMemo(
    () => (total === 0 ? [] : orderRows(tableOf(getProject(), table), ranks)),
    [table, ranks, total],
  );
}

/** The cursor and the editor's selection follow each other. */
export function useGrid(table: GridTable): GridModel {
  const columns = COLUMNS[table];
  const total = useDocument((project) => tableOf(project, table).length);
  const order = useOrder(table, total);
  const chosenWidths = useChosenWidths(table);
  const widths = useMemo(
    () => columns.map(({ key, width }) => chosenWidths?.[key] ?? width),
    [columns, chosenWidths],
  );

  const [wanted, setWanted] = useState(() => cursorAt({ row: 0, column: 0 }));
  const cursor = useMemo(() => {
    const last = { row: order.length, column: columns.length - 1 };
    return { active: clampCell(wanted.active, last), far: clampCell(wanted.far, last) };
  }, [wanted, order, columns]);
  const index = order[cursor.active.row];

  const selection = useSelection();
  const revealed = useRevealed();
  const cursorLeads = useRef(false);
  useLayoutEffect(() => {
    if (cursorLeads.current) {
      cursorLeads.current = false;
      // On the empty last row, the inspector keeps the record that was just written.
      if (index !== undefined) select({ table, index, path: [] });
    } else if (selection?.table === table) {
      const row = selection.index === index ? cursor.active.row : order.indexOf(selection.index);
      const column = columnAt(table, selection.path) ?? cursor.active.column;
      if (row >= 0 && (row !== cursor.active.row || column !== cursor.active.column)) {
        setWanted(cursorAt({ row, column }));
      }
    }
  });

  const uncover = useEffectEvent((address: Address | null | undefined) => {
    if (address?.table !== table || order.includes(address.index)) return;
    arrange(table, { query: "", only: [] });
  });
  useLayoutEffect(() => uncover(revealed?.address ?? selection), [revealed, selection]);

  return {
    table,
    columns,
    widths,
    order,
    total,
    cursor,
    bounds: boundsOf(cursor),
    column: columns[cursor.active.column] as Column,
    index,
    setCursor(next) {
      cursorLeads.current = true;
      setWanted({ ...next });
    },
  };
}
