import { isComposing, isMac, matchesKeys } from "../ui";
import { type Action, currentActions, isEnabled } from "./actions";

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
const TEXT_EDITING = ["a", "c", "v", "x", "backspace", "delete", "left", "right", "up", "down"].map(
  (key) => `mod+${key}`,
);
export const UNDO_KEYS = "mod+z";
export const REDO_KEYS = ["mod+shift+z", "mod+y"];

/** Whether a key means a command even while typing. A Mac's Option key types and moves by words. */
function isCommand(event: KeyboardEvent) {
  const modified = event.ctrlKey || event.metaKey || (event.altKey && !isMac());
  return (modified && !matchesKeys(event, TEXT_EDITING)) || /^F\d+$/.test(event.key);
}

const OWN_UNDO = "[type=search], [role=dialog], [data-native-undo], [data-uncommitted]";

function belongsToField(event: KeyboardEvent, target: Element) {
  if (!target.matches(TEXT_FIELD)) return false;
  return matchesKeys(event, [UNDO_KEYS, ...REDO_KEYS])
    ? target.closest(OWN_UNDO) !== null
    : !isCommand(event);
}

export function runShortcut(event: KeyboardEvent) {
  const { target } = event;
  if (event.defaultPrevented || isComposing(event) || !(target instanceof Element)) return;
  if (belongsToField(event, target)) return;
  const matching = currentActions().filter(({ keys }) => keys && matchesKeys(event, keys));
  if (target.closest("[role=dialog], [role=menu]")) {
    // Not ours to run here, and not the browser's either: F5 would reload the editor.
    if (matching.length > 0 && /^F\d+$/.test(event.key)) event.preventDefault();
    return;
  }
  const action = matching.findLast(isEnabled);
  // With nothing to undo, the browser must not undo a field's text by itself either.
  if (action || (matching.length > 0 && isCommand(event))) event.preventDefault();
  if (action) runFrom(target, action);
}

/** The desktop app's menu bar runs an action where its shortcut would. */
export function runFromMenu(id: string) {
  const target = document.activeElement ?? document.body;
  const undoes = id === "undo" || id === "redo";
  if (undoes && target.matches(TEXT_FIELD) && target.closest(OWN_UNDO)) document.execCommand(id);
  else if (!target.closest("[role=dialog]")) {
    const action = currentActions().find((each) => each.id === id && isEnabled(each));
    if (action) runFrom(target, action);
  }
}

function runFrom(target: Element, action: Action) {
  // Text that a field holds back until it is left must reach the document first.
  if (target instanceof HTMLElement && target.matches("[data-uncommitted]")) {
    target.blur();
    target.focus();
  }
  action.run();
}
