/**
 * A surface of cards and lines that stays fast at any size. Lines are always on one canvas. Close
 * up, the cards near the view are React Flow nodes; from afar they are on the canvas too.
 */
import { type Box, boundsOf } from "@casewright/engine/map";
import { type Node, type NodeTypes, ReactFlow, ViewportPortal } from "@xyflow/react";
import "@xyflow/react/dist/base.css";
import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import "./board.css";
import { MAX_ZOOM, MIN_ZOOM, useCamera } from "./camera";
import { Minimap } from "./Minimap";
import type { Frame } from "./paint";
import { cardsIn } from "./search";
import { useCanvas } from "./use-canvas";
import { useCloseArea } from "./use-close-area";
import { restoreViewport, useViewportMemory } from "./viewport-memory";
import { ZoomControls } from "./ZoomControls";

export type CardNode = Node<Record<string, never>, "card">;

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
  /** Elements in the board's coordinates, given the area in which cards are mounted. */
  layer?(area: Box | undefined): ReactNode;
}

const SURFACE = { tabIndex: 0, "data-main-control": "" };
const NO_DATA = {};
const NO_ATTRIBUTION = { hideAttribution: true };
const NO_ROLE = { "aria-roledescription": undefined };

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
    layer,
    children,
    ...rest
  } = props;
  const camera = useCamera();
  const [ready, setReady] = useState(false);
  const bounds = useMemo(() => boundsOf(boxes), [boxes]);
  const area = useCloseArea(boxes, ready);
  const canvas = useCanvas(paint, area !== undefined, ready);
  useViewportMemory(name, ready);

  const nodes = useMemo(
    () =>
      (area ? cardsIn(shownBoxes, area) : []).map((card) =>
        nodeFor(ids[card] as string, shownBoxes[card] as Box),
      ),
    [area, ids, shownBoxes],
  );

  return (
    <div className="board">
      {children}
      <div {...rest} className="board-surface" role="application" aria-label={label} {...SURFACE}>
        <canvas ref={canvas} className="board-canvas" />
        <ReactFlow
          nodes={nodes}
          nodeTypes={nodeTypes}
          minZoom={MIN_ZOOM}
          maxZoom={MAX_ZOOM}
          onInit={() => {
            if (!restoreViewport(name, camera)) camera.open(bounds, boxes[home ?? 0] ?? bounds);
            setReady(true);
          }}
          role="presentation"
          proOptions={NO_ATTRIBUTION}
          // Selecting, dragging and connecting must also work on cards that are only drawn.
          nodesDraggable={false}
          nodesConnectable={false}
          nodesFocusable={false}
          elementsSelectable={false}
          disableKeyboardA11y
          deleteKeyCode={null}
          selectionKeyCode={null}
          multiSelectionKeyCode={null}
          panActivationKeyCode={null}
          zoomOnDoubleClick={false}
        >
          <ViewportPortal>{ready && layer?.(area)}</ViewportPortal>
        </ReactFlow>
      </div>
      <ZoomControls bounds={bounds} />
      {ready && <Minimap boxes={boxes} bounds={bounds} />}
    </div>
  );
}

const nodesByBox = new WeakMap<Box, CardNode>();

/** The same node for the same box, so that React Flow leaves it alone. */
function nodeFor(id: string, box: Box): CardNode {
  const { x, y, width, height } = box;
  const node = nodesByBox.get(box) ?? {
    id,
    type: "card",
    data: NO_DATA,
    position: { x, y },
    width,
    height,
    domAttributes: NO_ROLE,
  };
  nodesByBox.set(box, node);
  return node;
}
