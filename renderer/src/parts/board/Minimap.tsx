import { type Box, contains } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { memo, useEffect, useRef } from "react";
import { useCamera } from "./camera";
import { paintBlocks } from "./paint";
import { usePalette } from "./palette";

const [WIDTH, HEIGHT, INSET] = [148, 96, 8];
const PLAIN = {};
/** Lets an edit be painted first. */
const DELAY_MS = 80;

/** The whole board, drawn once for each change to it. It shows only while much is out of view. */
export const Minimap = memo(({ boxes, bounds }: { boxes: readonly Box[]; bounds: Box }) => {
  const camera = useCamera();
  const palette = usePalette();
  const root = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const lens = useRef<HTMLDivElement>(null);
  const zoom = Math.min(
    (WIDTH - 2 * INSET) / (bounds.width || 1),
    (HEIGHT - 2 * INSET) / (bounds.height || 1),
    0.12,
  );
  const left = bounds.x - (WIDTH / zoom - bounds.width) / 2;
  const top = bounds.y - (HEIGHT / zoom - bounds.height) / 2;

  useEffect(() => {
    const timer = setTimeout(() => {
      const pen = canvas.current?.getContext("2d");
      if (!pen) return;
      pen.canvas.width = WIDTH * devicePixelRatio;
      pen.canvas.height = HEIGHT * devicePixelRatio;
      const scale = zoom * devicePixelRatio;
      pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
      const frame = { pen, palette, view: bounds, zoom, mounted: undefined };
      paintBlocks(frame, boxes, [...boxes.keys()], () => PLAIN);
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [boxes, bounds, palette, zoom, left, top]);

  useEffect(() => {
    const follow = () => {
      if (!root.current || !lens.current) return;
      const view = camera.view();
      const corner = { x: bounds.x + bounds.width, y: bounds.y + bounds.height };
      const nearly = (point: Point) => contains(view, point, Math.min(view.width, view.height) / 4);
      root.current.toggleAttribute("data-idle", nearly(bounds) && nearly(corner));
      Object.assign(lens.current.style, {
        transform: `translate(${(view.x - left) * zoom}px, ${(view.y - top) * zoom}px)`,
        width: `${Math.round(view.width * zoom)}px`,
        height: `${Math.round(view.height * zoom)}px`,
      });
    };
    follow();
    return camera.subscribe(follow);
  }, [camera, bounds, zoom, left, top]);

  const steer = (event: React.PointerEvent) => {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y } = event.currentTarget.getBoundingClientRect();
    camera.centreOn({ x: left + (event.clientX - x) / zoom, y: top + (event.clientY - y) / zoom });
  };

  return (
    <div
      ref={root}
      className="board-minimap"
      style={{ width: WIDTH, height: HEIGHT }}
      aria-hidden
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <canvas ref={canvas} />
      <div ref={lens} />
    </div>
  );
});
