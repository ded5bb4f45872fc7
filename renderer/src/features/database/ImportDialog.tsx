import { ENCODINGS } from "@casewright/engine/encoding";
import { Fault, faultText } from "@casewright/engine/files";
import { tableName } from "@casewright/engine/prose";
import type { Language, Project } from "@casewright/schemas";
import { useMemo, useState } from "react";
import { useLanguage } from "../../i18n";
import { Badge, Button, CancelButton, Checkbox, Dialog, Select, toast } from "../../ui";
import { replaceProject, undoButton, useDocument } from "../../workbench";
import type { GridTable } from "./cells/columns";
import { ImportPreview } from "./ImportPreview";
import { useT } from "./messages";
import { findHeader, readSheet } from "./sheet/header";
import type { ImportPlan } from "./sheet/import";
import type { Incoming } from "./sheet/incoming";
import { previewImport } from "./sheet/preview";
import { renamedIds } from "./sheet/renamed";

interface ImportDialogProps {
  table: GridTable;
  incoming: Incoming;
  onClose: () => void;
}

function tryPreview(
  project: Project,
  table: GridTable,
  source: string | string[][],
  language: Language,
  renames: boolean,
) {
  try {
    const sheet = readSheet(table, source);
    const renamed = renamedIds(project.scenario, table, sheet, language);
    const preview = previewImport(project, table, sheet, language, renames ? renamed : new Map());
    return { preview, renamed };
  } catch (error) {
    if (error instanceof Fault) return { fault: faultText(error.data, language) };
    throw error;
  }
}

/** What there is to choose among, the likeliest first: a text file's encodings, or a workbook's sheets. */
function readingsOf(incoming: Incoming, table: GridTable): string[] {
  if ("bytes" in incoming) return [...new Set([incoming.encoding, ...ENCODINGS])];
  const fit = ({ name, rows }: (typeof incoming.sheets)[number]) =>
    [tableName(table, "zh"), tableName(table, "en")].includes(name)
      ? Number.MAX_VALUE
      : (findHeader(table, rows)?.known ?? 0);
  return incoming.sheets.toSorted((a, b) => fit(b) - fit(a)).map(({ name }) => name);
}

const sourceOf = (incoming: Incoming, reading: string) =>
  "bytes" in incoming
    ? new TextDecoder(reading).decode(incoming.bytes)
    : (incoming.sheets.find(({ name }) => name === reading)?.rows ?? []);

function Summary({ plan }: { plan: ImportPlan }) {
  const t = useT();
  const added = plan.changes.filter(({ index }) => index === undefined).length;
  const counts = [
    ["added", added, "success"],
    ["changed", plan.changes.length - added, "accent"],
    ["unchanged", plan.unchanged, "neutral"],
    ["skipped", plan.refusals.length, "danger"],
  ] as const;
  return counts.map(
    ([key, count, tone]) =>
      count > 0 && (
        <Badge key={key} tone={tone}>
          {t(key, { count })}
        </Badge>
      ),
  );
}

export function ImportDialog({ table, incoming, onClose }: ImportDialogProps) {
  const t = useT();
  const language = useLanguage();
  const project = useDocument();
  const [readings] = useState(() => readingsOf(incoming, table));
  const [reading, setReading] = useState(readings[0] ?? "");
  const [renames, setRenames] = useState(true);
  const source = useMemo(() => sourceOf(incoming, reading), [incoming, reading]);
  const { preview, renamed, fault } = useMemo(
    () => tryPreview(project, table, source, language, renames),
    [project, table, source, language, renames],
  );
  const plan = preview?.plan;
  const readingLabel = t("bytes" in incoming ? "encoding" : "sheet");
  const count = plan?.changes.length ?? 0;
  const title = t("importTitle", { table: tableName(table, language) });

  function confirm() {
    onClose();
    if (preview) replaceProject(title, preview.after, { sweeping: true });
    toast(t("imported", { count }), { action: undoButton() });
  }

  return (
    <Dialog
      title={title}
      description={incoming.name}
      size="lg"
      onClose={onClose}
      footer={
        <>
          <CancelButton onClick={onClose} />
          <Button variant="primary" disabled={count === 0} onClick={confirm}>
            {t("importRows", { count })}
          </Button>
        </>
      }
    >
      <div className="row">
        {plan && <Summary plan={plan} />}
        <span className="spacer" />
        {readings.length > 1 && (
          <div className="row import-encoding">
            <span className="muted">{readingLabel}</span>
            <Select
              aria-label={readingLabel}
              value={reading}
              options={readings.map((value) => ({ value, label: value }))}
              onChange={setReading}
            />
          </div>
        )}
      </div>
      {fault && (
        <>
          <p role="alert" className="import-note" data-severity="error">
            {fault}
          </p>
          <pre className="import-sample">{String(source).slice(0, 400)}</pre>
        </>
      )}
      {plan && plan.ignoredHeaders.length > 0 && (
        <p className="import-note" data-severity="warning">
          {t("ignored", { headers: plan.ignoredHeaders.join(", ") })}
        </p>
      )}
      {renamed && renamed.size > 0 && (
        <Checkbox
          label={t("renamed", { count: renamed.size })}
          checked={renames}
          onChange={setRenames}
        />
      )}
      {preview && <ImportPreview preview={preview} />}
      {plan && plan.unmentioned > 0 && (
        <p className="muted">{t("unmentioned", { count: plan.unmentioned })}</p>
      )}
    </Dialog>
  );
}
