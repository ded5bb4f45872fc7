import { useLanguage } from "../../i18n";
import { problemText } from "../../parts/problems";
import { useDocument, useProblemsAt } from "../../workbench";
import { columnAt } from "./cells/columns";
import { mannerOf, valueIn } from "./grid/active-cell";
import { selectedIndexes } from "./grid/blocks";
import type { GridModel } from "./grid/useGrid";
import { useT } from "./messages";

/** The row count, and what is wrong with the active cell or else how to edit it. */
export function Footer({ grid }: { grid: GridModel }) {
  const t = useT();
  const language = useLanguage();
  const { table, index, order, total, cursor } = grid;
  const manner = useDocument(({ scenario }) => mannerOf(grid, valueIn(scenario, grid)));
  const problem = useProblemsAt(table, index ?? -1).find(
    ({ at, severity }) =>
      severity !== "hint" && [0, columnAt(table, at.path)].includes(cursor.active.column),
  );
  const text = problem && problemText(problem, language);
  const selected = selectedIndexes(grid).length;
  return (
    <div className="database-footer">
      <span>
        {t(order.length < total ? "rowsShown" : "rows", { shown: order.length, count: total })}
      </span>
      {selected > 1 && <span>{t("rowsSelected", { count: selected })}</span>}
      <span className="truncate" data-severity={problem?.severity} data-tip={text}>
        {text ?? t(index === undefined ? "hintAdd" : `hint${manner}`)}
      </span>
    </div>
  );
}
