import { type Box, contains, grow } from "@casewright/engine/map";
import { useLayoutEffect, useState } from "react";
import { DETAIL_ZOOM, useCamera } from "./camera";
import { cardsIn } from "./search";

const MOST_CARDS = 150;
/** Cards are mounted this many pixels beyond the view, so that most frames of a pan mount none. */
const MARGIN = 140;
/** Cards are mounted once a zoom has rested this long. */
const REST = 90;

/** The area whose cards are elements, or undefined while they are too many or too small. */
export function useCloseArea(boxes: readonly Box[], ready: boolean): Box | undefined {
  const camera = useCamera();
  const [area, setArea] = useState<Box>();

  useLayoutEffect(() => {
    if (!ready) return undefined;
    let current: Box | undefined;
    let timer: number | undefined;
    const settle = () => {
      const view = camera.view();
      const close = camera.zoom() >= DETAIL_ZOOM && cardsIn(boxes, view).length <= MOST_CARDS;
      current = close ? grow(view, MARGIN / camera.zoom()) : undefined;
      setArea(current);
    };
    settle();
    const unsubscribe = camera.subscribe(() => {
      clearTimeout(timer);
      const { x, y, width, height } = camera.view();
      if (!current) timer = window.setTimeout(settle, REST);
      else if (
        camera.zoom() < DETAIL_ZOOM ||
        !contains(current, { x, y }) ||
        !contains(current, { x: x + width, y: y + height })
      ) {
        settle();
      }
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [camera, boxes, ready]);

  return area;
}
