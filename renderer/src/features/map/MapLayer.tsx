/** What lies over the cards, in the map's coordinates. */
import { type Box, contains, overlaps, type Place, pointOn } from "@casewright/engine/map";
import type { Address, Point } from "@casewright/schemas";
import { memo, useEffect } from "react";
import { NameField, OUTLINE_ZOOM, useCamera } from "../../parts/board";
import { TableIcon } from "../../ui";
import {
  nameOrId,
  select,
  useDocument,
  useRevealed,
  useSelection,
  useValueAt,
} from "../../workbench";
import { ExitLabel, JumpLabel } from "./LinkLabel";
import { useT } from "./messages";
import type { Shown } from "./paint-cards";
import { restingLinks } from "./paint-map";
import { getScene } from "./scene";
import { getMapSelection } from "./selection";
import { setMapState, useMapState } from "./state";

export function MapLayer({ shown, area }: { shown: Shown; area: Box | undefined }) {
  const marquee = useMapState((state) => state.marquee);
  const carried = useMapState((state) => state.carried);
  const naming = useMapState((state) => state.naming);
  useFollowing(shown.player);
  useEffect(() => () => setMapState({ naming: undefined, hovered: undefined }), []);

  return (
    <>
      {area && <Labels shown={shown} area={area} />}
      {area &&
        shown.scene.graph.regions.map((region) => {
          const { outline } = shown.scene.frameOf(region);
          const { index } = region;
          return (
            overlaps(outline, area) && <RegionName key={index} index={index} corner={outline} />
          );
        })}
      {marquee && (
        <div
          className="map-marquee"
          style={{ left: marquee.x, top: marquee.y, width: marquee.width, height: marquee.height }}
        />
      )}
      {carried && <Carried {...carried} />}
      {naming && (
        <NameField
          key={`${naming.box.x} ${naming.box.y}`}
          naming={naming}
          onClose={() => setMapState({ naming: undefined })}
        />
      )}
    </>
  );
}

/** Keeps the player in view, and shows whatever is revealed from elsewhere. */
function useFollowing(player: number | undefined): void {
  const camera = useCamera();
  const revealed = useRevealed();
  useEffect(() => {
    const card = getScene().boxes[getMapSelection().focus ?? -1];
    if (revealed && card) camera.show(card, camera.zoom() < OUTLINE_ZOOM);
  }, [camera, revealed]);
  useEffect(() => {
    const card = getScene().boxes[player ?? -1];
    if (card) camera.show(card);
  }, [camera, player]);
}

const Labels = memo(({ shown, area }: { shown: Shown; area: Box }) => {
  const { scene, selection } = shown;
  const { places } = scene.graph;
  return restingLinks(shown, area).flatMap((link) => {
    const { kind, from, to, forth } = link;
    const curve = scene.curveOf(link);
    if (!contains(area, pointOn(curve, 0.5))) return [];
    const Label = kind === "exit" ? ExitLabel : JumpLabel;
    return (
      <Label
        key={`${from} ${to} ${forth.at.table} ${forth.at.index} ${forth.at.path.join()}`}
        link={link}
        curve={curve}
        from={(places[from] as Place).index}
        to={(places[to] as Place).index}
        selected={selection.exit?.link === link ? selection.exit.way : undefined}
        tabIndex={selection.focus === from || selection.focus === to ? 0 : -1}
      />
    );
  });
});

function RegionName({ index, corner }: { index: number; corner: Point }) {
  const t = useT();
  const region = useDocument(({ scenario }) => scenario.regions?.[index]);
  const selection = useSelection();
  const minutes = region?.time;
  return (
    <button
      type="button"
      className="map-region nopan"
      style={{ left: corner.x, top: corner.y }}
      data-control
      tabIndex={-1}
      aria-pressed={selection?.table === "regions" && selection.index === index}
      data-tip={t("regionHint")}
      onClick={() => select({ table: "regions", index, path: [] })}
    >
      {nameOrId(region)}
      {typeof minutes === "number" && <small>{t("regionTime", { minutes })}</small>}
    </button>
  );
}

function Carried({ at, to }: { at: Address; to: Point }) {
  const name = nameOrId(useValueAt(at));
  return (
    <div className="map-carried" style={{ left: to.x, top: to.y }}>
      <TableIcon table={at.table} size={13} />
      {name}
    </div>
  );
}
