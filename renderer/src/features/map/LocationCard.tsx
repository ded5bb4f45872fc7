import type { Place } from "@casewright/engine/map";
import type { NodeProps } from "@xyflow/react";
import { Flag, UserRoundSearch } from "lucide-react";
import { type CSSProperties, createContext, memo, use } from "react";
import { usePictureDrop } from "../../parts/assets";
import { Shading, useCamera, useShading } from "../../parts/board";
import { ProblemMark } from "../../parts/problems";
import { Menu, TABLE_ICONS } from "../../ui";
import { findRecord, nameOrId, select, useDocument, useOverlay } from "../../workbench";
import { chipsIn } from "./card-size";
import { dragWire } from "./gestures";
import { useT } from "./messages";
import { OccupantChip } from "./OccupantChip";
import type { Scene } from "./scene";
import type { MapSelection } from "./selection";
import { useMapState } from "./state";

export const MapContext = createContext<{ scene: Scene; selection: MapSelection } | null>(null);

const SIDES = [
  ["top", { x: 0, y: -1 }],
  ["right", { x: 1, y: 0 }],
  ["bottom", { x: 0, y: 1 }],
  ["left", { x: -1, y: 0 }],
] as const;

export function LocationNode({ id }: NodeProps) {
  const context = use(MapContext);
  const number = context?.scene.graph.numbers.get(id);
  // React Flow drops a deleted location's node a moment after the scene does.
  if (!context || number === undefined) return null;
  const { graph, boxes } = context.scene;
  const { places, focus, thing } = context.selection;
  return (
    <LocationCard
      place={graph.places[number] as Place}
      number={number}
      height={boxes[number]?.height ?? 0}
      isStart={graph.start === number}
      selected={places.has(number)}
      focused={focus === number}
      thing={focus === number ? thing : undefined}
    />
  );
}

interface CardProps extends Pick<MapSelection, "thing"> {
  place: Place;
  number: number;
  height: number;
  isStart: boolean;
  selected: boolean;
  /** Only this card's buttons are stops for the Tab key. */
  focused: boolean;
}

const LocationCard = memo((props: CardProps) => {
  const { place, number, height, isStart, selected, focused, thing } = props;
  const { id, index, occupants } = place;
  const t = useT();
  const camera = useCamera();
  const title = useDocument(({ scenario }) => nameOrId(scenario.locations?.[index]));
  const hasPlayer = useOverlay(({ live }) => live?.location === id);
  const isTarget = useMapState(({ target }) => target === number);
  const shading = useShading(id);
  const visits = useOverlay((overlay) => overlay.visits?.get(id));
  const pictureDrop = usePictureDrop({ table: "locations", index });
  const { columns, listed } = chipsIn(height, occupants.length);
  const tabIndex = focused ? 0 : -1;

  return (
    <article
      className="board-card map-card nopan"
      aria-label={title}
      aria-current={selected || undefined}
      data-shading={shading}
      data-visited={visits === undefined ? undefined : ""}
      style={visits === undefined ? undefined : ({ "--visits": visits } as CSSProperties)}
      data-start={isStart || undefined}
      data-player={hasPlayer || undefined}
      data-target={isTarget || undefined}
      {...pictureDrop}
    >
      <div className="board-tags">
        {isStart && (
          <span className="board-tag" data-tone="accent">
            <Flag size={11} />
            {t("start")}
          </span>
        )}
        {hasPlayer && (
          <span className="board-tag" data-tone="player">
            <UserRoundSearch size={11} />
            {t("player")}
          </span>
        )}
        <Shading shading={shading} />
        {visits !== undefined && (
          <span className="board-tag">{t("visits", { share: Math.round(visits * 100) })}</span>
        )}
      </div>
      <div className="map-card-title">
        <span className="truncate">{title}</span>
        <ProblemMark table="locations" index={index} />
      </div>
      <div className="map-chips" data-columns={columns}>
        {occupants.slice(0, listed).map((occupant) => (
          <OccupantChip
            key={`${occupant.table} ${occupant.index}`}
            {...occupant}
            place={number}
            selected={thing?.table === occupant.table && thing.index === occupant.index}
            tabIndex={tabIndex}
          />
        ))}
        {listed < occupants.length && (
          <MoreChips rest={occupants.slice(listed)} tabIndex={tabIndex} />
        )}
      </div>
      {SIDES.map(([side, direction]) => (
        <span
          key={side}
          className="map-handle"
          data-side={side}
          data-control
          data-tip={t("dragToConnect")}
          onPointerDown={(press) =>
            press.button === 0 && dragWire(press, camera, number, direction)
          }
        />
      ))}
    </article>
  );
});

function MoreChips({ rest, tabIndex }: { rest: Place["occupants"]; tabIndex: number }) {
  const t = useT();
  const items = () =>
    rest.map(({ id, table, index }) => ({
      label: nameOrId(findRecord(id)?.record),
      icon: TABLE_ICONS[table],
      run: () => select({ table, index, path: [] }),
    }));
  const trigger = (
    <button type="button" className="map-chip muted" data-control tabIndex={tabIndex}>
      {t("more", { count: rest.length })}
    </button>
  );
  return <Menu trigger={trigger} items={items} />;
}
