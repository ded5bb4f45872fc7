import { stepText } from "@casewright/engine/debug";
import { type Entry, type PlayerEntry, playerLog } from "@casewright/engine/play";
import { entryText } from "@casewright/engine/player";
import type { Moment, Timeline } from "@casewright/engine/playtest";
import { useVirtualizer } from "@tanstack/react-virtual";
import { History, ScrollText } from "lucide-react";
import { useEffect, useRef } from "react";
import { useLanguage } from "../../i18n";
import { Button, EmptyState } from "../../ui";
import { type Session, showSidePane, usePlaytest, useSession } from "../../workbench";
import { useLiveReplay } from "../../workbench/game/live";
import { goToMoment } from "../../workbench/game/session";
import { EntryRow } from "./EntryRow";
import { useT } from "./messages";
import "./playtest.css";

const ROW_HEIGHT = 24;

type Row = { moment: Moment; turn?: number } | { entry: Entry } | { seen: PlayerEntry };

/** Each moment is followed by its entries. Those that lie ahead have none yet. */
function rowsOf({ game, played, script }: Timeline, playerMode: boolean): Row[] {
  if (playerMode) return playerLog(game).map((seen) => ({ seen }));
  const rows: Row[] = [];
  let next = 0;
  const addMomentsBefore = (id: number) => {
    for (let moment = played[next]; moment && moment.since < id; moment = played[++next]) {
      rows.push({ moment, turn: moment.turn });
    }
  };
  for (const entry of game.log) {
    addMomentsBefore(entry.id);
    rows.push({ entry });
  }
  addMomentsBefore(Infinity);
  return [...rows, ...script.slice(played.length).map((moment) => ({ moment }))];
}

function LogRow({ row, timeline }: { row: Row; timeline: Timeline }) {
  const t = useT();
  const language = useLanguage();
  if ("entry" in row) return <EntryRow game={timeline.game} entry={row.entry} spelt />;
  if ("seen" in row) {
    return (
      <div className="playtest-entry">
        <span className="playtest-number">#{row.seen.id}</span>
        <span className="truncate">{entryText(row.seen, language)}</span>
      </div>
    );
  }
  const { moment, turn } = row;
  const what = () => {
    if (!moment.step) return t("byHand");
    return moment.resumed ? t("loaded") : stepText(timeline.program, moment.step, language);
  };
  return (
    <button
      type="button"
      className="playtest-moment"
      data-ahead={turn === undefined}
      data-tip={t("goToStep")}
      onClick={() => goToMoment(moment.key)}
    >
      <History size={13} />
      {turn ? <span className="muted">{t("turn", { turn })}</span> : null}
      <span className="truncate">{what()}</span>
      {moment.step?.refused && <span className="muted">{t("refused")}</span>}
    </button>
  );
}

function Log({ session: { timeline } }: { session: Session }) {
  const t = useT();
  const playerMode = usePlaytest((state) => state.playerMode);
  const marked = usePlaytest((state) => state.markedEntry);
  const scroller = useRef<HTMLElement>(null);
  const rows = rowsOf(timeline, playerMode);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const present = rows.findLastIndex((row) => !("moment" in row) || row.turn !== undefined);
  const markedRow = marked
    ? rows.findIndex((row) => "entry" in row && row.entry.id === marked.id)
    : -1;
  useEffect(() => list.scrollToIndex(present, { align: "center" }), [list, present]);
  useEffect(() => {
    if (marked && markedRow >= 0) list.scrollToIndex(markedRow, { align: "center" });
  }, [list, marked, markedRow]);
  return (
    <section
      className="ui-scroll playtest-log"
      aria-label={t("log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      ref={scroller}
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            style={{ top: start, height: ROW_HEIGHT }}
            aria-current={index === markedRow || undefined}
          >
            <LogRow row={rows[index] as Row} timeline={timeline} />
          </div>
        ))}
      </div>
    </section>
  );
}

export default function LogPanel() {
  const t = useT();
  const session = useSession();
  useLiveReplay();
  if (session) return <Log session={session} />;
  return (
    <EmptyState
      icon={ScrollText}
      title={t("noLog")}
      action={<Button onClick={() => showSidePane("playtest")}>{t("begin")}</Button>}
    >
      {t("noLogHint")}
    </EmptyState>
  );
}
