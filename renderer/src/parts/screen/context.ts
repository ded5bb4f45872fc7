import { createContext, use } from "react";
import { useStore } from "zustand";
import { useLanguage } from "../../i18n";
import type { Position, Table } from "./table";

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable() {
  const table = use(TableContext) as Table;
  return { ...table, ...useStore(table.store) };
}

/** For the parts that are drawn only while a game is on. */
export function useGame() {
  const table = useTable();
  const position = table.position as Position;
  const { game, awaited } = position.sitting;
  const { program } = game;
  return {
    ...table,
    ...position,
    game,
    program,
    awaited,
    /** Of the scenario, and so of all that is copied for its players. */
    language: program.language,
    voice: { scenario: program.scenario, language: useLanguage() },
    /** Nothing waits for a roll or an answer, and the game is not over. */
    isFree: !awaited && !game.pending && !game.ending,
  };
}
