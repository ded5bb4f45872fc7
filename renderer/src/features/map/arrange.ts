import { arrangePlaces, boundsOf } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import type { Camera } from "../../parts/board";
import { CARD, cardHeight } from "./card-size";
import { t } from "./messages";
import { editMap } from "./place-commands";
import { setPositions } from "./recipes";
import { GRID, getScene } from "./scene";
import { getMapSelection } from "./selection";

/** Lays out the selected locations if there are several, or else all, from where their top left is now. */
export function arrange(camera: Camera): void {
  const { graph, boxes, ids } = getScene();
  const { places } = getMapSelection();
  const everything = places.size < 2;
  const chosen = everything ? [...ids.keys()] : [...places];
  // With room to show all that it can, though a neighbour may keep it short now.
  const heightOf = (place: number) => cardHeight(graph.places[place]?.occupants.length ?? 0);
  const origin = boundsOf(chosen.flatMap((place) => boxes[place] ?? []));
  const snap = (value: number) => Math.round(value / GRID) * GRID;
  const positions = [...arrangePlaces(graph, chosen, CARD.width, heightOf)].map(
    ([place, { x, y }]): [string, Point] => [
      ids[place] as string,
      { x: snap(origin.x + x), y: snap(origin.y + y) },
    ],
  );
  editMap(t("arrange"), (draft) => setPositions(draft, positions));
  if (everything) camera.fit(boundsOf(getScene().boxes));
}
