import { type Location, PLAYER } from "@casewright/schemas";
import { addTo, RECORDS_PER_STEP, type Steps, stronglyConnected } from "../../collections";
import { fieldsOf, valueAt } from "../../draft";
import { isOpenVerb } from "../../format";
import { REMOVE } from "../remedy";
import { type Entry, label, type Survey } from "./survey";

/** Checks each `contents` and `contains`, and returns where the lists put the items with no `at`. */
function checkLists(survey: Survey): Map<string, string> {
  const listedIn = new Map<string, string>();
  for (const { entry: holder, reference } of survey.uses.listed) {
    const { id, path } = reference;
    const item = survey.byId.get(id);
    const here = holder.id;
    if (item?.table !== "items" || here === undefined) continue;
    const at = valueAt(item.record, ["at"]);
    const place = at === undefined ? (listedIn.get(id) ?? here) : at;
    if (place === here) listedIn.set(id, here);
    else {
      const code = at === undefined ? "listed-twice" : "place-conflict";
      const values = {
        value: survey.named(id),
        place: survey.named(typeof place === "string" ? place : null),
      };
      survey.reporter(holder)(code, path, values, REMOVE, { kind: "place", id, to: here });
    }
  }
  return listedIn;
}

function reportSealed(survey: Survey, item: Entry, container: Entry, id: string): void {
  const verb = [valueAt(container.record, ["actions"])]
    .flat()
    .map((action) => valueAt(action, ["verb"]))
    .find(isOpenVerb) as string | undefined;
  const idle = verb && {
    zh: `它的行动“${verb}”只是叫这个名字，并不会打开它。`,
    en: `Its action "${verb}" is only called that, and does not open it. `,
  };
  survey.reporter(item)(
    "sealed-container",
    ["at"],
    { value: label(item), container: label(container), idle },
    { kind: "make_openable", id, verb },
    { kind: "start_open", id },
  );
}

/** One place at a time, and a place where the player can get at it. */
export function* checkPlaces(survey: Survey): Steps<void> {
  const listedIn = checkLists(survey);
  const containerOf = new Map<Entry, Entry[]>();
  for (const item of survey.sound("items")) {
    if (item.index % RECORDS_PER_STEP === 0) yield;
    const { id, at = listedIn.get(id) } = item.record;
    const holder = survey.byId.get(at ?? "");
    if (holder?.table === "items") containerOf.set(item, [holder]);
    if (survey.moved.has(id)) continue;
    if (!at) survey.reporter(item)("never-placed", [], { value: label(item) });
    else if (holder?.table === "items" && holder !== item && !survey.raised.has(`${at}:open`)) {
      reportSealed(survey, item, holder, at);
    }
  }
  for (const group of stronglyConnected(
    containerOf.keys(),
    (item) => containerOf.get(item) ?? [],
  )) {
    const [item] = group;
    if (!item?.id || (group.length === 1 && containerOf.get(item)?.[0] !== item)) continue;
    survey.reporter(item)(
      "inside-itself",
      ["at"],
      { value: survey.named(item.id) },
      { kind: "place", id: item.id, to: null },
    );
  }

  for (const event of survey.sound("events")) {
    const { at, npc } = event.record;
    if (npc === undefined || at === undefined) continue;
    const values = { value: survey.named(at), npc: survey.named(npc) };
    survey.reporter(event)("ignored-place", ["at"], values, REMOVE);
  }

  // A person with no place may still follow an event's pages, or only speak.
  const cast = new Set(
    [...survey.uses.person, ...survey.uses.speaker].map(({ reference }) => reference.id),
  );
  for (const person of survey.sound("npcs")) {
    const { id, at } = person.record;
    if (at || survey.moved.has(id) || cast.has(id)) continue;
    survey.reporter(person)("never-placed", [], { value: label(person) });
  }
}

/** Takes every exit as open and every move as possible, so what it reports is certain. */
export function checkReach(survey: Survey): void {
  const { start } = survey.scenario;
  if (survey.tableOf(start) !== "locations") return;
  const reached = new Set([start]);
  for (const { reference } of survey.uses.destination) {
    if (reference.other === PLAYER) reached.add(reference.id);
  }
  const destinations = new Map<string | undefined, string[]>();
  for (const { id, record } of survey.all("locations")) {
    const { region, travel } = fieldsOf(record as Location);
    if (id && travel) addTo(destinations, region, id);
  }
  for (const id of reached) {
    const { region, travel } = fieldsOf(survey.byId.get(id)?.record as Location);
    if (travel !== undefined) {
      for (const other of destinations.get(region) ?? []) reached.add(other);
      destinations.delete(region);
    }
    for (const use of survey.byId.get(id)?.found.references ?? []) {
      if (use.role === "exit") reached.add(use.id);
    }
  }
  for (const location of survey.sound("locations")) {
    if (reached.has(location.record.id)) continue;
    survey.reporter(location)("unreachable-location", [], { value: label(location) });
  }
}
