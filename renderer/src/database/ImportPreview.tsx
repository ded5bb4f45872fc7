import { useState } from "react";
import { useDocument } from "../document";
import { useLanguage } from "../i18n";
import { Badge, Button } from "../ui";
import { displayText } from "./cells/display";
import type { CellChange } from "./changes/plan";
import { spell } from "./grid/active-cell";
import { useT } from "./messages";
import type { ImportPlan } from "./sheet/import";

const PAGE = 100;

function Change({ cell, isNew }: { cell: CellChange; isNew: boolean }) {
  const t = useT();
  const language = useLanguage();
  const scenario = useDocument((project) => project.scenario);
  const { column, before, value, text } = cell;
  const shown = [before, value].map((side) => displayText({ scenario, language }, column, side));
  // A summary can hide the change, and knows no name for a record that is yet to come.
  const isLiteral = shown[0] === shown[1] || column.kind === "place" || column.kind === "contents";
  const [was, is] = isLiteral ? [spell(cell, before), text] : shown;
  return (
    <div className="import-cell">
      <span className="muted">{column.label[language]}</span>
      <span>
        {!isNew && <>{was ? <del>{was}</del> : <span className="muted">{t("blank")}</span>} → </>}
        <ins>{is || t("blank")}</ins>
      </span>
    </div>
  );
}

/** What is skipped comes first, since that is what needs the author's eye. */
export function ImportPreview({ plan: { changes, refusals } }: { plan: ImportPlan }) {
  const t = useT();
  const language = useLanguage();
  const [limit, setLimit] = useState(PAGE);
  const total = refusals.length + changes.length;
  if (total === 0) return <p>{t("nothingToImport")}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="import-preview" aria-label={t("preview")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("row")}</th>
            <th scope="col">{t("record")}</th>
            <th scope="col">{t("change")}</th>
          </tr>
        </thead>
        <tbody>
          {refusals.slice(0, limit).map(({ row, column, cause }) => (
            <tr key={`${row} ${column?.key}`}>
              <td>{row}</td>
              <td>
                <Badge tone="danger">{t("isSkipped")}</Badge> {column?.label[language]}
              </td>
              <td data-severity="error">{cause[language]}</td>
            </tr>
          ))}
          {changes
            .slice(0, Math.max(0, limit - refusals.length))
            .map(({ row, index, id, name, cells }) => (
              <tr key={row}>
                <td>{row}</td>
                <td>
                  {index === undefined && <Badge tone="success">{t("isNew")}</Badge>} {name || id}
                </td>
                <td>
                  {cells
                    .filter(({ column }) => index !== undefined || column.kind !== "name")
                    .map((cell) => (
                      <Change key={cell.column.key} cell={cell} isNew={index === undefined} />
                    ))}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {total > limit && (
        <Button variant="ghost" onClick={() => setLimit(limit + PAGE)}>
          {t("showMore", { count: total - limit })}
        </Button>
      )}
    </section>
  );
}
