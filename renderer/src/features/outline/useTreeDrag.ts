import { type DragEvent, useRef, useState } from "react";
import { move } from "./commands";
import { setOpen } from "./folding";
import { canHold, lineage, type TreeNode } from "./tree";

/** Its data is the id of the item, person or event. */
const DRAG_TYPE = "application/x-casewright-thing";

/** Dragging a thing to another place. The handlers go on the list, whose rows come and go. */
export function useTreeDrag(nodeAt: (event: DragEvent) => TreeNode | undefined) {
  const dragged = useRef<TreeNode>(undefined);
  const [target, setTarget] = useState<TreeNode>();

  const placeUnder = (event: DragEvent) => {
    const thing = dragged.current;
    if (!thing || !event.dataTransfer.types.includes(DRAG_TYPE)) return undefined;
    const place = [...lineage(nodeAt(event))].find((node) => canHold(node, thing));
    return place === thing.parent ? undefined : place;
  };

  const handlers = {
    onDragStart(event: DragEvent) {
      dragged.current = nodeAt(event);
      event.dataTransfer.setData(DRAG_TYPE, dragged.current?.id ?? "");
      event.dataTransfer.effectAllowed = "move";
    },
    onDragOver(event: DragEvent) {
      const place = placeUnder(event);
      if (place) event.preventDefault();
      setTarget(place);
    },
    onDragLeave: () => setTarget(undefined),
    onDrop(event: DragEvent) {
      const place = placeUnder(event);
      setTarget(undefined);
      if (!place || !dragged.current) return;
      event.preventDefault();
      move(dragged.current, place);
      setOpen([place], true);
    },
  };
  return { target, handlers };
}
