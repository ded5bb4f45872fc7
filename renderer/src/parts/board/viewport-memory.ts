/** A board is unmounted while another view shows, and comes back where it was left. */

import { centreOf } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { useEffect } from "react";
import { perProject } from "../../workbench";
import { type Camera, useCamera } from "./camera";

const remembered = perProject(() => new Map<string, { centre: Point; zoom: number }>());

export function restoreViewport(name: string, camera: Camera): boolean {
  const last = remembered().get(name);
  if (last) camera.centreOn(last.centre, last.zoom);
  return last !== undefined;
}

export function useViewportMemory(name: string, ready: boolean): void {
  const camera = useCamera();
  useEffect(() => {
    if (!ready) return undefined;
    const pixelHeight = () => Math.round(camera.view().height * camera.zoom());
    let height = pixelHeight();
    return camera.subscribe(() => {
      const view = camera.view();
      // React Flow resets its viewport as it unmounts.
      if (!(view.width > 0)) return;
      const growth = pixelHeight() - height;
      height += growth;
      // A panel that opens below would otherwise cover the middle of the board.
      if (growth !== 0) camera.panBy({ x: 0, y: growth / 2 });
      remembered().set(name, { centre: centreOf(camera.view()), zoom: camera.zoom() });
    });
  }, [camera, name, ready]);
}
