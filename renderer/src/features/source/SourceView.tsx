import { tableName } from "@casewright/engine/prose";
import { TABLES } from "@casewright/schemas";
import { Suspense, useEffect, useState } from "react";
import { useLanguage } from "../../i18n";
import { CodeEditor, type Mounted } from "../../parts/json-editor/monaco/CodeEditor";
import { EmptyState, Segmented, Select } from "../../ui";
import { projectStore, select, tableOf, useDocument, useSelection } from "../../workbench";
import { SourceBuffer, targetName } from "./buffer";
import { DraftsMenu } from "./DraftsMenu";
import { useT } from "./messages";
import { SourceStatus } from "./SourceStatus";
import { registerSchemas } from "./schemas";
import type { Target } from "./text/target";
import "./source.css";

/** `table` is what shows while nothing is selected. */
const useScope = projectStore(() => ({ whole: false, table: "head" as Target["table"] }));

function show({ table, index }: Target) {
  useScope.setState(table === "head" ? { table } : { table, whole: index === undefined });
  select(index === undefined ? null : { table, index, path: [] });
}

export default function SourceView() {
  const t = useT();
  const language = useLanguage();
  const selection = useSelection();
  const scope = useScope();
  const table = selection?.table ?? scope.table;
  const index = scope.whole || table === "head" ? undefined : selection?.index;
  const name = useDocument(({ scenario }) => targetName(scenario, { table, index }));
  const hasRecords = useDocument(
    (project) => table !== "head" && tableOf(project, table).length > 0,
  );
  const [mounted, setMounted] = useState<Mounted>();
  const [buffer, setBuffer] = useState<SourceBuffer>();

  // Deleting the selected record from a table's text must not take the table off the screen.
  useEffect(() => useScope.setState({ table }), [table]);
  useEffect(() => mounted && registerSchemas(mounted.monaco, language), [mounted, language]);
  useEffect(() => {
    if (!mounted) return undefined;
    const opened = new SourceBuffer(mounted, { table, index });
    setBuffer(opened);
    return () => opened.dispose();
  }, [mounted, table, index]);

  return (
    <>
      <div className="toolbar source-toolbar">
        <Select
          aria-label={t("table")}
          value={table}
          options={(["head", ...TABLES] as const).map((value) => ({
            value,
            label: tableName(value, language),
          }))}
          onChange={(chosen) => show({ table: chosen })}
        />
        {hasRecords && (
          <Segmented
            label={t("scope")}
            value={index === undefined ? "whole" : "record"}
            options={(["record", "whole"] as const).map((value) => ({ value, label: t(value) }))}
            onChange={(chosen) => {
              if (chosen === "whole") useScope.setState({ whole: true });
              else show({ table, index: selection?.index ?? 0 });
            }}
          />
        )}
        {index !== undefined && <strong className="truncate">{name}</strong>}
        <span className="spacer" />
        <DraftsMenu shown={{ table, index }} onShow={show} />
      </div>
      <Suspense fallback={<EmptyState title={t("loading")} />}>
        <CodeEditor label={t("editor", { name })} onMount={(editor) => void setMounted(editor)} />
      </Suspense>
      {mounted && buffer && <SourceStatus mounted={mounted} buffer={buffer} />}
    </>
  );
}
