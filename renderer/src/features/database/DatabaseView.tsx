import { tableName } from "@casewright/engine/prose";
import { useEffect, useLayoutEffect, useRef } from "react";
import { useLanguage } from "../../i18n";
import { MoreTabs, useOffered } from "../../parts/window";
import { TABLE_ICONS, Tabs } from "../../ui";
import { onEdit, useRevealed, useSelection } from "../../workbench";
import { GRID_TABLES, hasGrid } from "./cells/columns";
import { ImportDialog } from "./ImportDialog";
import { useT } from "./messages";
import { useDatabase } from "./state";
import { TablePane } from "./TablePane";
import "./database.css";

/** Every scenario comes to need these. */
const USUAL = ["items", "npcs", "facts", "locations", "endings", "investigators"];

export default function DatabaseView() {
  const t = useT();
  const language = useLanguage();
  const table = useDatabase((state) => state.table);
  const incoming = useDatabase((state) => state.incoming);
  const [tables, others] = useOffered(
    GRID_TABLES,
    table,
    (name, scenario) => USUAL.includes(name) || Boolean(scenario[name]?.length),
  );
  const selection = useSelection();
  const revealed = useRevealed();
  // An undo that changes the table on screen stays there, though it also changes a location's list.
  const staysPut = useRef(false);
  useEffect(
    () =>
      onEdit((_, { origin, before, after }) => {
        staysPut.current =
          (origin === "undo" || origin === "redo") &&
          before.scenario[table] !== after.scenario[table];
        setTimeout(() => {
          staysPut.current = false;
        });
      }),
    [table],
  );
  useLayoutEffect(() => {
    const wanted = (revealed?.address ?? selection)?.table;
    if (wanted && hasGrid(wanted) && !staysPut.current) useDatabase.setState({ table: wanted });
  }, [selection, revealed]);

  return (
    <Tabs
      label={t("tables")}
      value={table}
      tabs={tables.map((id) => ({ id, label: tableName(id, language) }))}
      more={
        <MoreTabs
          label={t("moreTables")}
          items={others.map((id) => ({
            label: tableName(id, language),
            icon: TABLE_ICONS[id],
            run: () => useDatabase.setState({ table: id }),
          }))}
        />
      }
      onChange={(chosen) => useDatabase.setState({ table: chosen })}
    >
      <TablePane key={table} table={table} />
      {incoming && (
        <ImportDialog
          table={table}
          incoming={incoming}
          onClose={() => useDatabase.setState({ incoming: undefined })}
        />
      )}
    </Tabs>
  );
}
