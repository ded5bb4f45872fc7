import { recordKey } from "@casewright/engine/draft";
import { hasActions, isTopLevel, type SectionTable } from "@casewright/engine/manuscript";
import { tableName } from "@casewright/engine/prose";
import type { Address } from "@casewright/schemas";
import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { useLanguage } from "../../../i18n";
import { fieldKey, getSelection, useRevealed, useSelection } from "../../../workbench";
import { useT } from "../messages";
import type { KeyedSection } from "../sections";
import { showSpot, useManuscript } from "../state";
import { Bubble } from "../tools/Bubble";
import { Findings } from "./Margin";
import { SectionView } from "./SectionView";
import { isInSight, keepInSight } from "./scroll";
import "./page.css";

const usualHeight = () => 320;

/** Over the clues, the endings and the things that no chapter or scene holds. */
function Caption({ table }: { table: SectionTable }) {
  const t = useT();
  const name = tableName(table, useLanguage());
  return (
    <div className="page-section">
      <h2 className="page-caption">{hasActions(table) ? t("elsewhere", { table: name }) : name}</h2>
    </div>
  );
}

/** Only the sections near the window exist, and those that hold the caret or are being gone to. */
export function Page({ sections }: { sections: KeyedSection[] }) {
  const t = useT();
  const page = useRef<HTMLDivElement>(null);
  const positions = useMemo(
    () => new Map(sections.map((section, position) => [recordKey(section), position])),
    [sections],
  );
  const positionOf = (at: Address | null | undefined) =>
    at ? positions.get(recordKey(at)) : undefined;
  const spot = useManuscript(({ spot }) => spot);
  const revealed = useRevealed();
  const [selected, spotted] = [positionOf(useSelection()), positionOf(spot?.at)];

  const virtualizer = useVirtualizer({
    count: sections.length,
    getScrollElement: () => page.current,
    estimateSize: usualHeight,
    overscan: 1,
    paddingEnd: 240,
    getItemKey: useCallback((position: number) => sections[position]?.key ?? -position, [sections]),
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), selected ?? [], spotted ?? []].flat())].sort(
          (a, b) => a - b,
        ),
      [selected, spotted],
    ),
  });
  const top = virtualizer.range?.startIndex;
  const shown = virtualizer.getVirtualItems();

  const find = (selector: string) => page.current?.querySelector(selector);
  const sectionAt = (position: number | undefined) => find(`[data-index="${position}"]`);
  const goTo = useEffectEvent((at: Address) => {
    const position = positionOf(at);
    const field = () => find(`[data-field="${CSS.escape(fieldKey(at))}"]`);
    if (position === undefined || at.path[0] === "review") return undefined;
    if (at.path.length === 0) return keepInSight(() => sectionAt(position), "start");
    if (isInSight(field(), page.current) || field()?.contains(document.activeElement))
      return undefined;
    return keepInSight(() => field() ?? sectionAt(position), "center");
  });

  const resume = useEffectEvent(() => {
    const position = positionOf(getSelection()) ?? useManuscript.getState().top;
    if (position > 0 && !spot) virtualizer.scrollToIndex(position, { align: "start" });
  });
  useEffect(() => resume(), []);

  useEffect(() => {
    if (top !== undefined) useManuscript.setState({ top });
  }, [top]);

  useEffect(() => {
    if (!revealed?.words) return revealed ? goTo(revealed.address) : undefined;
    return showSpot({ at: revealed.address, quote: { first: revealed.words }, selects: true });
  }, [revealed]);

  const light = useEffectEvent(({ at, quote }: NonNullable<typeof spot>) => {
    if (!quote) return goTo(at);
    const lit = () => find(".prose-spot") ?? sectionAt(positionOf(at));
    return isInSight(find(".prose-spot"), page.current)
      ? keepInSight(lit, "nearest")
      : keepInSight(lit, "center");
  });
  useEffect(() => spot && light(spot), [spot]);

  return (
    <div ref={page} className="page" role="document" aria-label={t("page")}>
      <div className="page-sheet" style={{ height: virtualizer.getTotalSize() }}>
        {shown.map(({ key, index: position, start }) => {
          const { table, index, depth, near } = sections[position] as KeyedSection;
          const above = sections[position - 1];
          const isFirstOfKind =
            above && depth === 0 && !isTopLevel({ table, index }) && above.table !== table;
          return (
            <div
              key={key}
              ref={virtualizer.measureElement}
              data-index={position}
              style={{ top: start }}
            >
              {isFirstOfKind && <Caption table={table as SectionTable} />}
              <SectionView {...{ table, index, depth, near }} />
            </div>
          );
        })}
        <Bubble />
      </div>
      <Findings />
    </div>
  );
}
