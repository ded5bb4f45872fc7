import { type Box, grow } from "@casewright/engine/map";
import type { Patch } from "immer";
import { useLayoutEffect, useRef } from "react";
import { onEdit } from "../../workbench";
import { useCamera } from "./camera";
import type { Frame } from "./paint";
import { usePalette } from "./palette";

/** In pixels: how far a card's rim or pin may reach beyond its box. */
const OVERHANG = 8;

/** Names are the only text on a canvas. */
const isNaming = ({ path }: Patch) => ["title", "name", "via"].includes(String(path.at(-1)));

/**
 * Keeps a canvas painted with what the camera sees, in the same frame as the cards move. A pan slides
 * the picture and paints only what that uncovers.
 */
export function useCanvas(paint: ((frame: Frame) => void) | undefined, mounted: Box | undefined) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useCamera();
  const palette = usePalette();

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !paint) return undefined;
    /** The view in whole device pixels, so that sliding never blurs it. */
    let drawn: (Box & { scale: number }) | undefined;

    const draw = () => {
      const [view, zoom, before] = [camera.view(), camera.zoom(), drawn];
      const scale = zoom * devicePixelRatio;
      const [x, y] = [Math.round(view.x * scale), Math.round(view.y * scale)];
      const [width, height] = [Math.round(view.width * scale), Math.round(view.height * scale)];
      drawn = { x, y, width, height, scale };
      const paintPart = (left: number, top: number, across: number, down: number) => {
        if (across === 0 || down === 0) return;
        pen.save();
        pen.beginPath();
        pen.rect(left, top, across, down);
        pen.clip();
        pen.clearRect(left, top, across, down);
        pen.setTransform(scale, 0, 0, scale, -x, -y);
        const corner = { x: (x + left) / scale, y: (y + top) / scale };
        const part = { ...corner, width: across / scale, height: down / scale };
        paint({ pen, palette, view: grow(part, OVERHANG / zoom), zoom, mounted });
        pen.restore();
      };

      const slides = before?.scale === scale && before.width === width && before.height === height;
      const [dx, dy] = slides ? [before.x - x, before.y - y] : [width, height];
      if (Math.abs(dx) >= width || Math.abs(dy) >= height) {
        if (pen.canvas.width !== width) pen.canvas.width = width;
        if (pen.canvas.height !== height) pen.canvas.height = height;
        paintPart(0, 0, width, height);
      } else if (dx !== 0 || dy !== 0) {
        pen.globalCompositeOperation = "copy";
        pen.drawImage(pen.canvas, dx, dy);
        pen.globalCompositeOperation = "source-over";
        paintPart(dx > 0 ? 0 : width + dx, 0, Math.abs(dx), height);
        paintPart(0, dy > 0 ? 0 : height + dy, width, Math.abs(dy));
      }
    };
    draw();
    const stops = [
      camera.subscribe(draw),
      onEdit((patches) => {
        if (!patches.some(isNaming)) return;
        drawn = undefined;
        draw();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [camera, palette, paint, mounted]);

  return canvas;
}
