/** Sections near a far one get their true heights only as they are shown. */
const SETTLING_FRAMES = 8;

/** Scrolls to an element, which may not be there yet, and holds it in place. Returns a way to stop. */
export function keepInSight(find: () => Element | null | undefined, block: ScrollLogicalPosition) {
  let left = SETTLING_FRAMES;
  let frame = requestAnimationFrame(function hold() {
    find()?.scrollIntoView({ block });
    if (--left > 0) frame = requestAnimationFrame(hold);
  });
  return () => cancelAnimationFrame(frame);
}

export function isInSight(element: Element | null | undefined, page: Element | null): boolean {
  if (!element || !page) return false;
  const [box, frame] = [element.getBoundingClientRect(), page.getBoundingClientRect()];
  return box.bottom > frame.top + 24 && box.top < frame.bottom - 48;
}
