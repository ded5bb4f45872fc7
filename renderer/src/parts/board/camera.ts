/** The viewport of a board, in terms of its own coordinates. */
import { type Box, centreOf, grow } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { getViewportForBounds, useReactFlowStoreApi, type Viewport } from "@xyflow/react";
import { useMemo } from "react";
import { shiftToShow } from "./clearing";

/** Below this a card's small print cannot be read, so only its title is drawn, larger. */
export const DETAIL_ZOOM = 0.5;
const LEAST_OPENING_ZOOM = 0.62;
const READING_ZOOM = 0.8;
/** In pixels: room for the toolbar, and for badges that stick out of a card. */
const PADDING = { top: "64px", bottom: "48px", x: "28px" } as const;

export type Camera = ReturnType<typeof cameraOver>;

export function useCamera(): Camera {
  const { viewportStore, optionsStore } = useReactFlowStoreApi();
  return useMemo(() => cameraOver({ viewportStore, optionsStore }), [viewportStore, optionsStore]);
}

type Stores = Pick<ReturnType<typeof useReactFlowStoreApi>, "viewportStore" | "optionsStore">;

function cameraOver({ viewportStore, optionsStore }: Stores) {
  const zoom = () => viewportStore.getState().transform[2];
  const frame = () => optionsStore.getState().domNode?.getBoundingClientRect() ?? new DOMRect();

  function view(): Box {
    const { transform, width, height } = viewportStore.getState();
    const [x, y, scale] = transform;
    return { x: -x / scale, y: -y / scale, width: width / scale, height: height / scale };
  }

  function moveTo(viewport: Viewport, glide: boolean) {
    const duration = glide && !matchMedia("(prefers-reduced-motion)").matches ? 220 : 0;
    void optionsStore
      .getState()
      .panZoom?.setViewport(viewport, { duration, interpolate: "linear" });
  }

  function centreOn({ x, y }: Point, scale = zoom(), glide = false) {
    const { width, height } = viewportStore.getState();
    moveTo({ x: width / 2 - x * scale, y: height / 2 - y * scale, zoom: scale }, glide);
  }

  function fitting(bounds: Box): Viewport {
    const { width, height } = viewportStore.getState();
    return getViewportForBounds(bounds, width, height, 0, 1, PADDING);
  }

  /** The toolbars and the minimap, where they lie over the board. */
  function covers(idleToo: boolean): Box[] {
    const board = optionsStore.getState().domNode?.closest(".board");
    const panels = `.board-panel, .board-minimap${idleToo ? "" : ":not([data-idle])"}`;
    const [corner, { left, top }, scale] = [view(), frame(), zoom()];
    return Array.from(board?.querySelectorAll(panels) ?? [], (panel) => {
      const { x, y, width, height } = panel.getBoundingClientRect();
      const at = { x: corner.x + (x - left) / scale, y: corner.y + (y - top) / scale };
      // A box keeps its own margin from the view's edge, and needs less from a panel.
      return grow({ ...at, width: width / scale, height: height / scale }, -12 / scale);
    });
  }

  return {
    zoom,
    view,
    frame,
    centreOn,
    subscribe: (listener: () => void) => viewportStore.subscribe(listener),
    fit: (bounds: Box) => moveTo(fitting(bounds), false),
    zoomBy: (factor: number) => void optionsStore.getState().panZoom?.scaleBy(factor),
    panBy: (pixels: Point) => void optionsStore.getState().panBy(pixels),

    toBoard({ clientX, clientY }: { clientX: number; clientY: number }): Point {
      const [corner, { left, top }] = [view(), frame()];
      return { x: corner.x + (clientX - left) / zoom(), y: corner.y + (clientY - top) / zoom() };
    },

    toClient({ x, y }: Point): Point {
      const [corner, { left, top }] = [view(), frame()];
      return { x: left + (x - corner.x) * zoom(), y: top + (y - corner.y) * zoom() };
    },

    /** Everything, if it can be read at that size; else the part around `home`. */
    open(bounds: Box, home: Box) {
      const whole = fitting(bounds);
      if (whole.zoom >= LEAST_OPENING_ZOOM) return moveTo(whole, false);
      const { width, height } = viewportStore.getState();
      const room = grow(bounds, 80);
      const within = (centre: number, low: number, length: number, pixels: number) => {
        const half = Math.min(pixels / READING_ZOOM, length) / 2;
        return Math.min(Math.max(centre, low + half), low + length - half);
      };
      const { x, y } = centreOf(home);
      centreOn(
        { x: within(x, room.x, room.width, width), y: within(y, room.y, room.height, height) },
        READING_ZOOM,
      );
    },

    /** Brings a box into view and out from under the panels, moving as little as it can. `close` also zooms in far enough to read. */
    show(box: Box, close = false) {
      if (close && zoom() < DETAIL_ZOOM) return centreOn(centreOf(box), READING_ZOOM);
      const [seen, wanted] = [view(), grow(box, 24 / zoom())];
      const moves = Object.values(shiftToShow(wanted, seen, [])).some(Boolean);
      // A hidden minimap may appear once the view has moved.
      const { x: dx, y: dy } = shiftToShow(wanted, seen, covers(moves));
      if (dx === 0 && dy === 0) return;
      const far = Math.abs(dx) > seen.width / 2 || Math.abs(dy) > seen.height / 2;
      const centre = centreOf(seen);
      centreOn(far ? centreOf(box) : { x: centre.x + dx, y: centre.y + dy }, zoom(), !far);
    },
  };
}
