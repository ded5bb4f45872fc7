import { partyInProgram } from "@casewright/engine/player";
import { LoadButton, PartyPicker } from "../parts/play";
import { assetUrl, scenario, t } from "./edition";
import { begin, loadText, resume, usePlayer } from "./store";
import "./title.css";

const { locations = [], investigators = [] } = scenario;
const readers = investigators.filter(({ handout }) => handout);
/** A file that has one investigator's HO was made for their player, who will want them in the party. */
const ownParty =
  readers.length === 1
    ? {
        ids: [...new Set([...readers, ...investigators])]
          .slice(0, scenario.party?.min ?? 1)
          .map(({ id }) => id),
        guests: [],
      }
    : undefined;
/** Failing a cover, the first picture that a game shows, which spoils nothing. */
const cover = assetUrl(
  scenario.cover ?? locations.find(({ id }) => id === scenario.start)?.image ?? "",
);

export function TitleScreen() {
  const session = usePlayer((player) => player.session);
  const view = session?.view;
  const resumes = view && !view.ending;
  return (
    <main className="player-title">
      <div>
        <header className="player-cover">
          {cover && <img src={cover} alt="" />}
          <h1>{scenario.title}</h1>
          {scenario.author && <p>{t("by", { author: scenario.author })}</p>}
        </header>
        {session && view && (
          <button
            type="button"
            className="play-button player-resume"
            data-primary={resumes || undefined}
            onClick={() => resume(session)}
          >
            {resumes ? t("resume") : t("lookBack")}
            <small>
              {[
                ...view.party.map(({ name }) => name),
                view.ending?.title ?? view.location.name,
                view.time ?? t("progress", { turn: view.turn }),
              ].join(" · ")}
            </small>
          </button>
        )}
        <PartyPicker
          scenario={scenario}
          initial={session ? partyInProgram(session.game.program) : ownParty}
          label={view ? t("beginAnew") : t("begin")}
          secondary={resumes}
          onBegin={begin}
        >
          <LoadButton onText={loadText} />
        </PartyPicker>
      </div>
    </main>
  );
}
