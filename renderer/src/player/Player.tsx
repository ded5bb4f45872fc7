import { TriangleAlert, X } from "lucide-react";
import { Play } from "../parts/play";
import { assetUrl, language, t } from "./edition";
import { FoundMap } from "./FoundMap";
import { Menu } from "./Menu";
import { Sheet } from "./Sheet";
import type { Session } from "./session";
import { acceptSuccessor, downloadSave, step, usePlayer } from "./store";
import { TitleScreen } from "./TitleScreen";

const { setState } = usePlayer;

/** Another game gets a story of its own, with no sounds replayed and nothing scrolled. */
const keys = new WeakMap<object, number>();
function keyOf({ game }: Session) {
  if (!keys.has(game)) keys.set(game, Math.random());
  return keys.get(game);
}

export function Player() {
  const { session, playing, kept, notice, successor } = usePlayer();
  return (
    <>
      {notice && (
        <div className="player-notice" role="alert">
          <p>{notice}</p>
          <button
            type="button"
            className="player-icon"
            aria-label={t("close")}
            onClick={() => setState({ notice: undefined })}
          >
            <X size={18} />
          </button>
        </div>
      )}
      {kept !== "browser" && (
        <div className="player-notice" role="status">
          <TriangleAlert size={16} />
          <p>{t("notKept")}</p>
          <button type="button" className="play-button" onClick={downloadSave}>
            {t("save")}
          </button>
        </div>
      )}
      {session && playing ? (
        <main className="player-game">
          <Play
            key={keyOf(session)}
            view={session.view}
            language={language}
            assetUrl={assetUrl}
            onCommand={(command) => step((game) => game.play(command))}
            onAnswer={(answer) => step((game) => game.answer(answer))}
            onRestart={() => setState({ playing: false })}
            pages={[{ label: t("map"), node: <FoundMap session={session} /> }]}
            tools={<Menu />}
          />
        </main>
      ) : (
        <TitleScreen />
      )}
      {successor && <Replace />}
    </>
  );
}

function Replace() {
  const cancel = () => setState({ successor: undefined });
  return (
    <Sheet title={t("replace")} onClose={cancel}>
      <p className="muted">{t("replaceHint")}</p>
      <button type="button" className="play-button" onClick={downloadSave}>
        {t("save")}
      </button>
      <div className="player-pair">
        <button type="button" className="play-button" onClick={cancel}>
          {t("cancel")}
        </button>
        <button type="button" className="play-button" data-primary onClick={acceptSuccessor}>
          {t("replaceAnyway")}
        </button>
      </div>
    </Sheet>
  );
}
