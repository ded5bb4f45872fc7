import { useMemo } from "react";
import { useTableFields } from "../document";
import { pagesOf } from "./pages";

export function usePages(event: string | undefined) {
  const table = useTableFields("pages", ["event", "page"]);
  return useMemo(() => pagesOf(table, event), [table, event]);
}
