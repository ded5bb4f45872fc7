/** A board is unmounted while another view shows, and comes back where it was left. */
import { centreOf } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { useEffect } from "react";
import { onEdit } from "../../document";
import { type Camera, useCamera } from "./camera";

const remembered = new Map<string, { centre: Point; zoom: number }>();

onEdit((_, { origin }) => {
  if (origin === "load") remembered.clear();
});

export function restoreViewport(name: string, camera: Camera): boolean {
  const last = remembered.get(name);
  if (last) camera.centreOn(last.centre, last.zoom);
  return last !== undefined;
}

export function useViewportMemory(name: string, ready: boolean): void {
  const camera = useCamera();
  useEffect(() => {
    if (!ready) return undefined;
    return camera.subscribe(() => {
      const view = camera.view();
      // React Flow resets its viewport as it unmounts.
      if (view.width > 0) remembered.set(name, { centre: centreOf(view), zoom: camera.zoom() });
    });
  }, [camera, name, ready]);
}
