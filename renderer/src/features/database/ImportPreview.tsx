import { describeValue, fieldName, kindName, nameField } from "@casewright/engine/prose";
import { useState } from "react";
import { useLanguage } from "../../i18n";
import { Badge, Button } from "../../ui";
import { useT } from "./messages";
import { type FieldChange, firstRows, type Preview, type PreviewRow } from "./sheet/preview";

const PAGE = 100;

function Change({ change, isNew, of }: { change: FieldChange; isNew: boolean; of: Preview }) {
  const t = useT();
  const language = useLanguage();
  const [was, is] = (["before", "after"] as const).map((side) =>
    describeValue({ scenario: of[side].scenario, language }, change.field, change[side]),
  );
  return (
    <div className="import-cell">
      <span className="muted">{fieldName(change.field, language) ?? change.field}</span>
      <span>
        {!isNew && <>{was ? <del>{was}</del> : <span className="muted">{t("blank")}</span>} → </>}
        <ins>{is || t("blank")}</ins>
      </span>
    </div>
  );
}

function Row({ row, table, name, isNew, fields, refusals, of }: PreviewRow & { of: Preview }) {
  const t = useT();
  const language = useLanguage();
  return (
    <tr>
      <td>{row}</td>
      <td>
        {isNew && <Badge tone="success">{t("isNew")}</Badge>}
        {row === undefined && <Badge>{t("follows", { kind: kindName(table, language) })}</Badge>}{" "}
        {name}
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
        {fields
          .filter(({ field }) => !isNew || (field !== "id" && field !== nameField(table)))
          .map((change) => (
            <Change key={change.field} change={change} isNew={isNew} of={of} />
          ))}
      </td>
    </tr>
  );
}

export function ImportPreview({ preview }: { preview: Preview }) {
  const t = useT();
  const [limit, setLimit] = useState(PAGE);
  const rows = firstRows(preview.rows, limit);
  const more = preview.rows.length - rows.length;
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
          {[...rows.entries()].map(([position, row]) => (
            <Row key={position} {...row} of={preview} />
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
