import type { Point } from "@casewright/schemas";
import { onEdit } from "../../workbench";
import type { Camera } from "./camera";

const THRESHOLD = 4;
/** Within this many pixels of the board's edge, a drag scrolls it. */
const EDGE = 24;
const SCROLL_SPEED = 12;

export interface Drag {
  move(to: Point, event: PointerEvent): void;
  drop?(at: Point, event: PointerEvent): void;
  /** The button came up where it went down. */
  click?(): void;
  /** After a drop, a click or Escape. */
  end(): void;
}

/** Follows a pointer from a press, in the board's coordinates. The board does not pan with it. */
export function followDrag(press: React.PointerEvent, camera: Camera, drag: Drag): void {
  press.preventDefault();
  press.stopPropagation();
  const { clientX, clientY } = press;
  const { left, right, top, bottom } = camera.frame();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let latest: PointerEvent | undefined;

  const push = (at: number, low: number, high: number) =>
    at < low + EDGE ? SCROLL_SPEED : at > high - EDGE ? -SCROLL_SPEED : 0;
  const scroll = () => {
    if (listening.signal.aborted || !latest) return;
    const by = { x: push(latest.clientX, left, right), y: push(latest.clientY, top, bottom) };
    if (by.x || by.y) {
      camera.panBy(by);
      drag.move(camera.toBoard(latest), latest);
    }
    requestAnimationFrame(scroll);
  };
  const stop = () => {
    unwatch();
    listening.abort();
    drag.end();
  };

  // An undo or a change from outside may take away what is being dragged.
  const unwatch = onEdit(stop);

  addEventListener(
    "pointermove",
    (event) => {
      if (!latest) {
        if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < THRESHOLD) return;
        requestAnimationFrame(scroll);
      }
      latest = event;
      drag.move(camera.toBoard(event), event);
    },
    options,
  );
  addEventListener(
    "pointerup",
    (event) => {
      if (latest) {
        swallowClick();
        drag.drop?.(camera.toBoard(event), event);
      } else drag.click?.();
      stop();
    },
    options,
  );
  addEventListener("pointercancel", stop, options);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      stop();
    },
    options,
  );
}

/** The browser follows a release with a click, however far the pointer has come. */
function swallowClick(): void {
  const swallow = (click: Event) => click.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
