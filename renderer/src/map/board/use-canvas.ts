import { useLayoutEffect, useRef } from "react";
import { onEdit } from "../../document";
import { useCamera } from "./camera";
import { type Frame, OUTLINE_ZOOM, paintDots } from "./paint";
import { usePalette } from "./palette";

/** Keeps a canvas painted with what the camera sees, in the same frame as the cards move. */
export function useCanvas(paint: (frame: Frame) => void, close: boolean, ready: boolean) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useCamera();
  const palette = usePalette();

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !ready) return undefined;
    let drawn = "";
    const draw = () => {
      const [view, zoom] = [camera.view(), camera.zoom()];
      const scale = zoom * devicePixelRatio;
      const [width, height] = [Math.round(view.width * scale), Math.round(view.height * scale)];
      if (pen.canvas.width !== width) pen.canvas.width = width;
      if (pen.canvas.height !== height) pen.canvas.height = height;
      pen.reset();
      pen.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
      const frame = { pen, palette, view, zoom, close };
      paintDots(frame);
      paint(frame);
    };
    const follow = () => {
      const seen = Object.values(camera.view()).join();
      if (seen !== drawn) draw();
      drawn = seen;
    };
    follow();
    const stops = [
      camera.subscribe(follow),
      // Titles are the only text on the canvas.
      onEdit(() => !close && camera.zoom() >= OUTLINE_ZOOM && draw()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [camera, palette, paint, close, ready]);

  return canvas;
}
