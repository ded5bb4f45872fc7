import { ArrowDown, ArrowUp } from "lucide-react";
import { memo, type PointerEvent } from "react";
import { useLanguage } from "../../../i18n";
import { COLUMNS, type Column, type GridTable } from "../cells/columns";
import { useT } from "../messages";
import { allowedWidth, arrange, resizeColumn, useArrangement } from "../state";

interface HeaderProps {
  table: GridTable;
  widths: readonly number[];
  /** While a column's edge is dragged. */
  onStretch: (widths: readonly number[] | undefined) => void;
}

export const Header = memo(function Header({ table, widths, onStretch }: HeaderProps) {
  const t = useT();
  const language = useLanguage();
  const { sort } = useArrangement(table);

  function cycleSort(column: Column) {
    const descending = sort?.column === column;
    arrange(table, { sort: descending && sort.descending ? undefined : { column, descending } });
  }

  function stretch(event: PointerEvent<HTMLElement>, column: Column, position: number) {
    const edge = event.currentTarget;
    const origin = event.clientX - (widths[position] ?? 0);
    let width = event.clientX - origin;
    edge.setPointerCapture(event.pointerId);
    edge.onpointermove = ({ clientX }) => {
      width = allowedWidth(clientX - origin);
      onStretch(widths.with(position, width));
    };
    edge.addEventListener(
      "lostpointercapture",
      () => {
        edge.onpointermove = null;
        resizeColumn(table, column, width);
        onStretch(undefined);
      },
      { once: true },
    );
  }

  return (
    <thead>
      <tr aria-rowindex={1}>
        <th scope="col">
          <span className="visually-hidden">{t("rowNumber")}</span>
        </th>
        {COLUMNS[table].map((column, position) => {
          const sorted = sort?.column === column ? sort : undefined;
          const Arrow = sorted?.descending ? ArrowDown : ArrowUp;
          return (
            <th
              key={column.key}
              scope="col"
              aria-sort={sorted && (sorted.descending ? "descending" : "ascending")}
              data-keeper={column.path[0] === "keeper" || undefined}
            >
              <button type="button" tabIndex={-1} onClick={() => cycleSort(column)}>
                <span className="truncate">{column.label[language]}</span>
                {sorted && <Arrow size={12} />}
              </button>
              <span
                className="grid-edge"
                onPointerDown={(event) => stretch(event, column, position)}
              />
            </th>
          );
        })}
      </tr>
    </thead>
  );
});
