import { contains, type Link, pointOn } from "@casewright/engine/map";
import { clipped, type Frame } from "../../parts/board";
import { getProject } from "../../workbench";
import { viaOf } from "./exit-commands";
import type { Scene } from "./scene";

/** Below this the gap between two cards has no room for a name. */
const LEAST_ZOOM = 0.36;
const WIDEST = 150;

/** From too far for the labels to be elements, exits keep their names at a size that can be read. */
export function paintExitNames(frame: Frame, links: readonly Link[], curveOf: Scene["curveOf"]) {
  const { pen, palette, view, zoom, mounted } = frame;
  if (mounted || zoom < LEAST_ZOOM) return;
  const { scenario } = getProject();
  const size = Math.max(14, Math.round(10.5 / zoom));
  pen.font = `${size}px ${palette.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.globalAlpha = 1;
  for (const link of links) {
    if (link.kind !== "exit") continue;
    const curve = curveOf(link);
    const middle = pointOn(curve, 0.5);
    const via = contains(view, middle, WIDEST / 2) && viaOf(scenario, link.forth);
    if (!via) continue;
    const isLevel = Math.abs(curve[3].y - curve[0].y) < size;
    const gap = isLevel ? Math.abs(curve[3].x - curve[0].x) - 4 : WIDEST;
    const name = clipped(pen, via, Math.min(WIDEST, Math.max(3 * size, gap)));
    const { width } = pen.measureText(name);
    pen.fillStyle = palette.canvas;
    pen.fillRect(middle.x - width / 2 - 2, middle.y - size * 0.6, width + 4, size * 1.2);
    pen.fillStyle = link.forth.conditional || link.back?.conditional ? palette.lock : palette.muted;
    pen.fillText(name, middle.x, middle.y);
  }
}
