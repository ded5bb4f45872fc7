/** What the pointer and the keys do on the map's surface. */
import type { Point } from "@casewright/schemas";
import type { ComponentProps } from "react";
import {
  ARROWS,
  type Camera,
  cardByArrow,
  focusBoard,
  inspectSelection,
  isOnBoard,
  menuPoint,
} from "../../parts/board";
import { isComposing } from "../../ui";
import { reveal, select } from "../../workbench";
import type { MapActions } from "./actions";
import { linkAt, placeAt, pressMap } from "./gestures";
import { addLocation, movePlaces } from "./place-commands";
import { GRID, getScene } from "./scene";
import { getMapSelection, selectPlaces } from "./selection";
import { cornerFor } from "./spots";
import { setMapState, useMapState } from "./state";

/** Chips, labels, handles and fields have handlers of their own. */
const controlOf = ({ target }: React.SyntheticEvent) =>
  (target as Element).closest("[data-control]");
const isInField = ({ target }: React.SyntheticEvent) => target instanceof HTMLInputElement;

export function surfaceHandlers(
  camera: Camera,
  actions: MapActions,
  openMenu: (point: Point) => void,
): ComponentProps<"div"> {
  /** Selects the line at a point, or else nothing. */
  const selectLine = (point: Point) => {
    const found = linkAt(camera, point);
    if (found?.link.kind === "exit") select(found.way.at);
    else selectPlaces([]);
  };

  return {
    onPointerDownCapture(press) {
      if (!isOnBoard(press) || isInField(press)) return;
      focusBoard();
      if (press.button === 0 && !controlOf(press)) pressMap(press, camera);
    },

    // The click that ends a pan or a drag never gets here.
    onClick(click) {
      const point = camera.toBoard(click);
      const onPane = (click.target as Element).matches(".react-flow__pane");
      if (onPane && placeAt(camera, point) === undefined) selectLine(point);
    },

    onPointerMove(move) {
      if (move.buttons !== 0 || !isOnBoard(move)) return;
      const point = camera.toBoard(move);
      const onCard = placeAt(camera, point) !== undefined;
      const hovered = onCard ? undefined : linkAt(camera, point)?.link;
      move.currentTarget.toggleAttribute("data-pointing", onCard || hovered !== undefined);
      if (hovered !== useMapState.getState().hovered) setMapState({ hovered });
    },

    onDoubleClick(click) {
      if (!isOnBoard(click) || isInField(click)) return;
      const { thing, focus } = getMapSelection();
      if (thing?.table === "events") reveal(thing);
      else if (thing) inspectSelection();
      else if (focus !== undefined) actions.rename.run();
      else if (!controlOf(click)) addLocation(camera, cornerFor(camera.toBoard(click)));
    },

    onContextMenu(event) {
      if (!isOnBoard(event) || isInField(event)) return;
      event.preventDefault();
      const { focus, places } = getMapSelection();
      const { byKeyboard, point } = menuPoint(event, camera, getScene().boxes[focus ?? -1]);
      if (!byKeyboard && !controlOf(event)) {
        const place = placeAt(camera, camera.toBoard(event));
        if (place === undefined) selectLine(camera.toBoard(event));
        else if (!places.has(place)) selectPlaces([place]);
      }
      openMenu(point);
    },

    onKeyDown(event) {
      if (!isOnBoard(event) || isInField(event) || isComposing(event) || event.altKey) return;
      const { focus, places } = getMapSelection();
      const arrow = ARROWS.get(event.key);
      if (arrow && (event.ctrlKey || event.metaKey)) {
        movePlaces(places, { x: arrow.x * GRID, y: arrow.y * GRID }, "map.nudge");
      } else if (arrow) {
        const next = cardByArrow(event.key, camera, getScene().boxes, focus);
        const others = event.shiftKey ? [...places].filter((place) => place !== next) : [];
        if (next !== undefined) selectPlaces([...others, next]);
        focusBoard();
      } else if (event.key === "Escape") {
        selectPlaces(places.size === 0 && focus !== undefined ? [focus] : []);
        focusBoard();
      } else if (event.key === "Enter" && event.target === event.currentTarget) inspectSelection();
      else return;
      event.preventDefault();
    },
  };
}
