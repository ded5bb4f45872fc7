import { type Box, centreOf } from "@casewright/engine/map";
import { type Address, within } from "@casewright/schemas";
import { getPlace, getSelection, reveal } from "../../workbench";
import type { Camera } from "./camera";
import { ARROWS, nearestCard } from "./search";

/** False while the author works in another pane, where Delete or a letter means something else. */
export function boardHasKeys(): boolean {
  const pane = document.activeElement?.closest("[data-pane]");
  return !pane || pane.querySelector(".board") !== null;
}

/** One board shows at a time. */
export const focusBoard = () =>
  document.querySelector<HTMLElement>(".board-surface")?.focus({ preventScroll: true });

/** The card that an arrow key leads to: the next that way, or with none current, the middle one. */
export function cardByArrow(key: string, camera: Camera, boxes: readonly Box[], current?: number) {
  const from = boxes[current ?? -1];
  const next = from
    ? nearestCard(boxes, from, ARROWS.get(key))
    : nearestCard(boxes, centreOf(camera.view()));
  const box = boxes[next ?? -1];
  if (box) camera.show(box);
  return next;
}

/** Where a context menu opens: at the pointer, or by the current card if the keyboard asked. */
export function menuPoint(event: React.MouseEvent, camera: Camera, card: Box | undefined) {
  const byKeyboard = event.button !== 2 && !event.ctrlKey;
  const point = byKeyboard
    ? camera.toClient(centreOf(card ?? camera.view()))
    : { x: event.clientX, y: event.clientY };
  return { byKeyboard, point };
}

/** Events from menus and popovers bubble here through React, though they are not on the board. */
export const isOnBoard = ({ currentTarget, target }: React.SyntheticEvent) =>
  currentTarget.contains(target as Node);

/** The name is typed on the board, so the inspector opens at what is written next. */
const FIRST_FIELD: Partial<Record<Address["table"], string>> = {
  locations: "description",
  items: "description",
  npcs: "description",
  events: "name",
  facts: "text",
  endings: "text",
  beats: "ready",
  rules: "when",
};

export function inspectSelection(): void {
  const selection = getSelection();
  if (!selection) return;
  const field = selection.path.length === 0 && FIRST_FIELD[selection.table];
  reveal(field ? within(selection, field) : selection, { view: getPlace().view, focus: true });
}
