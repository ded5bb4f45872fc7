import type { PlayerEntry, View } from "@casewright/engine/play";
import { Fragment, type ReactNode, useState } from "react";
import { usePlay } from "./context";
import { useFollowing } from "./following";
import { StoryLine } from "./StoryLine";
import "./story.css";

/** Talk around the game, such as a keeper's narration. */
export interface Aside {
  key: string | number;
  turn: number;
  /** It follows the log entry with this id; without one it ends its turn. */
  after?: number;
  node: ReactNode;
}

const PAGE_OF_TURNS = 40;

export function Story({ view, asides = [] }: { view: View; asides?: readonly Aside[] }) {
  const { t, trimmings } = usePlay();
  const lastId = view.log.at(-1)?.id ?? 0;
  const lastTurn = Math.max(view.turn, view.log.at(-1)?.turn ?? 0);
  const [oldUntil] = useState(lastId);
  const [shown, setShown] = useState(PAGE_OF_TURNS);
  const firstTurn = Math.max(0, lastTurn - shown);
  const turns = Array.from({ length: lastTurn - firstTurn + 1 }, (): PlayerEntry[] => []);
  for (const entry of view.log) turns[entry.turn - firstTurn]?.push(entry);

  const latest = turns.at(-1) ?? [];
  const newest = latest.findLast(({ type }) => type === "answer") ?? latest[0];
  const narrated = asides.some(({ turn, after = lastId }) => turn === lastTurn && after >= lastId);
  const scroller = useFollowing(`${lastId} ${lastTurn} ${asides.length}`);
  const asidesBetween = (turn: number, from: number, to: number) =>
    asides
      .filter(
        ({ turn: at, after = Number.MAX_VALUE }) => at === turn && after >= from && after < to,
      )
      .map(({ key, node }) => <Fragment key={`aside ${key}`}>{node}</Fragment>);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="play-story" role="log" aria-label={t("story")} tabIndex={0} ref={scroller}>
      <div>
        {firstTurn > 0 ? (
          <button
            type="button"
            className="play-button"
            onClick={() => setShown(shown + PAGE_OF_TURNS * 5)}
          >
            {t("earlier")}
          </button>
        ) : (
          <div
            className="play-opening"
            data-newest={(lastTurn === 0 && !narrated && newest?.type !== "answer") || undefined}
          >
            <h2>{view.title}</h2>
            {view.intro && <p className="play-prose">{view.intro}</p>}
          </div>
        )}
        {[...turns.entries()].map(([position, entries]) => {
          const turn = firstTurn + position;
          return (
            <div key={turn} className="play-turn" data-turn={turn}>
              {entries.flatMap((entry, line) => [
                ...asidesBetween(turn, entries[line - 1]?.id ?? 0, entry.id),
                <div
                  key={entry.id}
                  className="play-line"
                  data-fresh={entry.id > oldUntil || undefined}
                  data-newest={(entry === newest && !narrated) || undefined}
                >
                  <StoryLine entry={entry} fresh={entry.id > oldUntil && turn === lastTurn} />
                  {trimmings?.entry?.(entry)}
                </div>,
              ])}
              {trimmings?.turn?.(turn)}
              {asidesBetween(turn, entries.at(-1)?.id ?? 0, Infinity)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
