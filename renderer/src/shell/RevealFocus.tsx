import type { Address } from "@casewright/schemas";
import { useEffect } from "react";
import {
  contributed,
  fieldKey,
  getPlace,
  setSideBySide,
  showSidePane,
  usePanes,
  useRevealed,
} from "../workbench";

/** Once the view has loaded, a section may have to open before the field exists. */
const PATIENCE_MS = 2000;
const SETTLE_MS = 150;
const CONTROLS = [
  "input, textarea, select, [role=combobox], [contenteditable]",
  "button, [tabindex]",
];

/** The element for the longest part of the path that has one. */
function nearestField(address: Address) {
  for (let length = address.path.length; length >= Math.min(1, address.path.length); length--) {
    const key = CSS.escape(fieldKey({ ...address, path: address.path.slice(0, length) }));
    const element = document.querySelector<HTMLElement>(`[data-field="${key}"]`);
    if (element) return { element, exact: length === address.path.length };
  }
  return undefined;
}

function pointAt(field: HTMLElement, focus: boolean) {
  // A text that is being edited as a page keeps its own caret in sight.
  if (field.isContentEditable && field === document.activeElement) return;
  // As much as fits of the exit or action around the field, and then the field for certain.
  field.closest(".card")?.scrollIntoView({ block: "nearest" });
  field.scrollIntoView({ block: "nearest" });
  if (focus) {
    const inner = CONTROLS.map((controls) => field.querySelector<HTMLElement>(controls));
    const control = field.matches(CONTROLS.join()) ? field : inner.find(Boolean);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }
  const glow = (share: number) => {
    const color = `color-mix(in srgb, var(--accent) ${share}%, transparent)`;
    return { backgroundColor: color, boxShadow: `0 0 0 4px ${color}`, borderRadius: "4px" };
  };
  field.animate([glow(25), glow(25), glow(0)], 1100);
}

/** Carries out `reveal`: shows the inspector, then finds the field, focuses it and makes it glow. */
export function RevealFocus() {
  const revealed = useRevealed();
  useEffect(() => {
    if (!revealed) return;
    const { address, focus } = revealed;
    const { sidePane, sidePaneOpen } = usePanes.getState();
    const playing = sidePaneOpen && sidePane === "playtest";
    const asksToEdit = focus || address.table === "head";
    // The events and source views are editors themselves.
    const needsInspector =
      address.table === "head" || !["events", "source"].includes(getPlace().view);
    const view = contributed("views").find(({ id }) => id === getPlace().view);
    if (view?.edits?.(address)) {
      if (revealed.words) return;
    } else if (playing) {
      if (needsInspector && (asksToEdit || address.path.length === 0)) setSideBySide(true);
    } else if (asksToEdit || (!sidePaneOpen && address.path.length > 0)) showSidePane("inspector");
    if (address.path.length === 0 && !focus) return;

    let start = performance.now();
    let pointed: HTMLElement | undefined;
    let frame = requestAnimationFrame(function look() {
      if (!document.querySelector("main > .ui-tab-panel > *")) start = performance.now();
      const waited = performance.now() - start;
      const found = nearestField(address);
      if (found && found.element !== pointed && (found.exact || waited > SETTLE_MS)) {
        pointed = found.element;
        pointAt(pointed, focus);
      }
      if (!found?.exact && waited < PATIENCE_MS) frame = requestAnimationFrame(look);
    });
    return () => cancelAnimationFrame(frame);
  }, [revealed]);
  return null;
}
