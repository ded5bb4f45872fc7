import { tallyOf } from "@casewright/engine/publish";
import { isBuiltInEnding } from "@casewright/schemas";
import { scenario, t } from "./edition";
import type { Session } from "./session";
import { endingsSeen, usePlayer } from "./store";
import "./title.css";

/** Says how much there was to find, and nothing of what it is. */
export function EndingScreen({ session: { game, view, met } }: { session: Session }) {
  const seen = new Set([...endingsSeen(), view.ending?.id]);
  const endings = (scenario.endings ?? []).filter(({ id }) => !isBuiltInEnding(id));
  const tally = {
    ...tallyOf(game, view, met),
    endings: { found: endings.filter(({ id }) => seen.has(id)).length, of: endings.length },
  };
  const rows = (["clues", "places", "people", "endings"] as const).filter(
    (row) => tally[row].of > 0,
  );
  return (
    <main className="player-title">
      <div>
        <header className="player-cover">
          <p>{view.ending?.win ? t("won") : t("ended")}</p>
          <h1>{view.ending?.title}</h1>
          <p>
            {[scenario.title, view.time, t("progress", { turn: view.turn })]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </header>
        <dl className="player-tally">
          {rows.map((row) => (
            <div key={row}>
              <dt>{t(row)}</dt>
              <dd>
                <i
                  style={{ backgroundSize: `${(100 * tally[row].found) / tally[row].of}% 100%` }}
                />
                {tally[row].found} / {tally[row].of}
              </dd>
            </div>
          ))}
        </dl>
        <div className="play-pair">
          <button
            type="button"
            className="play-button"
            onClick={() => usePlayer.setState({ screen: "game" })}
          >
            {t("reread")}
          </button>
          <button
            type="button"
            className="play-button"
            data-primary
            onClick={() => usePlayer.setState({ screen: "title" })}
          >
            {t("again")}
          </button>
        </div>
      </div>
    </main>
  );
}
