import { isComposing, matchesKeys } from "../ui";
import { currentActions, isEnabled } from "./actions";

/** The input method's Enter, Escape, Tab and arrows reach no handler, not even a library's. */
export function shieldComposition() {
  addEventListener(
    "keydown",
    (event) => {
      if (isComposing(event) && /^(Enter|Escape|Tab|Arrow)/.test(event.key)) {
        event.stopImmediatePropagation();
      }
    },
    { capture: true },
  );
}

const TEXT_FIELD = `input:not([type=checkbox], [type=radio], [type=range]), textarea, select,
  [contenteditable=true], [role=textbox]`;
const TEXT_EDITING = [
  ...["a", "c", "v", "x", "backspace", "delete", "left", "right", "up", "down"].map(
    (key) => `mod+${key}`,
  ),
  // On a Mac these move by a word.
  ...(navigator.userAgent.includes("Mac") ? ["alt+left", "alt+right"] : []),
];
export const UNDO_KEYS = "mod+z";
export const REDO_KEYS = ["mod+shift+z", "mod+y"];

function belongsToField(event: KeyboardEvent, target: Element) {
  if (!target.matches(TEXT_FIELD)) return false;
  if (matchesKeys(event, [UNDO_KEYS, ...REDO_KEYS])) {
    return target.closest("[type=search], [data-native-undo]") !== null;
  }
  const isCommand = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
  return !isCommand || matchesKeys(event, TEXT_EDITING);
}

export function runShortcut(event: KeyboardEvent) {
  const { target } = event;
  if (event.defaultPrevented || isComposing(event) || !(target instanceof Element)) return;
  if (target.closest("[role=dialog], [role=menu]") || belongsToField(event, target)) return;
  const matching = currentActions().filter(({ keys }) => keys && matchesKeys(event, keys));
  const action = matching.findLast(isEnabled);
  // With nothing to undo, the browser must not undo a field's text by itself either.
  const isOurs =
    matching.length > 0 &&
    !matchesKeys(event, TEXT_EDITING) &&
    (event.ctrlKey || event.metaKey || event.altKey);
  if (action || isOurs) event.preventDefault();
  action?.run();
}
