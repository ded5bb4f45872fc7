import type { ClueView } from "@casewright/engine/play";
import type { Acquaintance } from "@casewright/engine/publish";
import { usePlay } from "./context";
import { Picture } from "./Media";
import "./paper.css";

/** What a clue says. A handout is a sheet of paper, whatever the colours around it. */
export function ClueBody({ clue: { text, image, handout } }: { clue: Omit<ClueView, "id"> }) {
  return (
    <div className={handout ? "play-paper" : "play-clue-body"}>
      {text && <p className="play-prose">{text}</p>}
      <Picture path={image} />
    </div>
  );
}

export function Notebook({ clues, people }: { clues: ClueView[]; people: Acquaintance[] }) {
  const { t, trimmings } = usePlay();
  return (
    <>
      {people.length > 0 && <h3>{t("clues")}</h3>}
      {clues.length === 0 && <p className="play-notice">{t("noClues")}</p>}
      <ul className="play-things">
        {clues.toReversed().map((clue) => (
          <li key={clue.id} className="play-thing" data-kind="clues">
            <div>
              <span className="play-name">
                <strong>{clue.name}</strong>
                {trimmings?.record?.(clue.id)}
              </span>
              <ClueBody clue={clue} />
            </div>
          </li>
        ))}
      </ul>
      {people.length > 0 && <h3>{t("people")}</h3>}
      <ul className="play-things">
        {people.map(({ id, name, description, image, place }) => (
          <li key={id} className="play-thing" data-kind="people">
            <Picture path={image} shape="portrait" />
            <div>
              <span className="play-name">
                <strong>{name}</strong>
                <small>{t("lastSeen", { place })}</small>
              </span>
              {description && <p className="play-prose">{description}</p>}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
