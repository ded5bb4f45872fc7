import { handoutOf } from "@casewright/engine/play";
import { recapOf } from "@casewright/engine/publish";
import { TriangleAlert, X } from "lucide-react";
import { Modal, Play, PlayContext, type PlayHost, Recap } from "../parts/play";
import { EndingScreen } from "./EndingScreen";
import { assetUrl, language, t } from "./edition";
import { FoundMap } from "./FoundMap";
import { Menu } from "./Menu";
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

const host: PlayHost = {
  language,
  assetUrl,
  onCommand: (command) => step((game) => game.play(command)),
  onAnswer: (answer) => step((game) => game.answer(answer)),
};

export function Player() {
  const { session, screen, kept, notice, successor } = usePlayer();
  return (
    <PlayContext value={host}>
      {notice && (
        <div className="player-notice" role="alert">
          <p>{notice}</p>
          <button
            type="button"
            className="play-icon"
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
      {!session || screen === "title" ? (
        <TitleScreen />
      ) : screen === "ending" ? (
        <EndingScreen session={session} />
      ) : (
        <main className="player-game">
          <Play
            key={keyOf(session)}
            view={session.view}
            {...host}
            handoutOf={(member) => handoutOf(session.game, member)}
            people={session.met}
            onward={{ label: t("curtain"), run: () => setState({ screen: "ending" }) }}
            pages={[{ label: t("map"), node: <FoundMap session={session} /> }]}
            tools={<Menu />}
          />
        </main>
      )}
      {session && screen === "recap" && <Reminder session={session} />}
      {successor && <Replace />}
    </PlayContext>
  );
}

function Reminder({ session }: { session: Session }) {
  const close = () => setState({ screen: "game" });
  return (
    <Modal title={t("recap")} closeLabel={t("close")} onClose={close} wide>
      <Recap parts={recapOf(session.view, language)} />
      <button type="button" className="play-button" data-primary onClick={close}>
        {t("goOn")}
      </button>
    </Modal>
  );
}

function Replace() {
  const cancel = () => setState({ successor: undefined });
  return (
    <Modal closeLabel={t("close")} title={t("replace")} onClose={cancel}>
      <p className="muted">{t("replaceHint")}</p>
      <button type="button" className="play-button" onClick={downloadSave}>
        {t("save")}
      </button>
      <div className="play-pair">
        <button type="button" className="play-button" onClick={cancel}>
          {t("cancel")}
        </button>
        <button type="button" className="play-button" data-primary onClick={acceptSuccessor}>
          {t("replaceAnyway")}
        </button>
      </div>
    </Modal>
  );
}
