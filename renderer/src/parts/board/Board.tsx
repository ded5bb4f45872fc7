/**
 * A surface of cards and lines that stays fast at any size. Lines are always on one canvas. Close
 * up, the cards near the view are React Flow nodes; from afar they are on the canvas too.
 */
import { type Box, boundsOf } from "@casewright/engine/map";
import { type NodeTypes, ViewportPortal } from "@xyflow/react";
import {
  type ComponentProps,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useState,
} from "react";
import "./board.css";
import { useCamera } from "./camera";
import { Flow, useCardNodes } from "./Flow";
import { Minimap } from "./Minimap";
import { type Frame, paintDots } from "./paint";
import { useCanvas } from "./useCanvas";
import { useCloseArea } from "./useCloseArea";
import { restoreViewport, useViewportMemory } from "./viewport-memory";
import { ZoomControls } from "./ZoomControls";

interface BoardProps extends ComponentProps<"div"> {
  /** Names the board whose viewport is remembered. */
  name: string;
  label: string;
  ids: readonly string[];
  boxes: readonly Box[];
  /** As they are mid-drag. */
  shownBoxes?: readonly Box[];
  /** The card to open on, if all cannot be read at once. */
  home: number | undefined;
  /** Has the one type `card`. */
  nodeTypes: NodeTypes;
  /** The canvas is drawn again whenever this changes. */
  paint(frame: Frame): void;
  /** What follows the pointer has a canvas of its own, so that the rest need not be drawn again. */
  paintOver?(frame: Frame): void;
  /** Elements in the board's coordinates, given the area in which cards are mounted. */
  layer?(area: Box | undefined): ReactNode;
}

const SURFACE = { tabIndex: 0, "data-main-control": "" };

export function Board(props: BoardProps) {
  const {
    name,
    label,
    ids,
    boxes,
    shownBoxes = boxes,
    home,
    nodeTypes,
    paint,
    paintOver,
    layer,
    children,
    ...rest
  } = props;
  const camera = useCamera();
  const [mounted, setMounted] = useState(false);
  const [ready, setReady] = useState(false);
  const bounds = useMemo(() => boundsOf(boxes), [boxes]);
  // Far enough out to see everything, and not so far that it is lost.
  const minZoom = Math.min(0.15, 200 / Math.max(bounds.width, bounds.height));
  const area = useCloseArea(boxes, ready);
  const paintOnPaper = useCallback(
    (frame: Frame) => {
      paintDots(frame);
      paint(frame);
    },
    [paint],
  );
  const canvas = useCanvas(ready ? paintOnPaper : undefined, area);
  const canvasOver = useCanvas(paintOver, area);
  const portal = useMemo(() => <ViewportPortal>{layer?.(area)}</ViewportPortal>, [layer, area]);
  useViewportMemory(name, ready);

  useCardNodes(ids, shownBoxes, area);
  const open = useCallback(() => setMounted(true), []);
  useLayoutEffect(() => {
    if (!mounted || ready) return;
    if (!restoreViewport(name, camera)) camera.open(bounds, boxes[home ?? 0] ?? bounds);
    setReady(true);
  });

  return (
    <div className="board">
      {children}
      <div
        {...rest}
        className="board-surface"
        role="application"
        aria-label={label}
        data-moving={shownBoxes !== boxes || undefined}
        {...SURFACE}
      >
        <canvas ref={canvas} className="board-canvas" />
        {paintOver && <canvas ref={canvasOver} className="board-canvas" />}
        <Flow nodeTypes={nodeTypes} onInit={open} minZoom={minZoom} />
        {ready && portal}
      </div>
      <ZoomControls bounds={bounds} />
      {ready && <Minimap boxes={boxes} bounds={bounds} />}
    </div>
  );
}
