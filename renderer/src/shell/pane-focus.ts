const TAB_STOP = `:is(a[href], button, input, select, textarea, [tabindex]):not([tabindex="-1"], :disabled)`;
const lastFocused = new WeakMap<Element, HTMLElement>();

/** Focuses where the author last was in a pane, or else its main control, or else the pane. */
function focusPane(pane: HTMLElement | undefined) {
  if (!pane) return;
  const candidates = [
    lastFocused.get(pane),
    pane.querySelector<HTMLElement>("[data-main-control]"),
    pane.querySelector<HTMLElement>(TAB_STOP),
    pane,
  ];
  for (const candidate of candidates) {
    candidate?.focus();
    if (pane.contains(document.activeElement)) return;
  }
}

/** Long enough for a view's code to load. */
const PATIENCE_MS = 2000;

/** After a shortcut has opened something, puts the keyboard in it, unless the author moves on. */
export function focusWhenShown(paneSelector: string) {
  const start = performance.now();
  const origin = document.activeElement;
  requestAnimationFrame(function look() {
    const pane = document.querySelector<HTMLElement>(paneSelector);
    if (!pane || ![origin, pane, document.body].includes(document.activeElement)) return;
    const control = pane.querySelector<HTMLElement>("[data-main-control]");
    (control ?? pane).focus({ preventScroll: true });
    if (!control && performance.now() - start < PATIENCE_MS) requestAnimationFrame(look);
  });
}

export function focusNextPane(step: 1 | -1) {
  const panes = [...document.querySelectorAll<HTMLElement>("[data-pane]")];
  const focused = document.activeElement;
  const index = panes.findIndex((pane) => pane.contains(focused));
  const current = panes[index];
  if (current && focused instanceof HTMLElement) lastFocused.set(current, focused);
  focusPane(panes.at((index + step) % panes.length));
}

export const paneProps = (label: string) => ({
  "data-pane": "",
  "aria-label": label,
  tabIndex: -1,
});
