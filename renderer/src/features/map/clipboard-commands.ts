/** Copying and pasting on the map. The copy stays in this window, off the system's clipboard. */
import { boundsOf, centreOf, overlaps } from "@casewright/engine/map";
import { nameOf } from "@casewright/engine/prose";
import type { Point } from "@casewright/schemas";
import type { Camera } from "../../parts/board";
import { toast } from "../../ui";
import { addressOf, edit, getProject, sameRecord, select } from "../../workbench";
import { CARD } from "./card-size";
import { type Clipping, clip, clipThing, paste, pasteThing } from "./clipping";
import { t } from "./messages";
import { editMap, positionsOf } from "./place-commands";
import { getScene } from "./scene";
import { getMapSelection, selectIds } from "./selection";
import { cornerFor, freeSpot, snapped } from "./spots";

let copied: Clipping | undefined;

function clipSelection(): Clipping {
  const { places, thing, focus = -1 } = getMapSelection();
  const { scenario } = getProject();
  const place = getScene().graph.places[focus];
  const occupant = place?.occupants.find((each) => sameRecord({ ...each, path: [] }, thing));
  return place && occupant
    ? clipThing(scenario, occupant, place.id)
    : clip(scenario, new Map(positionsOf(places)));
}

export function canCopy(): boolean {
  const { places, thing } = getMapSelection();
  return places.size > 0 || thing !== undefined;
}

export const canPaste = () => copied !== undefined;

export function copySelection(): void {
  copied = clipSelection();
  const { thing, positions } = copied;
  toast(
    thing
      ? t("copiedThing", { name: nameOf(getProject().scenario, thing.id) })
      : t("copied", { count: positions.size }),
  );
}

export const pasteCopy = (camera: Camera, at?: Point) => copied && pasteIn(camera, copied, at);

export const duplicateSelection = (camera: Camera) => pasteIn(camera, clipSelection());

function pasteIntoSelection(clipping: Clipping): void {
  const into = getScene().ids[getMapSelection().focus ?? -1];
  if (into === undefined) {
    toast(t("pasteWhere"));
    return;
  }
  let id = "";
  edit(t("paste"), (draft) => {
    id = pasteThing(draft, clipping, into);
  });
  select(addressOf(id) ?? null);
}

function pasteIn(camera: Camera, clipping: Clipping, at?: Point): void {
  if (clipping.thing) pasteIntoSelection(clipping);
  else pastePlaces(camera, clipping, at);
}

function pastePlaces(camera: Camera, clipping: Clipping, at?: Point): void {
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
