import { useLayoutEffect, useRef } from "react";

/** Keeps the newest lines in sight as they come, and the top of a turn that is too long to fit. */
export function useFollowing(latest: string) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !latest) return undefined;
    const follow = () => {
      const newest = element.querySelector<HTMLElement>("[data-newest]");
      element.scrollTop = newest ? newest.offsetTop - 6 : element.scrollHeight;
    };
    const observer = new ResizeObserver(follow);
    const letGo = () => observer.disconnect();
    for (const each of [element, ...element.children]) observer.observe(each);
    const gestures = ["wheel", "pointerdown", "keydown"];
    for (const gesture of gestures) element.addEventListener(gesture, letGo, { passive: true });
    return () => {
      letGo();
      for (const gesture of gestures) element.removeEventListener(gesture, letGo);
    };
  }, [latest]);
  return scroller;
}
