import { useState } from "react";
import { useDocument } from "../document";
import { useLanguage } from "../i18n";
import { Badge, Button } from "../ui";
import { displayText } from "./cells/display";
import type { CellChange } from "./changes/plan";
import { spell } from "./grid/active-cell";
import { useT } from "./messages";
import type { ImportPlan } from "./sheet/import";
import { type PreviewRow, previewRows } from "./sheet/preview";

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

function Row({ row, name, change, refusals }: PreviewRow) {
  const t = useT();
  const language = useLanguage();
  const isNew = change !== undefined && change.index === undefined;
  return (
    <tr>
      <td>{row}</td>
      <td>
        {isNew && <Badge tone="success">{t("isNew")}</Badge>} {name}
      </td>
      <td>
        {refusals.map(({ column, cause }) => (
          <div key={column?.key ?? ""} className="import-cell">
            <span className="muted">{column?.label[language] ?? t("wholeRow")}</span>
            <span data-severity="error">
              <Badge tone="danger">{t("isSkipped")}</Badge> {cause[language]}
            </span>
          </div>
        ))}
        {change?.cells
          .filter(({ column }) => !isNew || column.kind !== "name")
          .map((cell) => (
            <Change key={cell.column.key} cell={cell} isNew={isNew} />
          ))}
      </td>
    </tr>
  );
}

export function ImportPreview({ plan }: { plan: ImportPlan }) {
  const t = useT();
  const [limit, setLimit] = useState(PAGE);
  const { rows, more } = previewRows(plan, limit);
  if (rows.length === 0) return <p>{t("nothingToImport")}</p>;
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
          {rows.map((row) => (
            <Row key={row.row} {...row} />
          ))}
        </tbody>
      </table>
      {more > 0 && (
        <Button variant="ghost" onClick={() => setLimit(limit + PAGE)}>
          {t("showMore", { count: more })}
        </Button>
      )}
    </section>
  );
}
