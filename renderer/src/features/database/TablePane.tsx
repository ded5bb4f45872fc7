import { tableName } from "@casewright/engine/prose";
import { LIMITS } from "@casewright/schemas";
import { FileDown, FileUp, Plus, X } from "lucide-react";
import { useRef } from "react";
import { useLanguage } from "../../i18n";
import {
  Button,
  type Command,
  FileInput,
  IconButton,
  isComposing,
  SearchInput,
  toast,
} from "../../ui";
import { download } from "../../ui/download";
import { getProject, showError, useActions, useShortcutHelp } from "../../workbench";
import { BuiltInEndings } from "./BuiltInEndings";
import type { GridTable } from "./cells/columns";
import { Footer } from "./Footer";
import { gridCommands } from "./grid/commands";
import { Grid } from "./grid/Grid";
import { useGrid } from "./grid/useGrid";
import { t, useT } from "./messages";
import { exportCsv } from "./sheet/export";
import { arrange, useArrangement, useDatabase } from "./state";

const MOST_BYTES = LIMITS.fileBytes / 4;

async function offerImport(file: File) {
  if (file.size > MOST_BYTES) {
    toast(t("tooLarge", { name: file.name, megabytes: MOST_BYTES / 2 ** 20 }), { tone: "danger" });
    return;
  }
  const { readFile } = await import("./sheet/read-file");
  await readFile(file).then((incoming) => useDatabase.setState({ incoming }), showError);
}

function Filters({ table }: { table: GridTable }) {
  const t = useT();
  const language = useLanguage();
  const { only } = useArrangement(table);
  return only.map((filter) => {
    const column = filter.column.label[language];
    const text = t("onlyText", { column, text: filter.text || t("blank") });
    return (
      <button
        key={filter.column.key}
        type="button"
        className="database-filter"
        aria-label={t("removeFilter", { filter: text })}
        onClick={() => arrange(table, { only: only.filter((other) => other !== filter) })}
      >
        <span className="truncate">{text}</span>
        <X size={12} />
      </button>
    );
  });
}

export function TablePane({ table }: { table: GridTable }) {
  const t = useT();
  const language = useLanguage();
  const grid = useGrid(table);
  const { query } = useArrangement(table);
  const input = useRef<HTMLTextAreaElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const focus = () => input.current?.focus({ preventScroll: true });
  const commands = gridCommands(grid, focus);

  const importFile = {
    label: t("importCsv"),
    icon: FileUp,
    run: () => filePicker.current?.click(),
  };
  const exportFile = {
    label: t("exportCsv"),
    icon: FileDown,
    run() {
      const { scenario } = getProject();
      download(`${tableName(table, language)}.csv`, exportCsv(scenario, table, language));
    },
  };
  // The grid's keys are its own only while it has the focus, so they are not registered with these.
  const all: [string, Command][] = Object.entries({ ...commands, importFile, exportFile });
  useActions([
    ...all.map(([name, { keys, ...command }]) => ({
      ...command,
      id: `grid.${name}`,
      group: "create" as const,
    })),
    {
      id: "grid.filter",
      group: "go",
      label: t("filter"),
      keys: "mod+f",
      run: () => search.current?.select(),
    },
  ]);
  useShortcutHelp(t("keys"), [
    { keys: "enter", label: t("keyEdit") },
    { keys: "alt+enter", label: t("keyBreak") },
    { keys: "shift+down", label: t("keyRange") },
    { keys: "shift+space", label: t("keyRow") },
    { keys: "mod+space", label: t("keyColumn") },
    { keys: "mod+a", label: t("keyAll") },
    ...all.flatMap(([, { keys, label }]) => (keys ? [{ keys, label }] : [])),
    { keys: "shift+f10", label: t("keyMenu") },
    { keys: "escape", label: t("keyLeave") },
  ]);

  return (
    <>
      <div className="toolbar database-toolbar">
        <Button icon={Plus} onClick={commands.add.run}>
          {t("add")}
        </Button>
        {[commands.duplicate, commands.delete].map(({ label, icon, keys, enabled, run }) => (
          <IconButton key={label} {...{ label, icon, keys }} disabled={!enabled()} onClick={run} />
        ))}
        <SearchInput
          ref={search}
          placeholder={t("filter")}
          value={query}
          onChange={(text) => arrange(table, { query: text })}
          onKeyDown={(event) => {
            if (isComposing(event) || !["Enter", "ArrowDown"].includes(event.key)) return;
            event.preventDefault();
            grid.setCursor(grid.cursor);
            focus();
          }}
        />
        <Filters table={table} />
        <span className="spacer" />
        {[importFile, exportFile].map(({ label, icon, run }) => (
          <Button key={label} variant="ghost" icon={icon} onClick={run}>
            {label}
          </Button>
        ))}
        <FileInput ref={filePicker} accept=".xlsx,.xlsm,.csv,.tsv,.txt" onPick={offerImport} />
      </div>
      <Grid grid={grid} commands={commands} input={input} />
      {table === "endings" && <BuiltInEndings />}
      <Footer grid={grid} />
    </>
  );
}
