/** The page's titles and texts are its stops, between which the arrows move. */

/** Asks a text to take the caret, at its start or its end. */
export const ENTER = "enter-stop";

export function enterStop(stop: HTMLElement, side: "start" | "end"): void {
  if (stop instanceof HTMLInputElement) {
    const caret = side === "end" ? stop.value.length : 0;
    stop.focus();
    stop.setSelectionRange(caret, caret);
  } else stop.dispatchEvent(new CustomEvent(ENTER, { detail: side }));
}

export function goToStop(from: HTMLElement, step: 1 | -1): boolean {
  const stops = [...document.querySelectorAll<HTMLElement>("[data-stop]")];
  const stop = stops[stops.indexOf(from) + step];
  if (stop) enterStop(stop, step < 0 ? "end" : "start");
  return Boolean(stop);
}
