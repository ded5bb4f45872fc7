import { createRecord } from "@casewright/engine/edit";
import { kindName } from "@casewright/engine/prose";
import type { Clue } from "@casewright/engine/story";
import { useVirtualizer } from "@tanstack/react-virtual";
import { Lightbulb, Plus } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { useLanguage } from "../../i18n";
import { useMatcher } from "../../parts/pickers";
import { Button, EmptyState, SearchInput, Segmented } from "../../ui";
import { edit, getProject, nameOrId, reveal, useSelection } from "../../workbench";
import { ClueRows } from "./ClueRows";
import { useClues } from "./derive";
import { useT } from "./messages";

type Filter = "all" | Exclude<Clue["verdict"], "free">;

export function ClueTable() {
  const t = useT();
  const kind = kindName("facts", useLanguage()).toLowerCase();
  const clues = useClues();
  const matcher = useMatcher();
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<Filter>("all");
  const shown = useMemo(() => {
    const score = matcher(query);
    const { facts } = getProject().scenario;
    return clues.filter(
      ({ index, verdict }) =>
        (filter === "all" || verdict === filter) && (!query || score(nameOrId(facts?.[index])) > 0),
    );
  }, [clues, matcher, query, filter]);

  const add = () => {
    let index = 0;
    edit(t("add", { kind }), (draft) => {
      ({ index } = createRecord(draft, "facts", t("new", { kind })));
    });
    setQuery("");
    setFilter("all");
    reveal({ table: "facts", index, path: ["name"] });
  };
  const option = (value: Filter) => {
    const { length } = clues.filter(({ verdict }) => value === "all" || verdict === value);
    return { value, label: `${t(value)} ${length}` };
  };

  return (
    <>
      <div className="toolbar clue-toolbar">
        <SearchInput placeholder={t("search")} value={query} onChange={setQuery} />
        <Segmented
          label={t("filter")}
          value={filter}
          options={[option("all"), option("rolled"), option("none")]}
          onChange={setFilter}
        />
        <span className="spacer" />
        <Button icon={Plus} onClick={add}>
          {t("add", { kind })}
        </Button>
      </div>
      {shown.length > 0 ? (
        <Rows clues={shown} />
      ) : (
        <EmptyState icon={Lightbulb} title={t(clues.length > 0 ? "noMatch" : "noFacts")}>
          {clues.length === 0 && t("noFactsHint")}
        </EmptyState>
      )}
    </>
  );
}

function Rows({ clues }: { clues: Clue[] }) {
  const t = useT();
  const selection = useSelection();
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: clues.length,
    getScrollElement: () => scroller.current,
    estimateSize: (row) => Math.max(58, (clues[row]?.sources.length ?? 0) * 50),
    overscan: 6,
  });
  const current =
    selection?.table === "facts" ? clues.findIndex(({ index }) => index === selection.index) : -1;
  useEffect(() => {
    if (current >= 0) virtual.scrollToIndex(current);
  }, [virtual, current]);
  const rows = virtual.getVirtualItems();

  return (
    <div ref={scroller} className="clue-scroller">
      <table className="clue-table" aria-label={t("clues")}>
        <thead>
          <tr>
            <th scope="col">{t("fact")}</th>
            <th scope="col">{t("source")}</th>
            <th scope="col">{t("roll")}</th>
          </tr>
        </thead>
        <tbody style={{ display: "block", height: rows[0]?.start }} />
        {rows.map(({ index }) => (
          <tbody
            key={clues[index]?.index}
            ref={virtual.measureElement}
            data-index={index}
            data-current={index === current || undefined}
          >
            <ClueRows clue={clues[index] as Clue} />
          </tbody>
        ))}
        <tbody
          style={{ display: "block", height: virtual.getTotalSize() - (rows.at(-1)?.end ?? 0) }}
        />
      </table>
    </div>
  );
}
