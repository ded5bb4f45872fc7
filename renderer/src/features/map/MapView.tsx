import type { Box } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { ReactFlowProvider } from "@xyflow/react";
import { useCallback, useMemo, useState } from "react";
import { Board, type Frame, useCamera } from "../../parts/board";
import { MenuAt } from "../../ui";
import { nameOrId, useActions, useDocument, useShortcutHelp } from "../../workbench";
import { mapActions } from "./actions";
import { LocationNode, MapContext } from "./LocationCard";
import { MapLayer } from "./MapLayer";
import { MapToolbar } from "./MapToolbar";
import { menuItems } from "./menus";
import { useT } from "./messages";
import type { Shown } from "./paint-cards";
import { paintMap, paintMotion } from "./paint-map";
import { surfaceHandlers } from "./surface";
import { useMotion, useShown } from "./useShown";
import "./map.css";

const NODE_TYPES = { card: LocationNode };

export default function MapView() {
  return (
    <ReactFlowProvider>
      <MapBoard />
    </ReactFlowProvider>
  );
}

function MapBoard() {
  const t = useT();
  const camera = useCamera();
  const shown = useShown();
  const motion = useMotion(shown);
  const { scene, selection } = shown;
  const [menu, setMenu] = useState<Point>();
  const context = useMemo(() => ({ scene, selection }), [scene, selection]);
  const paint = useCallback((frame: Frame) => paintMap(frame, shown), [shown]);
  const layer = useCallback((area: Box | undefined) => <MapLayer {...{ shown, area }} />, [shown]);
  const actions = useMemo(() => mapActions(camera, t), [camera, t]);

  useActions(Object.values(actions));
  useShortcutHelp(t("map"), [
    { keys: "right", label: t("keyWalk") },
    { keys: "shift+right", label: t("keyExtend") },
    { keys: "mod+right", label: t("keyNudge") },
    { keys: "tab", label: t("keyInside") },
    { keys: "enter", label: t("edit") },
    { keys: "shift+f10", label: t("keyMenu") },
  ]);

  return (
    <MapContext value={context}>
      <Board
        name="map"
        label={t("map")}
        ids={scene.ids}
        boxes={scene.boxes}
        shownBoxes={motion?.boxes}
        home={scene.graph.start}
        nodeTypes={NODE_TYPES}
        paint={paint}
        paintOver={motion && ((frame) => paintMotion(frame, shown, motion))}
        layer={layer}
        {...surfaceHandlers(camera, actions, setMenu)}
      >
        <MapToolbar actions={actions} focus={selection.focus} />
        {scene.graph.links.length + scene.graph.regions.length === 0 && (
          <p className="board-hint">{t(scene.ids.length > 1 ? "hintConnect" : "hintAdd")}</p>
        )}
        <Announcement scene={scene} selection={selection} />
      </Board>
      {menu && (
        <MenuAt
          point={menu}
          items={() =>
            menuItems(actions, camera, camera.toBoard({ clientX: menu.x, clientY: menu.y }))
          }
          onClose={() => setMenu(undefined)}
        />
      )}
    </MapContext>
  );
}

/** Tells a screen reader where the arrow keys have led, since the focus stays on the map. */
function Announcement({ scene, selection }: Pick<Shown, "scene" | "selection">) {
  const t = useT();
  const index = scene.graph.places[selection.focus ?? -1]?.index ?? -1;
  const title = useDocument(({ scenario }) => nameOrId(scenario.locations?.[index]));
  const count = selection.places.size;
  return (
    <div className="visually-hidden" aria-live="polite">
      {count > 1 ? t("selected", { count }) : title && t("selectedOne", { title })}
    </div>
  );
}
