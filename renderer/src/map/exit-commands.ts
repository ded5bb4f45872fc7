/** What the author can do to exits. */
import { setText } from "@casewright/engine/edit";
import { exitOf, type Link, type Place, pointOn, type Way } from "@casewright/engine/map";
import { type Address, type Point, type Scenario, within } from "@casewright/schemas";
import { edit, getProject, select, textField, trackRecord } from "../document";
import type { Camera } from "./board/camera";
import { t } from "./messages";
import { addLocation, editMap } from "./place-commands";
import { addExit, removeExit } from "./recipes";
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
  if (exit) renameExit(camera, exit.link, exit.way);
}

/** Renames the way back too, if it has the same name. */
export function renameExit(camera: Camera, link: Link, way: Way): void {
  const { scenario } = getProject();
  const text = viaOf(scenario, way);
  const ways = [link.forth, link.back ?? []]
    .flat()
    .filter((other) => viaOf(scenario, other) === text)
    .map(({ at }) => trackRecord(at));
  const commit = (via: string) =>
    edit(t("rename"), (draft) => {
      for (const at of ways.map((where) => where())) if (at) setText(draft, within(at, "via"), via);
    });
  const { x, y } = pointOn(getScene().curveOf(link), 0.5);
  const box = { x: x - FIELD.width / 2, y: y - FIELD.height / 2, ...FIELD };
  camera.show(box, true);
  setMapState({ naming: { label: t("via"), box, text, commit } });
}

export function deleteLink({ from, forth, back }: Link): void {
  editMap(t("deleteExit"), (draft) => {
    removeExit(draft, forth);
    if (back) removeExit(draft, back);
  });
  select(placeAddress(from));
}

/** Leaves only `kept` of a two-way link. */
export function makeOneWay({ forth, back }: Link, kept: Way): void {
  const dropped = kept === forth ? back : forth;
  if (dropped) edit(t("deleteExit"), (draft) => removeExit(draft, dropped));
  select(kept.at);
}

export function makeTwoWay(link: Link): void {
  const [source, target] = endsOf(link);
  const via = viaOf(getProject().scenario, link.forth);
  edit(t("bothWays"), (draft) => void addExit(draft, target.index, source.id, via));
}

/** Turns a one-way exit round, with its conditions and effects. */
export function reverse(link: Link): void {
  const [source, target] = endsOf(link);
  const { to, via, ...rest } = exitOf(getProject().scenario, link.forth) ?? { to: "", via: "" };
  let position = 0;
  edit(t("reverse"), (draft) => {
    removeExit(draft, link.forth);
    position = addExit(draft, target.index, source.id, via);
    Object.assign(draft.scenario.locations?.[target.index]?.exits?.[position] ?? {}, rest);
  });
  select(exitAddress(target, position));
}
