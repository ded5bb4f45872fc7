import type { Box } from "@casewright/engine/map";
import { useMemo } from "react";
import { useMarkedFindings, useOverlay, useProblems, useSelection } from "../../workbench";
import type { Shown } from "./paint-cards";
import type { Motion } from "./paint-map";
import { useScene } from "./scene";
import { mapSelection } from "./selection";
import { useMapState } from "./state";

const NONE: ReadonlySet<number> = new Set();

export function useShown(): Shown {
  const scene = useScene();
  const { graph } = scene;
  const selected = useSelection();
  const picked = useMapState((state) => state.picked);
  const lifted = useMapState(({ drag }) => drag?.places ?? NONE);
  const location = useOverlay(({ live }) => live?.location);
  const player = location === undefined ? undefined : graph.numbers.get(location);
  const unreachable = useOverlay((overlay) => overlay.unreachable?.ids);
  const visits = useOverlay((overlay) => overlay.visits);
  const faulty = useFaultyLocations();
  const selection = useMemo(() => mapSelection(graph, selected, picked), [graph, selected, picked]);
  return useMemo(
    () => ({ scene, selection, lifted, player, unreachable, visits, faulty }),
    [scene, selection, lifted, player, unreachable, visits, faulty],
  );
}

/** Undefined while nothing follows the pointer. */
export function useMotion({ scene }: Shown): Motion | undefined {
  const { drag, wire, naming, target, hovered } = useMapState();
  return useMemo(() => {
    let { boxes } = scene;
    if (drag) {
      boxes = boxes.slice();
      for (const place of drag.places) {
        const box = boxes[place] as Box;
        boxes[place] = { ...box, x: box.x + drag.by.x, y: box.y + drag.by.y };
      }
    }
    const drawn = wire
      ? { ...wire, to: boxes[target ?? -1] ?? { ...wire.to, width: 0, height: 0 } }
      : naming?.exit && { ...naming.exit, to: naming.box };
    // An edit under a resting pointer replaces the link that it was over.
    const isCurrent = hovered && scene.graph.places[hovered.from]?.links.includes(hovered);
    if (!drag && !drawn && !isCurrent && target === undefined) return undefined;
    return { boxes, hovered: isCurrent ? hovered : undefined, wire: drawn, target };
  }, [scene, drag, wire, naming, target, hovered]);
}

/** The same set until other locations have errors or traps, so that a new check alone repaints nothing. */
function useFaultyLocations(): ReadonlySet<number> {
  const errors = useProblems().filter(({ severity }) => severity === "error");
  const listed = [...errors, ...useMarkedFindings()]
    .flatMap(({ at }) => (at.table === "locations" ? at.index : []))
    .join();
  return useMemo(() => new Set(listed ? listed.split(",").map(Number) : []), [listed]);
}
