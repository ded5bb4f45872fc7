import type { ExitView, OfferView, ThingView, View } from "@casewright/engine/play";
import { castOf } from "@casewright/engine/player";
import { ChevronDown, ChevronRight, Dices, Lock } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { usePlay } from "./context";
import { Picture } from "./Media";

const keyOf = ({ command, blocked }: OfferView) => JSON.stringify([command, blocked]);

function Offer({ offer, name, children }: { offer: OfferView; name: string; children: ReactNode }) {
  const { onCommand, trimmings } = usePlay();
  const { command, blocked } = offer;
  const button = (
    <button
      type="button"
      className="play-button"
      aria-label={name}
      disabled={blocked !== undefined}
      onClick={() => onCommand(command)}
    >
      {blocked && <Lock size={12} />}
      {children}
    </button>
  );
  if (!blocked) return button;
  return (
    <span className="play-blocked">
      {button}
      <span>
        {blocked} {trimmings?.blocked?.(offer)}
      </span>
    </span>
  );
}

function Actions({ thing }: { thing: ThingView }) {
  return thing.actions.map((offer) => (
    <Offer
      key={keyOf(offer)}
      offer={offer}
      name={[offer.label, offer.skill, thing.name].filter(Boolean).join(" ")}
    >
      {offer.label}
      {offer.skill && (
        <small>
          <Dices size={12} />
          {offer.skill}
        </small>
      )}
    </Offer>
  ));
}

function Things({ things, kind }: { things: ThingView[]; kind: "people" | "items" }) {
  const { t, trimmings } = usePlay();
  return things.map((thing) => (
    <li key={thing.id} className="play-thing" data-kind={kind}>
      <Picture path={thing.image} shape="portrait" />
      <div>
        <div className="play-offers">
          <span className="play-name">
            <strong>{thing.name}</strong>
            {thing.inside && <small>{t("inside", { container: thing.inside })}</small>}
            {trimmings?.record?.(thing.id)}
          </span>
          <Actions thing={thing} />
        </div>
        {thing.description && <p className="play-prose">{thing.description}</p>}
      </div>
    </li>
  ));
}

/** Whether carried things are told in full. It outlasts the scene, which is drawn anew in each location. */
export type Unfolding = [unfolded: boolean, unfold: (unfolded: boolean) => void];

/** Folded, it has only names and what can be done with them, so that the story keeps its room. */
function Carried({
  things,
  unfolding: [unfolded, unfold],
}: {
  things: ThingView[];
  unfolding: Unfolding;
}) {
  const { t } = usePlay();
  const Chevron = unfolded ? ChevronDown : ChevronRight;
  return (
    <div className="play-carried" data-unfolded={unfolded}>
      <h3>
        <button type="button" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
          <Chevron size={13} />
          {t("carried")}
        </button>
      </h3>
      <ul className="play-things" aria-label={t("carried")}>
        {unfolded ? (
          <Things things={things} kind="items" />
        ) : (
          things.map((thing) => (
            <li key={thing.id} className="play-offers">
              <strong title={thing.description}>{thing.name}</strong>
              <Actions thing={thing} />
            </li>
          ))
        )}
      </ul>
    </div>
  );
}

/** The location, who and what is there, and what the investigator carries. */
export function Scene({ view, unfolding }: { view: View; unfolding: Unfolding }) {
  const { t } = usePlay();
  const { location, items, inventory, exits } = view;
  const cast = castOf(view);
  const idle = [location, ...cast, ...items, ...inventory].every(
    ({ actions }) => actions.length === 0,
  );
  return (
    <>
      {[location, ...cast.filter(({ name }) => !name)].map((scenery) => (
        <Fragment key={scenery.id}>
          <Picture path={scenery.image} />
          {scenery.description && <p className="play-prose">{scenery.description}</p>}
          <div className="play-offers">
            <Actions thing={scenery} />
          </div>
        </Fragment>
      ))}
      {view.held && <p className="play-notice">{t("held")}</p>}
      {idle && exits.length === 0 && !view.question && !view.ending && (
        <p className="play-notice">{t("nothingToDo")}</p>
      )}

      <ul className="play-things">
        <Things things={cast.filter(({ name }) => name)} kind="people" />
        <Things things={items} kind="items" />
      </ul>
      <div className="play-offers">
        <Ways exits={exits.filter(({ blocked }) => blocked)} />
      </div>
      {inventory.length > 0 && <Carried things={inventory} unfolding={unfolding} />}
    </>
  );
}

function Ways({ exits }: { exits: ExitView[] }) {
  const { t } = usePlay();
  return exits.map((exit) => (
    <Offer
      key={keyOf(exit)}
      offer={exit}
      name={exit.to ? `${exit.label} → ${exit.to}` : exit.label}
    >
      {exit.to && <small>{exit.label} →</small>}
      {exit.to ?? exit.label}
      {!exit.visited && !exit.blocked && <i className="play-new" title={t("unvisited")} />}
    </Offer>
  ));
}

/** The ways that are open stay in sight. Those that are blocked are part of the scene. */
export function Exits({ view }: { view: View }) {
  const { t } = usePlay();
  const open = view.exits.filter(({ blocked }) => !blocked);
  if (open.length === 0) return null;
  return (
    <nav className="play-exits play-offers" aria-label={t("exits")}>
      <Ways exits={open} />
    </nav>
  );
}
