import { valueAt } from "@casewright/engine/draft";
import type { Project } from "@casewright/schemas";
import { Check, Plus } from "lucide-react";
import { memo, useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import { useLanguage } from "../../../i18n";
import { usePictureDrop } from "../../../parts/assets";
import { isErrorOrWarning, tableOf, useDocument, useProblemsAt } from "../../../workbench";
import { COLUMNS, type Column, columnAt, type GridTable } from "../cells/columns";
import { displayText } from "../cells/display";
import { cellValue } from "../cells/values";
import { useT } from "../messages";
import { ROW_HEIGHT } from "./layout";

interface RowProps {
  table: GridTable;
  row: number;
  /** Undefined for the blank row. */
  index: number | undefined;
  /** The selected columns; none if `left` is -1. */
  left: number;
  right: number;
}

/** No cell is wide enough for more. */
const MOST_CHARACTERS = 120;

function Flag({ on }: { on: boolean }) {
  const t = useT();
  return (
    <span
      className="grid-flag"
      role="img"
      aria-label={t(on ? "yes" : "no")}
      data-on={on || undefined}
    >
      {on && <Check size={11} />}
    </span>
  );
}

/** The kinds of cell whose text depends on other records. */
const NAMING: readonly Column["kind"][] = [
  "contents",
  "place",
  "record",
  "flag",
  "exits",
  "condition",
  "effects",
];

function useTexts(table: GridTable, record: unknown): string[] {
  const language = useLanguage();
  const select = useMemo(() => {
    const known: string[] = [];
    return ({ scenario }: Project) =>
      COLUMNS[table].map((column, position) => {
        if (known[position] === undefined || NAMING.includes(column.kind)) {
          const value = cellValue(scenario, table, record, column);
          known[position] = displayText({ scenario, language }, column, value);
        }
        return known[position];
      });
  }, [table, record, language]);
  return useDocument(useShallow(select));
}

export const Row = memo(function Row({ table, row, index, left, right }: RowProps) {
  const t = useT();
  const columns = COLUMNS[table];
  const record = useDocument((project) => tableOf(project, table)[index ?? -1]);
  const texts = useTexts(table, record);
  const problems = useProblemsAt(table, index ?? -1).filter(isErrorOrWarning);
  const pictureDrop = usePictureDrop(index !== undefined && { table, index });
  const face = (column: Column, text = "") => {
    if (index === undefined) return column.kind === "name" ? t("addHint") : "";
    const flag = column.kind === "flag" ? (valueAt(record, column.path) ?? false) : undefined;
    return typeof flag === "boolean" ? <Flag on={flag} /> : text.slice(0, MOST_CHARACTERS);
  };
  return (
    <tr
      aria-rowindex={row + 2}
      {...pictureDrop}
      data-blank={index === undefined || undefined}
      data-selected={left >= 0 || undefined}
      style={{ top: (row + 1) * ROW_HEIGHT }}
    >
      <th scope="row" data-severity={problems[0]?.severity}>
        {index === undefined ? <Plus size={12} role="img" aria-label={t("addRow")} /> : row + 1}
      </th>
      {columns.map((column, position) => (
        // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid it is a gridcell
        <td
          key={column.key}
          aria-selected={position >= left && position <= right}
          data-kind={column.kind}
          data-keeper={column.path[0] === "keeper" || undefined}
          data-severity={problems.find(({ at }) => columnAt(table, at.path) === position)?.severity}
        >
          {face(column, texts[position])}
        </td>
      ))}
    </tr>
  );
});
