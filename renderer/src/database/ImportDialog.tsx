import { Fault, faultText } from "@casewright/engine/files";
import { tableName } from "@casewright/engine/prose";
import type { Language, Scenario } from "@casewright/schemas";
import { useMemo, useState } from "react";
import { edit, useDocument } from "../document";
import { useLanguage } from "../i18n";
import { Badge, Button, CancelButton, Dialog, Select, toast } from "../ui";
import type { GridTable } from "./cells/columns";
import { applyPlan } from "./changes/apply";
import { ImportPreview } from "./ImportPreview";
import { useT } from "./messages";
import { decode, ENCODINGS, likeliestEncoding } from "./sheet/decode";
import { readSheet } from "./sheet/header";
import { type ImportPlan, planImport } from "./sheet/import";
import type { Incoming } from "./state";

interface ImportDialogProps {
  table: GridTable;
  incoming: Incoming;
  onClose: () => void;
}

function tryPlan(
  scenario: Scenario,
  table: GridTable,
  source: string | string[][],
  language: Language,
) {
  try {
    return { plan: planImport(scenario, table, readSheet(table, source), language) };
  } catch (error) {
    if (error instanceof Fault) return { fault: faultText(error.data, language) };
    throw error;
  }
}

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
  const scenario = useDocument((project) => project.scenario);
  const [encoding, setEncoding] = useState(() =>
    "bytes" in incoming ? likeliestEncoding(incoming.bytes) : "UTF-8",
  );
  const source = useMemo(
    () => ("bytes" in incoming ? decode(incoming.bytes, encoding) : incoming.rows),
    [incoming, encoding],
  );
  const { plan, fault } = useMemo(
    () => tryPlan(scenario, table, source, language),
    [scenario, table, source, language],
  );
  const count = plan?.changes.length ?? 0;
  const title = t("importTitle", { table: tableName(table, language) });

  function confirm() {
    onClose();
    if (plan) edit(title, (draft) => applyPlan(draft, plan));
    toast(t("imported", { count }));
  }

  return (
    <Dialog
      title={title}
      description={"name" in incoming ? incoming.name : t("clipboard")}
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
        {"bytes" in incoming && (
          <div className="row import-encoding">
            <span className="muted">{t("encoding")}</span>
            <Select
              aria-label={t("encoding")}
              value={encoding}
              options={ENCODINGS.map((value) => ({ value, label: value }))}
              onChange={setEncoding}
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
      {plan && <ImportPreview plan={plan} />}
      {plan && plan.unmentioned > 0 && (
        <p className="muted">{t("unmentioned", { count: plan.unmentioned })}</p>
      )}
    </Dialog>
  );
}
