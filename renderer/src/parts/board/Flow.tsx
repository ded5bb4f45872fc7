import type { Box } from "@casewright/engine/map";
import { type Node, ReactFlow, type ReactFlowProps, useReactFlowStoreApi } from "@xyflow/react";
import "@xyflow/react/dist/base.css";
import { memo, useLayoutEffect } from "react";

import { cardsIn } from "./search";

const NO_ATTRIBUTION = { hideAttribution: true };

/**
 * React Flow pans, zooms and places the cards. Selecting, dragging and connecting are the board's
 * own, since they must also work on cards that are only drawn.
 */
export const Flow = memo((props: Pick<ReactFlowProps, "nodeTypes" | "onInit" | "minZoom">) => (
  <ReactFlow
    {...props}
    role="presentation"
    proOptions={NO_ATTRIBUTION}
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
  />
));

/** Gives React Flow the cards in an area. As a prop they would render all of it on each frame of a drag. */
export function useCardNodes(ids: readonly string[], boxes: readonly Box[], area: Box | undefined) {
  const { optionsStore } = useReactFlowStoreApi();
  useLayoutEffect(() => {
    const cards = area ? cardsIn(boxes, area) : [];
    optionsStore
      .getState()
      .setNodes(cards.map((card) => nodeFor(ids[card] as string, boxes[card] as Box)));
  }, [optionsStore, ids, boxes, area]);
}

const CARD = {
  type: "card",
  data: {},
  handles: [],
  domAttributes: { "aria-roledescription": undefined },
};
const nodesByBox = new WeakMap<Box, Node>();

/** The same node for the same box, with its size declared, so that React Flow need not measure it. */
function nodeFor(id: string, box: Box): Node {
  const { x, y, ...size } = box;
  const node = nodesByBox.get(box) ?? { ...CARD, id, position: { x, y }, ...size, measured: size };
  nodesByBox.set(box, node);
  return node;
}
