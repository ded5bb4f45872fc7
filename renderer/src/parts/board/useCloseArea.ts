import { type Box, contains, grow } from "@casewright/engine/map";
import { useLayoutEffect, useState } from "react";
import { DETAIL_ZOOM, useCamera } from "./camera";
import { cardsIn } from "./search";

const MOST_CARDS = 150;
/** Cards are mounted this many pixels beyond the view, so that a short pan needs no more. */
const MARGIN = 140;
/** Mounting takes several frames' time, so it waits until the camera has rested this long. */
const REST = 90;

/** The area whose cards are elements, or undefined while they are too many or too small. */
export function useCloseArea(boxes: readonly Box[], ready: boolean): Box | undefined {
  const camera = useCamera();
  const [area, setArea] = useState<Box>();

  useLayoutEffect(() => {
    if (!ready) return undefined;
    let timer: number | undefined;
    const settle = () => {
      const view = camera.view();
      const close = camera.zoom() >= DETAIL_ZOOM && cardsIn(boxes, view).length <= MOST_CARDS;
      const wanted = close ? grow(view, MARGIN / camera.zoom()) : undefined;
      setArea((current) => (wanted && current && covers(current, view) ? current : wanted));
    };
    settle();
    const unsubscribe = camera.subscribe(() => {
      clearTimeout(timer);
      if (camera.zoom() < DETAIL_ZOOM) setArea(undefined);
      else timer = window.setTimeout(settle, REST);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [camera, boxes, ready]);

  return area;
}

const covers = (area: Box, { x, y, width, height }: Box) =>
  contains(area, { x, y }) && contains(area, { x: x + width, y: y + height });
