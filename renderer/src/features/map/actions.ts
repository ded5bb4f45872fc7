/** The map's commands, for its toolbar, its menus, the shortcuts and the palette. */
import type { PlainKey } from "@casewright/schemas";
import {
  Cable,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Flag,
  Network,
  Pencil,
  Plus,
  Trash2,
} from "lucide-react";
import { boardHasKeys, type Camera } from "../../parts/board";
import { askDelete } from "../../parts/records";
import { TABLE_ICONS } from "../../ui";
import type { Action } from "../../workbench";
import { arrange } from "./arrange";
import {
  canCopy,
  canPaste,
  copySelection,
  duplicateSelection,
  pasteCopy,
} from "./clipboard-commands";
import { askExitName, deleteLink } from "./exit-commands";
import type { useT } from "./messages";
import { addLocation, addThing, rename, setStart } from "./place-commands";
import { getScene } from "./scene";
import { getMapSelection, placeAddress, selectPlaces } from "./selection";
import { type NewThing, setMapState } from "./state";

const hasFocus = () => getMapSelection().focus !== undefined;
const hasPlaces = () => getMapSelection().places.size > 0;
const focused = () => getMapSelection().focus ?? 0;

function renameSelection(camera: Camera): void {
  const { exit, thing } = getMapSelection();
  if (exit) askExitName(camera, exit.link, exit.way);
  else rename(camera, focused(), thing ?? placeAddress(focused()));
}

function deleteSelection(): void {
  const { exit, thing, places } = getMapSelection();
  if (exit) deleteLink(exit.link);
  else void askDelete(thing ? [thing] : [...places].map(placeAddress));
}

export function mapActions(camera: Camera, t: ReturnType<typeof useT>) {
  type Details = Omit<Action, "id" | "label" | "group">;
  const action = (name: PlainKey<typeof t>, group: Action["group"], details: Details): Action => ({
    ...details,
    id: `map.${name}`,
    label: t(name),
    group,
    enabled: () => boardHasKeys() && details.enabled?.() !== false,
  });
  const adding = (table: NewThing, keys: string): Details => ({
    icon: TABLE_ICONS[table],
    keys,
    enabled: hasFocus,
    run: () => addThing(camera, focused(), table),
  });

  return {
    // By their ids, `add` and `rename` stand in for the window's own commands.
    add: {
      ...action("addLocation", "create", { icon: Plus, keys: "n", run: () => addLocation(camera) }),
      id: "new.locations",
    },
    addItem: action("addItem", "create", adding("items", "i")),
    addPerson: action("addPerson", "create", adding("npcs", "p")),
    addEvent: action("addEvent", "create", adding("events", "e")),
    connect: action("connectTo", "create", {
      icon: Cable,
      keys: "c",
      enabled: hasFocus,
      run: () => setMapState({ connecting: true }),
    }),
    rename: {
      ...action("rename", "edit", {
        icon: Pencil,
        keys: "f2",
        enabled: hasFocus,
        run: () => renameSelection(camera),
      }),
      id: "rename",
    },
    setStart: action("setStart", "edit", {
      icon: Flag,
      enabled: () => hasPlaces() && focused() !== getScene().graph.start,
      run: () => setStart(focused()),
    }),
    copy: action("copy", "edit", {
      icon: Copy,
      keys: "mod+c",
      enabled: canCopy,
      run: copySelection,
    }),
    paste: action("paste", "edit", {
      icon: ClipboardPaste,
      keys: "mod+v",
      enabled: canPaste,
      run: () => pasteCopy(camera),
    }),
    duplicate: action("duplicate", "edit", {
      icon: CopyPlus,
      keys: "mod+d",
      enabled: canCopy,
      run: () => duplicateSelection(camera),
    }),
    selectAll: action("selectAll", "edit", {
      keys: "mod+a",
      run: () => selectPlaces(getScene().ids.keys()),
    }),
    remove: action("delete", "edit", {
      icon: Trash2,
      keys: ["delete", "backspace"],
      danger: true,
      enabled: hasFocus,
      run: deleteSelection,
    }),
    arrange: action("arrange", "view", { icon: Network, run: () => arrange(camera) }),
  };
}

export type MapActions = ReturnType<typeof mapActions>;
