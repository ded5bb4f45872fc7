import { rowsOf } from "@casewright/engine/draft";
import { nameOf, writtenName } from "@casewright/engine/prose";
import type { TableName } from "@casewright/schemas";
import { useCallback, useMemo } from "react";
import { useLanguage } from "../../../i18n";
import { bestMatches, useMatcher } from "../../../parts/pickers";
import { getProject } from "../../../workbench";
import type { Column } from "../cells/columns";
import { idOf, specialPlaces } from "../cells/names";
import { placeOf } from "../cells/values";

export interface Choice {
  value: string | null;
  label: string;
  table?: TableName;
  /** Tells namesakes apart. */
  detail?: string;
}

const MOST_CHOICES = 50;

/** Searches what a cell of this column can hold. The best match comes first. */
export function useChoices(column: Column | undefined): (query: string) => Choice[] {
  const language = useLanguage();
  const matcher = useMatcher();
  const all = useMemo((): Choice[] => {
    if (column?.kind === "option") {
      return Object.entries(column.options).map(([value, label]) => ({
        value,
        label: label[language],
      }));
    }
    if (!column || !("tables" in column)) return [];
    const { scenario } = getProject();
    const special = (column.kind === "place" ? specialPlaces(column.tables) : []).map(
      ([value, label]) => ({
        value,
        label: label[language],
      }),
    );
    const records = column.tables.flatMap((table) =>
      rowsOf(scenario, table).flatMap((record) => {
        const value = idOf(record);
        if (value === undefined) return [];
        const place = table === "locations" ? undefined : placeOf(scenario, record);
        const detail = typeof place === "string" ? nameOf(scenario, place) : undefined;
        return [{ value, table, detail, label: writtenName(table, record) || value }];
      }),
    );
    return [...special, ...records];
  }, [column, language]);

  return useCallback(
    (query) => {
      if (query === "") return all.slice(0, MOST_CHOICES);
      const score = matcher(query);
      const matches = bestMatches(all, ({ value, label }) =>
        value === query ? Infinity : score(label),
      );
      return matches.slice(0, MOST_CHOICES);
    },
    [all, matcher],
  );
}
