/** A press changes what is under the finger. The second half of a double tap must not press that too. */
import { type KeyboardEvent, type MouseEvent, useEffect, useState } from "react";

const DOUBLE_TAP_MS = 350;

/** Props for an element, whose buttons then ignore a double click's second half, and a held Enter. */
export function useSinglePresses() {
  const [justTapped, setJustTapped] = useState(false);
  return {
    "data-unseen": justTapped,
    onClickCapture(event: MouseEvent) {
      if (!(event.target as Element).closest(".play-button")) return;
      // Not every browser counts taps as it counts clicks.
      if ((event.nativeEvent as PointerEvent).pointerType === "touch") {
        setJustTapped(true);
        setTimeout(setJustTapped, DOUBLE_TAP_MS, false);
      } else if (event.detail > 1) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    onKeyDownCapture(event: KeyboardEvent) {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  };
}

/** False for the first moments of something that has just appeared, while it cannot have been read. */
export function useSeen(): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSeen, DOUBLE_TAP_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return seen;
}
