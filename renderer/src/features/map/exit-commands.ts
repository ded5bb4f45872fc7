/** What the author can do to exits. */
import { addWayBack, keepOneWay, removeExit, renameExit } from "@casewright/engine/edit";
import { exitOf, type Link, type Place, pointOn, type Way } from "@casewright/engine/map";
import type { Address, Point, Scenario } from "@casewright/schemas";
import type { Camera } from "../../parts/board";
import { toast } from "../../ui";
import { edit, getProject, select, textField, trackRecord, undoButton } from "../../workbench";
import { t } from "./messages";
import { addLocation, editMap } from "./place-commands";
import { addExit } from "./recipes";
import { getScene } from "./scene";
import { getMapSelection, placeAddress } from "./selection";
import { setMapState } from "./state";

const FIELD = { width: 120, height: 26 };

const endsOf = ({ from, to }: Pick<Link, "from" | "to">) =>
  [from, to].map((place) => getScene().graph.places[place]) as [Place, Place];

const exitAddress = ({ index }: Place, position: number): Address => ({
  table: "locations",
  index,
  path: ["exits", position],
});

export const viaOf = (scenario: Scenario, way: Way) =>
  textField(exitOf(scenario, way), "via") ?? "";

/** Adds an exit and its way back, and offers their name for typing over. */
export function connect(camera: Camera, from: number, to: number, oneWay = false): void {
  const [source, target] = endsOf({ from, to });
  let position = 0;
  editMap(t("connect"), (draft) => {
    position = addExit(draft, source.index, target.id, t("door"));
    if (!oneWay) addExit(draft, target.index, source.id, t("door"));
  });
  offerName(camera, exitAddress(source, position));
}

/** Adds a location with an exit to it, and asks for the name of each. */
export function extend(camera: Camera, from: number, corner: Point, oneWay = false): void {
  const source = getScene().graph.places[from] as Place;
  const onMade = (position: number) => offerName(camera, exitAddress(source, position));
  addLocation(camera, corner, { from, oneWay, onMade });
}

function offerName(camera: Camera, at: Address): void {
  select(at);
  const { exit } = getMapSelection();
  if (exit) askExitName(camera, exit.link, exit.way);
}

export function askExitName(camera: Camera, link: Link, way: Way): void {
  const text = viaOf(getProject().scenario, way);
  const where = trackRecord(way.at);
  const commit = (via: string) => {
    const at = where();
    if (at) edit(t("rename"), (draft) => renameExit(draft, at, via));
  };
  const { x, y } = pointOn(getScene().curveOf(link), 0.5);
  const box = { x: x - FIELD.width / 2, y: y - FIELD.height / 2, ...FIELD };
  camera.show(box, true);
  setMapState({ naming: { label: t("via"), box, text, commit } });
}

export function deleteLink({ from, forth, back }: Link): void {
  editMap(t("deleteExit"), (draft) => {
    removeExit(draft, forth.at);
    if (back) removeExit(draft, back.at);
  });
  select(placeAddress(from));
}

/** Leaves only `kept` of a two-way link. */
export function makeOneWay({ forth, back }: Link, kept: Way): void {
  const dropped = kept === forth ? back : forth;
  if (!dropped) return;
  edit(t("oneWay"), (draft) => keepOneWay(draft, kept.at, dropped.at));
  select(kept.at);
  toast(t("madeOneWay"), { action: undoButton() });
}

export function makeTwoWay({ forth }: Link): void {
  edit(t("bothWays"), (draft) => addWayBack(draft, forth.at));
  if (forth.conditional) toast(t("lockedBothWays"));
}

/** Turns a one-way exit round, with its conditions and effects. */
export function reverse(link: Link): void {
  const [source, target] = endsOf(link);
  const { to, via, ...rest } = exitOf(getProject().scenario, link.forth) ?? { to: "", via: "" };
  let position = 0;
  edit(t("reverse"), (draft) => {
    removeExit(draft, link.forth.at);
    position = addExit(draft, target.index, source.id, via);
    Object.assign(draft.scenario.locations?.[target.index]?.exits?.[position] ?? {}, rest);
  });
  select(exitAddress(target, position));
}
