/** The body of the book: each location, with the people, items and events that start there. */

import { type GameEvent, INVENTORY, type Item, type Location, type Npc } from "@casewright/schemas";
import { findRecord } from "../../draft";
import { isLookVerb } from "../../format";
import { describeCondition, kindName, listed, mention, phrase, type Voice } from "../../prose";
import {
  type Draft,
  heading,
  keeperBox,
  paragraph,
  pick,
  picture,
  prose,
  section,
  strong,
  type Text,
} from "./draft";
import { actionBullets, descriptionBoxes, exitBullets, procedureBullets } from "./entries";
import { eventStages } from "./events";
import type { Gazetteer } from "./gazetteer";

const kindHeading = (voice: Voice, table: "npcs" | "items" | "events", name: string, id: string) =>
  heading(3, `${kindName(table, voice.language)}${pick(voice, "：", ": ")}${name}`, id);

function ownerBody(
  voice: Voice,
  places: Gazetteer,
  record: Location | Item | Npc,
  summary: Text = [],
): Draft[] {
  return [
    ...descriptionBoxes(voice, record.description),
    ...picture(record.image, "title" in record ? record.title : record.name),
    ...keeperBox(voice, record.keeper),
    ...paragraph(summary),
    ...(record.actions ?? []).flatMap((action) => actionBullets(voice, action, record.id)),
    ...(places.procedures.get(record.id) ?? []).flatMap((entry) => procedureBullets(voice, entry)),
  ];
}

function itemNotes(voice: Voice, places: Gazetteer, item: Item): Text {
  const { id, when, takeable, states = [], actions = [] } = item;
  const say = (zh: string, en: string, ...parts: Text[]) => phrase(voice, zh, en, ...parts);
  const holder = places.holders.get(id);
  const table = findRecord(voice.scenario, holder ?? "")?.table;
  return prose(
    voice,
    holder === INVENTORY && say("调查员一开始就带着它。", "The investigator starts with it."),
    table === "npcs" &&
      say(
        "起初在{0}身上，不能直接拿。",
        "{0} has it at first, out of reach.",
        mention(voice, holder),
      ),
    table === "items" &&
      say(
        "在{0}里，打开后才看得到。",
        "Inside {0}, and seen once that is open.",
        mention(voice, holder),
      ),
    when !== undefined &&
      say("只在{0}时出现。", "It is there only if {0}.", describeCondition(voice, when)),
    states.includes("open") && say("一开始是打开的。", "It starts open."),
    takeable === true &&
      !actions.some(({ take }) => take) &&
      say("可以带在身上。", "It can be carried."),
  );
}

const needsLook = ({ actions = [] }: Item | Npc) => actions.some(({ verb }) => isLookVerb(verb));

/** Everything that starts directly at a place, each followed by what it holds. */
function thingsAt(voice: Voice, places: Gazetteer, place: string | null): Draft[] {
  return (places.held.get(place) ?? []).flatMap((id) => {
    const found = findRecord(voice.scenario, id);
    if (found?.table !== "items" && found?.table !== "npcs") return [];
    const { table, record } = found;
    const notes = prose(
      voice,
      found.table === "items" && itemNotes(voice, places, found.record),
      needsLook(record) &&
        !!record.description &&
        phrase(
          voice,
          "调查员仔细看过，才念下面的描述。",
          "Read its description only once it has been examined.",
        ),
    );
    return [
      kindHeading(voice, table, record.name, id),
      ...paragraph(notes),
      ...ownerBody(voice, places, record),
      ...eventsAt(voice, places, id),
      ...thingsAt(voice, places, id),
    ];
  });
}

export const eventsAt = (voice: Voice, places: Gazetteer, place: string | undefined): Draft[] =>
  (places.events.get(place) ?? []).flatMap((event: GameEvent) => [
    kindHeading(voice, "events", event.name, event.id),
    ...eventStages(voice, event, places.pages.get(event.id) ?? []),
  ]);

export function locationSections(voice: Voice, places: Gazetteer): Draft[] {
  return (voice.scenario.locations ?? []).flatMap((location, index) => {
    const { id, title, exits = [] } = location;
    const leadsBack = (to: string) => {
      const found = findRecord(voice.scenario, to);
      return found?.table === "locations" && !!found.record.exits?.some((exit) => exit.to === id);
    };
    const names = (ids: Iterable<string>) =>
      listed(
        voice,
        [...ids].map((id) => mention(voice, id)),
      );
    const here = places.held.get(id) ?? [];
    const events = (places.events.get(id) ?? []).map((event) => event.id);
    const later = new Set(places.visitors.get(id)?.filter((visitor) => !here.includes(visitor)));
    const summary = prose(
      voice,
      here.length > 0 && phrase(voice, "这里有：{0}。", "Here: {0}.", names(here)),
      events.length > 0 && phrase(voice, "留意事件：{0}。", "Watch for: {0}.", names(events)),
      later.size > 0 &&
        phrase(voice, "后来可能出现：{0}。", "May be here later: {0}.", names(later)),
    );
    const ways = exits.flatMap((exit) => exitBullets(voice, exit, !leadsBack(exit.to)));
    const exitsLead =
      ways.length > 0
        ? strong(pick(voice, "出口", "Exits"))
        : phrase(voice, "这里没有出口。", "There is no exit.");
    return [
      heading(2, `${index + 1}. ${title}`, id),
      ...ownerBody(voice, places, location, summary),
      ...paragraph(exitsLead),
      ...ways,
      ...eventsAt(voice, places, id),
      ...thingsAt(voice, places, id),
    ];
  });
}

export const looseThings = (voice: Voice, places: Gazetteer): Draft[] => [
  ...section(
    heading(2, pick(voice, "随身物品", "Carried from the start")),
    thingsAt(voice, places, INVENTORY),
  ),
  ...section(
    heading(2, pick(voice, "稍后登场", "Brought in later")),
    thingsAt(voice, places, null),
  ),
];
