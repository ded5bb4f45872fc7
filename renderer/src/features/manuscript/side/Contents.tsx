import { isTopLevel, moveSection } from "@casewright/engine/manuscript";
import { useVirtualizer } from "@tanstack/react-virtual";
import { Replace } from "lucide-react";
import {
  type DragEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { ProblemMark } from "../../../parts/problems";
import { IconButton, SearchInput, TableIcon } from "../../../ui";
import {
  edit,
  getProject,
  reveal,
  runAction,
  sameRecord,
  useChecked,
  useSelection,
  useSteadyVoice,
} from "../../../workbench";
import { nameAt } from "../edits";
import { useT } from "../messages";
import { enterStop } from "../prose/stops";
import { type KeyedSection, useSections } from "../sections";
import { showSpot, useManuscript } from "../state";
import { findMatches, type Match } from "./find";

const ROW_HEIGHT = 28;

interface RowsProps {
  label: string;
  count: number;
  current: number;
  onGo(position: number): void;
  row(position: number): ReactNode;
}

function Rows({ label, count, current, onGo, row }: RowsProps) {
  const list = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => list.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current);
  }, [virtualizer, current]);
  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: count - 1 }[event.key];
    const stop = document.querySelector<HTMLElement>(`.page [data-index="${current}"] .prose`);
    if (event.key === "Enter" && stop) enterStop(stop, "start");
    else if (to === undefined || event.altKey) return;
    else if (to >= 0 && to < count) onGo(to);
    event.preventDefault();
  };
  return (
    <div
      ref={list}
      className="contents"
      role="listbox"
      tabIndex={0}
      data-main-control
      aria-label={label}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the list has the keys
          // biome-ignore lint/a11y/useFocusableInteractive: and the focus
          <div
            key={index}
            role="option"
            aria-selected={index === current}
            style={{ top: start }}
            onClick={() => onGo(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}

/** Chapters and scenes are put in order by dragging one onto the one that it should follow. */
function Outline({ sections }: { sections: KeyedSection[] }) {
  const t = useT();
  useSteadyVoice();
  const top = useManuscript(({ top }) => top);
  const selection = useSelection();
  const [dragged, setDragged] = useState<{ from: KeyedSection; over?: KeyedSection }>();
  // The selection leads until the page is scrolled.
  const [led, setLed] = useState({ top, selection, current: top });
  if (led.top !== top || led.selection !== selection) {
    const selected = sections.findIndex((section) =>
      sameRecord({ ...section, path: [] }, selection),
    );
    const isNear =
      selected >= 0 && (led.selection !== selection || (selected >= top && selected <= top + 2));
    setLed({ top, selection, current: isNear ? selected : top });
  }

  const row = (position: number) => {
    const section = sections[position] as KeyedSection;
    const { table, index, depth } = section;
    const takes = dragged && (isTopLevel(section) || table === "head") && dragged.from !== section;
    const dragging = {
      draggable: isTopLevel(section),
      onDragStart: () => setDragged({ from: section }),
      onDragEnd: () => setDragged(undefined),
      onDragOver(event: DragEvent) {
        if (!takes) return;
        event.preventDefault();
        if (dragged.over !== section) setDragged({ ...dragged, over: section });
      },
      onDrop() {
        if (takes) edit(t("reorder"), (draft) => moveSection(draft, dragged.from, section));
        setDragged(undefined);
      },
    };
    return (
      <div
        data-over={dragged?.over === section}
        style={{ paddingLeft: 10 + 16 * Math.min(depth, 4) }}
        {...dragging}
      >
        <TableIcon table={table} />
        <span className="truncate spacer">{nameAt(section) || "…"}</span>
        <ProblemMark {...{ table, index }} />
      </div>
    );
  };
  const go = (position: number) => {
    const { table, index } = sections[position] as KeyedSection;
    reveal({ table, index, path: [] });
  };
  return (
    <Rows label={t("contents")} count={sections.length} current={led.current} onGo={go} row={row} />
  );
}

/** The dialog begins with whatever is selected. */
function replaceQuery() {
  document.querySelector<HTMLInputElement>(".manuscript-side [type=search]")?.select();
  runAction("findReplace");
}

/** The outline, or while something is being looked for, the places that have it. */
export function Contents() {
  const t = useT();
  const sections = useSections();
  const query = useManuscript(({ query }) => query);
  const checked = useChecked();
  const matches = useMemo(
    () => (query ? findMatches(getProject().scenario, sections, query) : []),
    [sections, query, checked],
  );
  const [visited, setVisited] = useState({ query, position: -1 });
  const current = visited.query === query ? Math.min(visited.position, matches.length - 1) : -1;

  const go = (position: number, selects = false) => {
    const match = matches.at(position % matches.length);
    if (!match) return;
    setVisited({ query, position: matches.indexOf(match) });
    showSpot({ at: match.at, quote: { first: query, nth: match.nth }, selects });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") {
      if (current >= 0) go(current, true);
      useManuscript.setState({ query: "" });
    } else if (event.key === "ArrowUp" || (event.key === "Enter" && event.shiftKey))
      go(Math.max(current, 0) - 1);
    else if (event.key === "ArrowDown" || event.key === "Enter") go(current + 1);
    else return;
    event.preventDefault();
  };
  const row = (position: number) => {
    const { section, excerpt } = matches[position] as Match;
    return (
      <div data-tip={nameAt(section)}>
        <TableIcon table={section.table} />
        <span className="truncate">
          {excerpt[0]}
          <mark>{excerpt[1]}</mark>
          {excerpt[2]}
        </span>
      </div>
    );
  };

  return (
    <>
      <div className="toolbar">
        <SearchInput
          className="spacer"
          placeholder={t("find")}
          value={query}
          onChange={(query) => useManuscript.setState({ query, spot: undefined })}
          onKeyDown={onKeyDown}
        />
        <IconButton icon={Replace} label={t("replace")} onClick={replaceQuery} />
      </div>
      {query && (
        <p className="ui-footnote" role="status">
          {t("found", { count: matches.length })}
        </p>
      )}
      {!query && <Outline sections={sections} />}
      {matches.length > 0 && (
        <Rows label={t("matches")} count={matches.length} current={current} onGo={go} row={row} />
      )}
    </>
  );
}
