import { RESOURCE_NAMES } from "@casewright/engine/player";
import { standardSkill } from "@casewright/engine/rules";
import type { Investigator } from "@casewright/schemas";
import { useState } from "react";
import { assetUrl, language, scenario, t } from "./edition";
import { LoadButton } from "./LoadButton";
import { begin, resume, usePlayer } from "./store";
import "./title.css";

const BEST_SKILLS = 4;
const { investigators = [], locations = [] } = scenario;
/** Failing a cover, the first picture that a game shows, which spoils nothing. */
const cover = assetUrl(
  scenario.cover ?? locations.find(({ id }) => id === scenario.start)?.image ?? "",
);

function Summary({ investigator: { name, hp, san, skills = {} } }: { investigator: Investigator }) {
  const best = Object.entries(skills)
    .filter(([skill]) => !standardSkill(skill)?.characteristic)
    .sort(([, a], [, b]) => b - a)
    .slice(0, BEST_SKILLS);
  return (
    <>
      <strong>{name}</strong>
      <small>
        {RESOURCE_NAMES.hp[language]} {hp} · {RESOURCE_NAMES.san[language]} {san}
      </small>
      <span className="player-best">
        {best.map(([skill, value]) => (
          <span key={skill}>
            {skill} {value}
          </span>
        ))}
      </span>
    </>
  );
}

export function TitleScreen() {
  const session = usePlayer((player) => player.session);
  const [chosen, choose] = useState(
    session?.game.program.investigator.id ?? investigators[0]?.id ?? "",
  );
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
                view.investigator.name,
                view.ending?.title ?? view.location.name,
                view.time ?? t("progress", { turn: view.turn }),
              ].join(" · ")}
            </small>
          </button>
        )}
        <fieldset>
          {investigators.length > 1 && <legend>{t("choose")}</legend>}
          {investigators.map((investigator) => (
            <label key={investigator.id}>
              <input
                type="radio"
                name="investigator"
                checked={investigator.id === chosen}
                onChange={() => choose(investigator.id)}
              />
              <Summary investigator={investigator} />
            </label>
          ))}
        </fieldset>
        <div className="play-pair">
          <LoadButton />
          <button
            type="button"
            className="play-button"
            data-primary={!resumes || undefined}
            onClick={() => begin(chosen)}
          >
            {view ? t("beginAnew") : t("begin")}
          </button>
        </div>
      </div>
    </main>
  );
}
