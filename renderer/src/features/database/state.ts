import { getSetting, projectStore, setSetting, useSetting } from "../../workbench";
import type { Column, GridTable } from "./cells/columns";
import { type Arrangement, AS_WRITTEN } from "./grid/order";
import type { Incoming } from "./sheet/incoming";

interface DatabaseState {
  table: GridTable;
  arrangements: Partial<Record<GridTable, Arrangement>>;
  incoming?: Incoming;
}

export const useDatabase = projectStore<DatabaseState>(() => ({
  table: "items",
  arrangements: {},
}));

export const useArrangement = (table: GridTable) =>
  useDatabase(({ arrangements }) => arrangements[table] ?? AS_WRITTEN);

export function arrange(table: GridTable, change: Partial<Arrangement>) {
  useDatabase.setState(({ arrangements }) => ({
    arrangements: {
      ...arrangements,
      [table]: { ...AS_WRITTEN, ...arrangements[table], ...change },
    },
  }));
}

type Widths = Partial<Record<string, number>>;
const widthsKey = (table: GridTable) => `columnWidths.${table}`;

export const useChosenWidths = (table: GridTable) => useSetting<Widths>(widthsKey(table));

export const allowedWidth = (width: number) => Math.round(Math.max(56, Math.min(width, 640)));

export function resizeColumn(table: GridTable, { key }: Column, width: number) {
  const widths = getSetting<Widths>(widthsKey(table));
  setSetting(widthsKey(table), { ...widths, [key]: allowedWidth(width) });
}
