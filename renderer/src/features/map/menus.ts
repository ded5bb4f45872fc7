import type { Link, Way } from "@casewright/engine/map";
import type { Point } from "@casewright/schemas";
import { ArrowLeftRight, ArrowRight, ListTree, Repeat2, SlidersHorizontal } from "lucide-react";
import { type Camera, inspectSelection } from "../../parts/board";
import type { MenuItem } from "../../ui";
import { getProject, nameOrId, playFromItem, reveal } from "../../workbench";
import type { MapActions } from "./actions";
import { pasteCopy } from "./clipboard-commands";
import { makeOneWay, makeTwoWay, reverse } from "./exit-commands";
import { t } from "./messages";
import { addLocation } from "./place-commands";
import { getScene } from "./scene";
import { getMapSelection, placeAddress } from "./selection";
import { cornerFor } from "./spots";

/** For whatever is selected, or else for the empty space at `point`. */
export function menuItems(actions: MapActions, camera: Camera, point: Point): MenuItem[] {
  const { exit, thing, places, focus } = getMapSelection();
  const { rename, remove, copy, duplicate } = actions;
  const inspect = { label: t("edit"), icon: SlidersHorizontal, run: inspectSelection };
  if (exit) return [inspect, rename, "separator", ...directions(exit.link), "separator", remove];
  if (thing?.table === "events") {
    const open = { label: t("openEvent"), icon: ListTree, run: () => reveal(thing) };
    return [open, rename, "separator", copy, duplicate, remove];
  }
  if (thing) return [inspect, rename, "separator", copy, duplicate, remove];
  if (places.size > 1) {
    return [
      copy,
      duplicate,
      { ...actions.arrange, label: t("arrangeSelected") },
      "separator",
      remove,
    ];
  }
  if (focus === undefined) {
    return [
      { ...actions.add, label: t("addHere"), run: () => addLocation(camera, cornerFor(point)) },
      { ...actions.paste, run: () => pasteCopy(camera, cornerFor(point)) },
      actions.selectAll,
      "separator",
      actions.arrange,
    ];
  }
  const { addItem, addPerson, addEvent, connect, setStart } = actions;
  const play = playFromItem({ table: "locations", index: placeAddress(focus).index });
  return [
    ...[addItem, addPerson, addEvent, connect],
    "separator",
    ...[rename, setStart, play],
    "separator",
    ...[copy, actions.paste, duplicate, remove],
  ];
}

function directions(link: Link): MenuItem[] {
  if (!link.back) {
    return [
      {
        label: t("bothWays"),
        icon: ArrowLeftRight,
        run: () => makeTwoWay(link),
        enabled: () => link.from !== link.to,
      },
      { label: t("reverse"), icon: Repeat2, run: () => reverse(link) },
    ];
  }
  const title = (place: number) =>
    nameOrId(getProject().scenario.locations?.[getScene().graph.places[place]?.index ?? -1]);
  const only = (way: Way, from: number, to: number) => ({
    label: t("onlyWay", { from: title(from), to: title(to) }),
    icon: ArrowRight,
    run: () => makeOneWay(link, way),
  });
  return [only(link.forth, link.from, link.to), only(link.back, link.to, link.from)];
}
