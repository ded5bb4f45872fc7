import { holds } from "@casewright/engine/play";
import { useMemo } from "react";
import { useSession, useTableFields } from "../../workbench";
import { pagesOf } from "./pages";

export function usePages(event: string | undefined) {
  const table = useTableFields("pages", ["event", "page"]);
  return useMemo(() => pagesOf(table, event), [table, event]);
}

/** The number of the event's active page in the playtest, if one is going on. */
export function usePageInPlay(event: string | undefined) {
  const game = useSession()?.timeline.game;
  const pages = game?.program.scenes.get(event ?? "")?.pages;
  return game && pages?.find(({ active }) => holds(game.state, active))?.record.page;
}
