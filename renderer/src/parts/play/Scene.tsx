import type { ExitView, OfferView, ThingView, View } from "@casewright/engine/play";
import { castOf } from "@casewright/engine/player";
import { ChevronDown, ChevronRight, Lock } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { usePlay } from "./context";
import { Picture } from "./Media";
import { commandFor, OtherRollers, RollTag } from "./Rollers";

const keyOf = ({ command, blocked }: OfferView) => JSON.stringify([command, blocked]);

function Offer({ offer, name, children }: { offer: OfferView; name: string; children: ReactNode }) {
  const { onCommand, trimmings, actor } = usePlay();
  const { blocked, skill, members = [] } = offer;
  const button = (
    <button
      type="button"
      className="play-button"
      aria-label={name}
      disabled={blocked !== undefined}
      onClick={() => onCommand(commandFor(offer, actor))}
    >
      {blocked && <Lock size={12} />}
      {children}
    </button>
  );
  if (!blocked && !(skill && members.length > 1)) return button;
  if (!blocked) {
    return (
      <span className="play-offer">
        {button}
        <OtherRollers offer={offer} name={name} />
      </span>
    );
  }
  return (
    <span className="play-blocked">
      {button}
      <span>
        {blocked} {trimmings?.blocked?.(offer)}
      </span>
    </span>
  );
}

function Actions({ thing }: { thing: Pick<ThingView, "name" | "actions"> }) {
  return thing.actions.map((offer) => (
    <Offer
      key={keyOf(offer)}
      offer={offer}
      name={[offer.label, offer.weapon, offer.skill, thing.name].filter(Boolean).join(" ")}
    >
      {offer.label} {offer.weapon}
      <RollTag offer={offer} />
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

function Fight({ fight: { order, foes } }: { fight: NonNullable<View["fight"]> }) {
  const { t } = usePlay();
  const due = order.find((each) => each.due);
  return (
    <div className="play-fight">
      {due && <strong role="status">{t("turnOf", { name: due.name })}</strong>}
      {foes.map(({ id, name, wounds, attacks }) => (
        <div key={id} className="play-offers">
          <span className="play-name">
            <b>{name}</b>
            <small>{t(wounds)}</small>
          </span>
          <Actions thing={{ name, actions: attacks }} />
        </div>
      ))}
    </div>
  );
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
      {view.fight && !view.ending && <Fight fight={view.fight} />}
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
      {idle && exits.length === 0 && !view.fight && !view.question && !view.ending && (
        <p className="play-notice">{t("nothingToDo")}</p>
      )}

      <ul className="play-things">
        <Things things={cast.filter(({ name }) => name)} kind="people" />
        <Things things={items} kind="items" />
      </ul>
      <div className="play-offers">
        <Ways exits={sortedWays(exits, t("somewhere")).blocked} />
      </div>
      {inventory.length > 0 && <Carried things={inventory} unfolding={unfolding} />}
    </>
  );
}

/** A region gives a run of exits the same `via`, which is then said once, before them. */
export function sharedLabels(labels: (string | undefined)[]) {
  const follows = (position: number) =>
    labels[position] !== undefined && labels[position] === labels[position - 1];
  return {
    shared: (position: number) => follows(position) || follows(position + 1),
    heading: (position: number) =>
      !follows(position) && follows(position + 1) && <small>{labels[position]} →</small>,
  };
}

function Ways({ exits }: { exits: ExitView[] }) {
  const { t } = usePlay();
  const { shared, heading } = sharedLabels(exits.map(({ label, to }) => to && label));
  return exits.map((exit, position) => (
    <Fragment key={keyOf(exit)}>
      {heading(position)}
      <Offer offer={exit} name={exit.to ? `${exit.label} → ${exit.to}` : exit.label}>
        {exit.to && !shared(position) && <small>{exit.label} →</small>}
        {exit.to ?? exit.label}
        {!exit.visited && !exit.blocked && <i className="play-new" title={t("unvisited")} />}
      </Offer>
    </Fragment>
  ));
}

const MANY_WAYS = 4;

/** A region's many ways are one group, its shut doors too: those are far off, and no part of this scene. */
function sortedWays(exits: ExitView[], somewhere: string) {
  const open = exits.filter(({ blocked }) => !blocked);
  const via = open.at(-1)?.label;
  const last = open.slice(open.findLastIndex(({ label }) => label !== via) + 1);
  const travel = last.length >= MANY_WAYS ? last : [];
  // Named by its `via` alone, one shut door of a region would read as all its streets being shut.
  const named = (exit: ExitView) =>
    exit.to === undefined && open.some(({ label }) => label === exit.label)
      ? { ...exit, to: somewhere }
      : exit;
  const shut = exits.filter(({ blocked }) => blocked).map(named);
  const isFar = ({ label }: ExitView) => travel.length > 0 && label === via;
  return {
    via,
    near: open.slice(0, open.length - travel.length),
    travel: [...travel, ...shut.filter(isFar)],
    blocked: shut.filter((exit) => !isFar(exit)),
  };
}

/** The ways that are open stay in sight. Where room is short, a region's fold into one button. */
export function Exits({ view }: { view: View }) {
  const { t } = usePlay();
  const [unfolded, unfold] = useState(false);
  const { via, near, travel } = sortedWays(view.exits, t("somewhere"));
  if (near.length + travel.length === 0) return null;
  const Chevron = unfolded ? ChevronDown : ChevronRight;
  return (
    <nav className="play-exits play-offers" aria-label={t("exits")}>
      <Ways exits={near} />
      {travel.length > 0 && (
        <div className="play-travel">
          <button type="button" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
            <Chevron size={14} />
            {via}{" "}
            <small>{t("ways", { count: travel.filter(({ blocked }) => !blocked).length })}</small>
          </button>
          <Ways exits={travel} />
        </div>
      )}
    </nav>
  );
}
