/** What the author can do to locations and to the things in them. */

import { recordAt } from "@casewright/engine/draft";
import { createEvent, createRecord, placeThing } from "@casewright/engine/edit";
import { type Box, centreOf, type Occupant, overlaps, savedPosition } from "@casewright/engine/map";
import { nameOf, writtenName } from "@casewright/engine/prose";
import type { Address, Point, Project } from "@casewright/schemas";
import type { Camera } from "../../parts/board";
import { renameOrExplain } from "../../parts/records";
import { addressOf, edit, findRecord, getProject, select, trackRecord } from "../../workbench";
import { CARD } from "./card-size";
import { t } from "./messages";
import { addExit, moveEvent, setPositions } from "./recipes";
import { getScene } from "./scene";
import { getMapSelection, selectIds } from "./selection";
import { BLANK_CARD, cornerFor, freeSpot } from "./spots";
import { type NewThing, setMapState } from "./state";

/** An edit that also saves the first positions, so that the map reopens as it now looks. */
export function editMap(label: string, recipe: (draft: Project) => void, mergeKey?: string): void {
  const { ids, boxes } = getScene();
  const { scenario } = getProject();
  const unsaved = ids.flatMap((id, place): [string, Point][] =>
    savedPosition(scenario, id) ? [] : [[id, boxes[place] as Box]],
  );
  edit(
    label,
    (draft) => {
      if (unsaved.length > 0) setPositions(draft, unsaved);
      recipe(draft);
    },
    { mergeKey },
  );
}

/** Asks for a name, then adds a location: at `corner`, or else near the selection or in view. */
export function addLocation(
  camera: Camera,
  corner?: Point,
  exit?: { from: number; oneWay: boolean; onMade(position: number): void },
) {
  const { boxes, graph } = getScene();
  const near = boxes[getMapSelection().focus ?? -1];
  const wanted = near && overlaps(near, camera.view()) ? near : cornerFor(centreOf(camera.view()));
  const box = { ...(corner ?? freeSpot(wanted)), ...BLANK_CARD };
  const from = graph.places[exit?.from ?? -1];
  const commit = (title: string, goesOn: boolean) => {
    let [id, position] = ["", 0];
    editMap(t("addLocation"), (draft) => {
      const made = createRecord(draft, "locations", title);
      id = made.id;
      setPositions(draft, [[id, box]]);
      if (graph.places.length === 0) draft.scenario.start = id;
      const origin = from && addressOf(from.id);
      if (!from || !origin) return;
      position = addExit(draft, origin.index, id, t("door"));
      if (!exit?.oneWay) addExit(draft, made.index, from.id, t("door"));
    });
    if (from && goesOn) exit?.onMade(position);
    selectIds([id]);
  };
  camera.show(box, true);
  const naming = { label: t("name"), text: t("newLocation"), isNew: true, exit };
  setMapState({ naming: { ...naming, box, commit } });
}

const NEW_THING = {
  items: ["addItem", "newItem"],
  npcs: ["addPerson", "newPerson"],
  events: ["addEvent", "newEvent"],
} as const;

export function addThing(camera: Camera, place: number, table: NewThing): void {
  const { boxes, ids } = getScene();
  const [card, at] = [boxes[place], ids[place]];
  if (!card) return;
  const [label, name] = NEW_THING[table];
  const commit = (text: string) => {
    let index = 0;
    edit(t(label), (draft) => {
      ({ index } =
        table === "events"
          ? createEvent(draft, text, { at })
          : createRecord(draft, table, text, { at }));
    });
    select({ table, index, path: [] });
  };
  const box = { ...card, y: card.y + card.height + 4, height: 28 };
  camera.show(box, true);
  setMapState({ naming: { label: t("name"), box, text: t(name), commit, isNew: true } });
}

/** Renames a location, or a thing in it, on its card. */
export function rename(camera: Camera, place: number, { table, index }: Address): void {
  const card = getScene().boxes[place];
  if (!card || table === "head") return;
  const box =
    table === "locations"
      ? { ...card, height: CARD.header }
      : { ...card, y: card.y + CARD.header, height: 28 };
  const text = writtenName(table, recordAt(getProject().scenario, { table, index }));
  const where = trackRecord({ table, index });
  const commit = (name: string) => {
    const target = where();
    if (target) renameOrExplain(t("rename"), target, name);
  };
  camera.show(card, true);
  setMapState({ naming: { label: t("name"), box, text, commit } });
}

export const positionsOf = (places: Iterable<number>, by: Point = { x: 0, y: 0 }) => {
  const { ids, boxes } = getScene();
  return [...places].map((place): [string, Point] => {
    const { x, y } = boxes[place] as Box;
    return [ids[place] as string, { x: x + by.x, y: y + by.y }];
  });
};

export function movePlaces(places: Iterable<number>, by: Point, mergeKey?: string): void {
  if (by.x === 0 && by.y === 0) return;
  const positions = positionsOf(places, by);
  editMap(t("move"), (draft) => setPositions(draft, positions), mergeKey);
}

export function setStart(place: number): void {
  const id = getScene().ids[place] as string;
  editMap(t("setStart"), (draft) => {
    draft.scenario.start = id;
  });
}

export function moveOccupant({ table, index, id }: Occupant, from: number, to: number): void {
  const { ids } = getScene();
  const [source, target] = [ids[from] as string, ids[to] as string];
  const { scenario } = getProject();
  // An event that follows a person goes where the person does.
  const thing = table === "events" ? scenario.events?.[index]?.npc : id;
  edit(t("moveThing", { name: nameOf(scenario, thing ?? id) }), (draft) => {
    if (thing !== undefined && findRecord(thing)) placeThing(draft, thing, target);
    else moveEvent(draft, index, source, target);
  });
}
