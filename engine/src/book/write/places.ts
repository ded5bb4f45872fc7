/** The body of the book: each location, with the people, items and events that start there. */

import {
  type GameEvent,
  INVENTORY,
  type Item,
  type Localized,
  type Location,
  type Npc,
} from "@casewright/schemas";
import { findRecord } from "../../draft";
import { isLookVerb } from "../../format";
import {
  describeCondition,
  kindName,
  listed,
  mention,
  phrase,
  prose,
  type Sentence,
  strong,
  type Voice,
} from "../../prose";
import { type Draft, heading, keeperBox, paragraph, pick, picture, section } from "./draft";
import { actionBullets, descriptionBoxes, exitBullets, procedureBullets } from "./entries";
import { eventStages } from "./events";
import type { Gazetteer } from "./gazetteer";

const kindHeading = (voice: Voice, table: "npcs" | "items" | "events", name: string, id: string) =>
  heading(3, `${kindName(table, voice.language)}${pick(voice, { zh: "：", en: ": " })}${name}`, id);

function ownerBody(
  voice: Voice,
  places: Gazetteer,
  record: Location | Item | Npc,
  summary: Sentence = [],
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

function itemNotes(voice: Voice, places: Gazetteer, item: Item): Sentence {
  const { id, when, takeable, states = [], actions = [] } = item;
  const say = (text: Localized, ...parts: Sentence[]) => phrase(voice, text, ...parts);
  const holder = places.holders.get(id);
  const table = findRecord(voice.scenario, holder ?? "")?.table;
  return prose(
    voice,
    holder === INVENTORY &&
      say({ zh: "调查员一开始就带着它。", en: "The investigator starts with it." }),
    table === "npcs" &&
      say(
        { zh: "起初在{0}身上，不能直接拿。", en: "{0} has it at first, out of reach." },
        mention(voice, holder),
      ),
    table === "items" &&
      say(
        { zh: "在{0}里，打开后才看得到。", en: "Inside {0}, and seen once that is open." },
        mention(voice, holder),
      ),
    when !== undefined &&
      say(
        { zh: "只在{0}时出现。", en: "It is there only if {0}." },
        describeCondition(voice, when),
      ),
    states.includes("open") && say({ zh: "一开始是打开的。", en: "It starts open." }),
    takeable === true &&
      !actions.some(({ take }) => take) &&
      say({ zh: "可以带在身上。", en: "It can be carried." }),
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
        phrase(voice, {
          zh: "调查员仔细看过，才念下面的描述。",
          en: "Read its description only once it has been examined.",
        }),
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
      here.length > 0 && phrase(voice, { zh: "这里有：{0}。", en: "Here: {0}." }, names(here)),
      events.length > 0 &&
        phrase(voice, { zh: "留意事件：{0}。", en: "Watch for: {0}." }, names(events)),
      later.size > 0 &&
        phrase(voice, { zh: "后来可能出现：{0}。", en: "May be here later: {0}." }, names(later)),
    );
    const ways = exits.flatMap((exit) => exitBullets(voice, exit, !leadsBack(exit.to)));
    const exitsLead =
      ways.length > 0
        ? strong(pick(voice, { zh: "出口", en: "Exits" }))
        : phrase(voice, { zh: "这里没有出口。", en: "There is no exit." });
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
    heading(2, pick(voice, { zh: "随身物品", en: "Carried from the start" })),
    thingsAt(voice, places, INVENTORY),
  ),
  ...section(
    heading(2, pick(voice, { zh: "稍后登场", en: "Brought in later" })),
    thingsAt(voice, places, null),
  ),
];
