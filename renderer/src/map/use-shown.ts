import type { Box } from "@casewright/engine/map";
import { useMemo } from "react";
import { useSelection } from "../document";
import { useProblems } from "../problems";
import { useOverlay } from "./overlay";
import type { Shown } from "./paint-map";
import { useScene } from "./scene";
import { mapSelection } from "./selection";
import { useMapState } from "./state";

/** Gathers all that decides how the map looks at this instant. */
export function useShown(): Shown {
  const scene = useScene();
  const { graph } = scene;
  const selected = useSelection();
  const { picked, drag, wire, naming, target, hovered } = useMapState();
  const location = useOverlay(({ live }) => live?.location);
  const unreachable = useOverlay((overlay) => overlay.unreachable?.ids);
  const faulty = useFaultyLocations();

  const selection = useMemo(() => mapSelection(graph, selected, picked), [graph, selected, picked]);
  const boxes = useMemo(() => {
    if (!drag) return scene.boxes;
    const moved = [...scene.boxes];
    for (const place of drag.places) {
      const box = moved[place] as Box;
      moved[place] = { ...box, x: box.x + drag.by.x, y: box.y + drag.by.y };
    }
    return moved;
  }, [scene, drag]);

  return useMemo(() => {
    const player = location === undefined ? undefined : graph.numbers.get(location);
    const drawn = wire
      ? { ...wire, to: boxes[target ?? -1] ?? { ...wire.to, width: 0, height: 0 } }
      : naming?.exit && { ...naming.exit, to: naming.box };
    return { scene, boxes, selection, hovered, wire: drawn, target, player, unreachable, faulty };
  }, [
    scene,
    graph,
    boxes,
    selection,
    hovered,
    wire,
    naming,
    target,
    location,
    unreachable,
    faulty,
  ]);
}

/** The same set until other locations have errors, so that a new check alone repaints nothing. */
function useFaultyLocations(): ReadonlySet<number> {
  const problems = useProblems();
  const listed = problems
    .flatMap(({ severity, at }) =>
      severity === "error" && at.table === "locations" ? at.index : [],
    )
    .join();
  return useMemo(() => new Set(listed ? listed.split(",").map(Number) : []), [listed]);
}
