import type { Presence } from "@casewright/engine/screen";
import { useGame } from "./context";
import { useT } from "./messages";
import { PresenceCard, Ways } from "./Presence";

const cards = (presences: Presence[]) =>
  presences.map((presence) => <PresenceCard key={presence.id} presence={presence} />);

export function SceneColumn() {
  const t = useT();
  const { location, around, carried } = useGame().scene;
  const foes = around.filter(({ isFoe }) => isFoe);
  return (
    <section
      // Back to the top, where the foes are, when a fight begins.
      key={`${location.id} ${foes.length > 0}`}
      className="screen-scene"
      aria-label={t("scene")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      data-main-control
    >
      <h2>{location.name}</h2>
      {cards(foes)}
      <PresenceCard presence={location} untitled />
      {cards(around.filter(({ isFoe }) => !isFoe))}
      <Ways presence={location} />
      {carried.length > 0 && (
        <details className="screen-carried">
          <summary>
            <b>{t("carried")}</b> {carried.map(({ name }) => name).join(t("comma"))}
          </summary>
          {cards(carried)}
        </details>
      )}
    </section>
  );
}
