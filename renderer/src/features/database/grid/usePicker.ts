import { createRecord } from "@casewright/engine/edit";
import { kindName } from "@casewright/engine/prose";
import { useDeferredValue, useMemo, useState } from "react";
import { getLanguage } from "../../../i18n";
import { asOneStep, edit } from "../../../workbench";
import { useT } from "../messages";
import { spell } from "./active-cell";
import type { CellEditor } from "./useCellEditor";
import { type Choice, useChoices } from "./useChoices";

export interface Offer extends Omit<Choice, "value"> {
  key: string;
  /** False if the cell refuses it. */
  take: () => boolean;
}

/** The list under a reference cell. The focus stays in the cell, whose text is the search. */
export function usePicker({ session, commit }: CellEditor) {
  const t = useT();
  const search = useChoices(session?.column);
  const typed = session?.touched ? session.text.trim() : "";
  // With thousands of places the list trails the typing, so as not to hold it up.
  const query = useDeferredValue(typed);
  const choices = useMemo(() => search(query), [search, query]);
  const choose = (value: Choice["value"]) => session !== undefined && commit(spell(session, value));
  const offers = choices.map(
    ({ value, ...face }): Offer => ({
      ...face,
      key: JSON.stringify(value),
      take: () => choose(value),
    }),
  );
  const [table] = session && "tables" in session.column ? session.column.tables : [];
  if (table && /^[^#]+$/.test(query) && !choices.some(({ label }) => label === query)) {
    const label = t("create", { kind: kindName(table, getLanguage()).toLowerCase(), name: query });
    const take = () => {
      let taken = false;
      asOneStep(() => {
        let id = "";
        edit(label, (draft) => {
          id = createRecord(draft, table, query).id;
        });
        taken = choose(id);
      });
      return taken;
    };
    offers.push({ key: "create", label, take });
  }

  // Until the author moves, the best match is on offer; a new record never is.
  const [moved, setMoved] = useState<{ session: unknown; to: number }>();
  const best = query !== "" && choices.length > 0 ? 0 : -1;
  const highlighted = moved && moved.session === session ? moved.to : best;
  return {
    offers,
    highlighted,
    move(by: 1 | -1) {
      const from = highlighted < 0 && by < 0 ? 0 : highlighted;
      setMoved({ session, to: (from + by + offers.length) % offers.length });
    },
    /** Takes the highlighted offer, or else the text as typed. */
    accept() {
      if (typed === query) return offers[highlighted]?.take() ?? commit();
      const [match] = typed === "" ? [] : search(typed);
      return match ? choose(match.value) : commit();
    },
  };
}
export type Picker = ReturnType<typeof usePicker>;
