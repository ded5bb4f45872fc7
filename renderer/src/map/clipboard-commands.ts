/** Copying and pasting locations. The copy stays in this window, off the system's clipboard. */
import { boundsOf, centreOf, overlaps } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { getProject } from "../document";
import { toast } from "../ui";
import type { Camera } from "./board/camera";
import { CARD } from "./card-size";
import { type Clipping, clip, paste } from "./clipping";
import { t } from "./messages";
import { editMap, positionsOf } from "./place-commands";
import { getMapSelection, selectIds } from "./selection";
import { cornerFor, freeSpot, snapped } from "./spots";

let copied: Clipping | undefined;

const clipSelection = () =>
  clip(getProject().scenario, new Map(positionsOf(getMapSelection().places)));

export const canPaste = () => copied !== undefined;

export function copyPlaces(): void {
  copied = clipSelection();
  toast(t("copied", { count: copied.positions.size }));
}

export const pastePlaces = (camera: Camera, at?: Point) => copied && pasteIn(camera, copied, at);

export const duplicatePlaces = (camera: Camera) => pasteIn(camera, clipSelection());

function pasteIn(camera: Camera, clipping: Clipping, at?: Point): void {
  const tallCard = { width: CARD.width, height: 100 };
  const old = boundsOf(
    [...clipping.positions.values()].map((corner) => ({ ...corner, ...tallCard })),
  );
  const wanted = overlaps(old, camera.view()) ? old : cornerFor(centreOf(camera.view()));
  const corner = at ? snapped(at) : freeSpot(wanted, old);
  let ids: string[] = [];
  editMap(t("paste"), (draft) => {
    ids = paste(draft, clipping, { x: corner.x - old.x, y: corner.y - old.y });
  });
  selectIds(ids);
  camera.show({ ...old, ...corner });
}
