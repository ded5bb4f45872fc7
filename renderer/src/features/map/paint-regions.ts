import { type Box, overlaps } from "@casewright/engine/map";
import { type Frame, OUTLINE_ZOOM } from "../../parts/board";
import { getProject, nameOrId } from "../../workbench";
import type { Scene } from "./scene";

/** A tinted frame for each region. Close up, its name is an element. */
export function paintRegions(frame: Frame, { graph, frameOf }: Scene): void {
  const { pen, palette, view, zoom, mounted } = frame;
  for (const region of graph.regions) {
    const { outline, holes } = frameOf(region);
    if (!overlaps(outline, view)) continue;
    const trace = (boxes: Box[]) => {
      pen.beginPath();
      for (const { x, y, width, height } of boxes) pen.roundRect(x, y, width, height, 20);
    };
    pen.save();
    pen.fillStyle = pen.strokeStyle = palette.accent;
    pen.lineWidth = Math.max(1.5, 1 / zoom);
    pen.setLineDash([]);
    trace([outline]);
    pen.globalAlpha = 0.07;
    pen.fill();
    pen.globalAlpha = 0.45;
    pen.stroke();
    if (!mounted && zoom >= OUTLINE_ZOOM) {
      pen.globalAlpha = 1;
      pen.font = `600 ${Math.round(12 / zoom)}px ${palette.font}`;
      pen.textAlign = "left";
      pen.textBaseline = "bottom";
      const name = nameOrId(getProject().scenario.regions?.[region.index]);
      pen.fillText(name, outline.x + 16, outline.y - 2 / zoom);
    }
    pen.clip();
    trace(holes.filter((hole) => overlaps(hole, view)));
    pen.globalAlpha = 0.45;
    pen.stroke();
    pen.globalAlpha = 1;
    pen.fillStyle = palette.canvas;
    pen.fill();
    pen.restore();
  }
}
